package kinds

import (
	"slices"

	"replaceguard/awsdeps"
	"replaceguard/internal/awsterms"
	"replaceguard/internal/fix"
	"replaceguard/internal/model"
	"replaceguard/internal/props"
	"replaceguard/plan"
)

// pulumiDescription is what pulumi-aws puts in a description that the program leaves out.
const pulumiDescription = "Managed by Pulumi"

// region is an input that pulumi-aws 7 adds to every resource. A change of region is a replacement. The first update
// after an upgrade fills in the region that the resource already has, and that replaces nothing.
var region = plan.Property{Name: "region", OnlyWhenKnown: true, Ignored: func(old *plan.Record, inputs props.Value) bool {
	return inputs.Get("region").Text() == model.LocationOf(old).Region
}}

// withTags returns these inputs and the ones that nearly every type has, for a list of what changes in place.
func withTags(properties ...string) []string {
	return slices.Concat(properties, []string{"tags", "tagsAll", "region"})
}

// replacedBy returns the traits of a type that a change to any of these inputs replaces.
func replacedBy(names ...string) *plan.Traits { return &plan.Traits{Replacing: replacing(names...)} }

// namedAndReplacedBy is replacedBy for a type with a `name` that Pulumi can generate. If the program chooses the name,
// a replacement is delete-first.
func namedAndReplacedBy(names ...string) *plan.Traits {
	return &plan.Traits{Named: true, Replacing: replacing(append([]string{"name"}, names...)...)}
}

// namedTraits returns the traits of a kind whose name Pulumi can generate. The first argument lists the inputs that are
// known to change in place, and the rest force a replacement.
func namedTraits(inPlace []string, properties ...plan.Property) *plan.Traits {
	return &plan.Traits{Named: true, Replacing: properties, InPlace: inPlace}
}

// renamedInPlace is a name that Pulumi can generate and that AWS can change in place, such as an IAM user's. It is
// listed because a chosen name still makes a replacement delete-first.
func renamedInPlace(name string) plan.Property {
	return plan.Property{Name: name, OnlyWhenKnown: true, Ignored: func(*plan.Record, props.Value) bool { return true }}
}

// protectedBy declares deletion protection that a boolean input turns on. AWS enforces it whatever the state says.
func protectedBy(property, errorCode string) *model.Lock {
	return &model.Lock{
		HolderType: awsterms.DeletionProtection, Properties: []string{property}, State: "enabled", Error: errorCode,
		Unlock: "`" + property + ": false`",
		InState: func(old *plan.Record) plan.Answer {
			value := old.Property(property)
			switch {
			case value.True():
				return plan.Yes
			case value.Sealed():
				return plan.Maybe
			}
			return plan.No
		},
	}
}

// holds declares that these inputs refer to a kind, and that a lookup reports the referring resource under the given
// holder type. The functions that follow each set one more field of the model.Reference.
func holds(kind *model.Kind, as awsdeps.HolderType, properties ...string) model.Reference {
	return model.Reference{To: kind, As: as, Properties: properties}
}

func namesOnly(r model.Reference) model.Reference { r.NamesOnly = true; return r }

func mayBeEmpty(r model.Reference) model.Reference { r.MayBeEmpty = true; return r }

func inAnyForm(r model.Reference) model.Reference { r.AnyForm = true; return r }

func holdsWhenIdle(r model.Reference) model.Reference { r.HoldsWhenIdle = true; return r }

func sendsOnlyChanges(r model.Reference) model.Reference { r.SendsOnlyChanges = true; return r }

func slowToRelease(why string, r model.Reference) model.Reference { r.Slow = why; return r }

// likeUndeclared declares only the traits of a type. In all else the pack treats it as a type with no declaration.
func likeUndeclared(token string, traits *plan.Traits) *model.Type {
	t := *undeclared(token)
	t.Tokens, t.Traits = []string{token}, traits
	return &t
}

// keysFunc is the type of model.Type.Keys.
type keysFunc = func(id string, property func(string) props.Value) []string

// keysWithOutputs returns the resource's id and ARN, and the ids in these outputs. A NAT gateway also controls the
// network interface in its `networkInterfaceId`, for example.
func keysWithOutputs(outputs ...string) keysFunc {
	return func(id string, property func(string) props.Value) []string {
		all := []string{id, property("arn").Text()}
		for _, output := range outputs {
			all = append(all, property(output).Texts()...)
		}
		return all
	}
}

// keyWithPrefix is for a resource whose id is only a name, such as an Auto Scaling group. The prefix says what it is a
// name of.
func keyWithPrefix(prefix string) keysFunc {
	return func(id string, _ func(string) props.Value) []string { return []string{prefix + id} }
}

// controlsOwn declares that a service creates and removes holders of these types for itself, as an RDS proxy does VPC
// endpoints.
func controlsOwn(holderTypes ...awsdeps.HolderType) model.Control {
	return model.Control{Scope: model.ControlsOwnParts, HolderTypes: holderTypes}
}

// eachValueOf returns the Uses of a resource that has one item for each id in an input, which can be a list.
func eachValueOf(input string) func(model.Properties) []model.Use {
	return func(get model.Properties) (uses []model.Use) {
		for value := range get(input).Leaves() {
			if value.Unknown() {
				uses = append(uses, model.Use{Item: awsterms.Item{Size: 1}, Awaits: input})
			} else if value.Text() != "" {
				uses = append(uses, model.Use{Item: awsterms.Item{Key: value.Text(), Size: 1}})
			}
		}
		return uses
	}
}

// ignoring returns the fix that puts an input in `ignoreChanges`. what completes "keep the ... as it is".
func ignoring(what, path string) fix.Fix { return fix.Fix{fix.Keep.With(what, `"`+path+`"`)} }
