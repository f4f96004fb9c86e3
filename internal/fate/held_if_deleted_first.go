package fate

import (
	"slices"

	"replaceguard/internal/model"
	"replaceguard/plan"
)

// HeldIfDeletedFirst returns the resources for which a future delete-first replacement would hang, because another
// resource of the stack uses their output and would be updated in place. An example is a security group that an ECS
// service uses. It reads only the program, and needs no survey.
func HeldIfDeletedFirst(stack model.Stack) map[*plan.Change]bool {
	held := map[*plan.Change]bool{}
	for _, change := range stack.Changes {
		if change.After == nil {
			continue
		}
		for _, reference := range stack.Of(change).Decl.References {
			for _, property := range reference.Properties {
				if reference.NamesOnly || !updatesInPlace(change, property) {
					continue
				}
				for _, urn := range change.After.PropertyDependencies[property] {
					dependency := stack.Of(stack.Find(urn))
					if dependency.Exists() && dependency.Kind() == reference.To {
						held[dependency.Change] = true
					}
				}
			}
		}
	}
	return held
}

// updatesInPlace reports whether a change to the property is known not to replace the resource.
func updatesInPlace(change *plan.Change, property string) bool {
	isProperty := func(replacing plan.Property) bool { return replacing.Name == property }
	return change.Traits != nil && !slices.ContainsFunc(change.Traits.Replacing, isProperty)
}
