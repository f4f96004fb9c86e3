package plan

import (
	"slices"

	"replaceguard/internal/props"
)

// Op is what happens to a resource.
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

// The orders. DeleteLast is the end of the update, after everything is created and updated.
const (
	DeleteLast Order = iota
	DeleteFirst
	EitherOrder
)

// Reason is why a resource is deleted first.
type Reason int

// The reasons.
const (
	NoReason Reason = iota
	FixedName
	Option
	Autonaming
	ProviderRule
	// Upstream: something the resource depends on is deleted first and takes it along.
	Upstream
)

// Change is one resource and what the update does to it.
type Change struct {
	URN  URN
	Type string
	Op   Op
	// Old is nil for a new resource, Goal for one that the program no longer registers, After outside a preview.
	Old    *Record
	Goal   *Registration
	After  *Survivor
	Traits *Traits

	Order  Order
	Reason Reason
	// Root is the replacement whose delete-first takes this resource along.
	Root *Change
	// Causes are the properties that replace the resource. Trigger names anything else that does.
	Causes  []string
	Trigger string
	// Suspects are the Causes that are not known to have changed, because a value is unknown or encrypted.
	Suspects []string
	// Doubt says why the operation may not happen. It is empty when the operation is certain.
	Doubt string
	// Unexplained marks a replacement with no visible cause. A refresh that finds the resource gone looks the same.
	Unexplained bool
	// Unplanned marks a resource that its provider did not preview, as when the provider's settings are unknown.
	Unplanned bool
	// Lingers marks a resource that has left the program but not the preview. --refresh causes that and
	// deletes it; --target causes it and does not. It is set when the flags do not say which.
	Lingers bool
	// Spared marks a resource that an excluded one depends on, whose delete at the end the engine skips.
	Spared bool
	// Imported marks a resource that is adopted, so nothing is created in AWS.
	Imported bool
	// Predictable is set when the autonaming mode gives the resource a name with no random part.
	Predictable bool
	// Awaits lists the changing resources whose unknown outputs may hide this resource from the preview.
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

// Planned returns a property of the resource after the update. The planned output comes first,
// because a replacement checks the program's inputs again without ignoreChanges.
func (c *Change) Planned(name string) props.Value {
	if c.After != nil {
		if output := c.After.Outputs.Get(name); !output.Absent() && !output.Unknown() {
			return output
		}
	}
	return c.Inputs().Get(name)
}

// HasFixedName reports whether the program chose the resource's name.
func (c *Change) HasFixedName() bool {
	return c.Traits != nil && c.Traits.Named && c.Goal != nil && c.Goal.Defaults != nil &&
		!c.Inputs().Get(c.Traits.nameProperty()).Absent() && !slices.Contains(c.Goal.Defaults, c.Traits.nameProperty())
}

// Creates reports whether the update asks AWS for a new resource.
func (c *Change) Creates() bool { return (c.Op == Create || c.Op == Replace) && !c.Imported }

// Removes reports whether the update takes the old resource out of the state.
func (c *Change) Removes() bool { return c.Op == Replace || c.Op == Delete }

// Owned reports whether the state holds a real resource that this stack manages.
func (c *Change) Owned() bool {
	return c.Old != nil && c.Old.Custom && !c.Old.External && !c.Old.PendingReplacement && c.Old.ViewOf == ""
}

// unsettled reports whether some output is unknown in the preview.
func (c *Change) unsettled() bool {
	if c.After == nil {
		return false
	}
	return c.After.Outputs.Has(props.Value.Unknown) || c.Creates() && c.Goal != nil && c.Goal.Provider.URN != ""
}
