package fate

import (
	"slices"

	"replaceguard/internal/model"
	"replaceguard/plan"
)

// HeldIfDeletedFirst returns the resources that would be held during a delete-first, by a holder that updates in place.
func HeldIfDeletedFirst(stack model.Stack) map[*plan.Change]bool {
	awaited := map[*plan.Change]bool{}
	for _, change := range stack.Changes {
		if change.After == nil {
			continue
		}
		for _, reference := range stack.Of(change).Decl.References {
			for _, property := range reference.Properties {
				replaces := func(p plan.Property) bool { return p.Name == property }
				if reference.NamesOnly || change.Traits == nil || slices.ContainsFunc(change.Traits.Replacing, replaces) {
					continue
				}
				for _, urn := range change.After.PropertyDependencies[property] {
					if source := stack.Of(stack.Find(urn)); source.Exists() && source.Kind() == reference.To {
						awaited[source.Change] = true
					}
				}
			}
		}
	}
	return awaited
}
