package plan

import (
	"slices"

	"replaceguard/internal/props"
)

// Op is the operation that an update performs on a resource.
type Op int

// The operations. Keep covers both no change and an update in place.
const (
	Keep Op = iota
	Create
	Replace
	Delete
	// Undecided is a resource that a running update has not reached.
	Undecided
)

// Order says when the old resource is deleted.
type Order int

const (
	// DeleteLast deletes at the end of the update, after every create and update. It is the order of a create-first
	// replacement, and of a resource that was removed from the program.
	DeleteLast Order = iota
	// DeleteFirst deletes the old resource before its replacement is created.
	DeleteFirst
	// EitherOrder means that the pack cannot tell which of the two orders the engine will use.
	EitherOrder
)

// Reason is why a resource is deleted first.
type Reason int

const (
	// NoReason means that nothing is known to ask for delete-first.
	NoReason Reason = iota
	// FixedName means that the program chose the name, so the provider asks for delete-first.
	FixedName
	// Option means that the program set `deleteBeforeReplace: true`.
	Option
	// Autonaming means that the stack's autonaming mode generates names with no random part.
	Autonaming
	// ProviderRule means that the provider asks for delete-first for every resource of the type.
	ProviderRule
	// Upstream means that a dependency is replaced delete-first, and the engine deletes this resource before it.
	Upstream
)

// Change is one resource and what the update does to it.
type Change struct {
	URN  URN
	Type string
	Op   Op
	// Old is the resource in the state. It is nil for a new resource.
	Old *Record
	// Goal is the resource as the program declares it. It is nil if the program has not registered the resource.
	Goal *Registration
	// After is the resource at the end of a preview or audit. It is nil for a deleted resource, and in other modes.
	After *Survivor
	// Traits is nil for a type that the catalog does not know.
	Traits *Traits

	Order  Order
	Reason Reason
	// Root is the delete-first replacement that makes the engine delete this resource, when Reason is Upstream.
	Root *Change
	// Causes names the properties that replace the resource.
	Causes []string
	// Trigger describes a cause of the replacement that is not a property, such as "its taint".
	Trigger string
	// Suspects names the replacing properties that may have changed, but whose value is unknown, encrypted or
	// missing from the state. When Causes is set, it ends with these.
	Suspects []string
	// Doubt says why the operation may not happen. It is empty when the operation is certain.
	Doubt string
	// Unexplained marks a replacement with no visible cause. A refresh that finds the resource gone looks the same.
	Unexplained bool
	// Unplanned marks a resource that its provider did not preview, as when the provider's settings are unknown.
	Unplanned bool
	// Lingers marks a resource that the program did not register but the preview still lists, when the flags do not
	// say why. If --refresh is the reason, the update deletes the resource. If --target is, the update keeps it.
	Lingers bool
	// Spared marks a resource that the engine does not delete at the end of the update, because --exclude names the
	// resource or something that depends on it.
	Spared bool
	// Imported marks a resource that the update imports, so nothing is created in AWS.
	Imported bool
	// Predictable is set when the autonaming mode gives the resource a name with no random part.
	Predictable bool
	// Awaits is for a resource that is missing from a preview. If the program declares that resource inside an
	// `apply`, Awaits lists resources whose unknown outputs could have made the preview skip the `apply`.
	Awaits []*Change
}

// Inputs returns what the resource will be given: the registered inputs, or else the old ones.
func (c *Change) Inputs() props.Value {
	switch {
	case c.Goal != nil:
		return c.Goal.Inputs()
	case c.Old != nil:
		return c.Old.Inputs()
	}
	return props.Value{}
}

// Planned returns the value that a property will have after the update. It prefers the planned output to the input,
// because for a replacement the engine checks the program's inputs again without applying `ignoreChanges`.
func (c *Change) Planned(name string) props.Value {
	if c.After != nil {
		output := c.After.Outputs.Get(name)
		if !output.Absent() && !output.Unknown() {
			return output
		}
	}
	return c.Inputs().Get(name)
}

// HasFixedName reports whether the program chose the resource's name.
func (c *Change) HasFixedName() bool {
	if c.Traits == nil || !c.Traits.Named || c.Goal == nil || c.Goal.Defaults == nil {
		return false
	}
	name := c.Traits.nameProperty()
	return !c.Inputs().Get(name).Absent() && !slices.Contains(c.Goal.Defaults, name)
}

// Creates reports whether the update asks AWS for a new resource.
func (c *Change) Creates() bool { return (c.Op == Create || c.Op == Replace) && !c.Imported }

// Removes reports whether the update takes the old resource out of the state.
func (c *Change) Removes() bool { return c.Op == Replace || c.Op == Delete }

// Owned reports whether the state has a cloud resource that this stack manages. It is false for a component, a view,
// a resource that is read with `get`, and a resource that an interrupted replacement has already deleted.
func (c *Change) Owned() bool {
	return c.Old != nil && c.Old.Custom && !c.Old.External && !c.Old.PendingReplacement && c.Old.ViewOf == ""
}

// hasUnknownOutput reports whether the program sees an unknown output of the resource during the preview.
func (c *Change) hasUnknownOutput() bool {
	if c.After == nil {
		return false
	}
	createdByProvider := c.Creates() && c.Goal != nil && c.Goal.Provider.URN != ""
	return createdByProvider || c.After.Outputs.Has(props.Value.Unknown)
}
