// Package checks says which policies can report on a resource of a given type. The coverage table of the manual and the
// command `doctor` both read it, so that they cannot disagree.
//
// It answers from the catalog alone. For "aws:sqs/queue:Queue" the answer is name-collision, silent-delete and
// data-loss, because the catalog declares that a queue's name is unique and that a queue holds data.
package checks

import (
	"slices"

	"replaceguard/internal/kinds"
	"replaceguard/internal/model"
	"replaceguard/plan"
)

// Reach says how far one policy can go for one type. The configuration can still set the policy to a lower level.
type Reach int

// The values of Reach, from the weakest to the strongest.
const (
	// NotChecked means that the policy never reports on the type.
	NotChecked Reach = iota
	// OnlyWarns means that the policy reports on the type, but does not block even if it is mandatory.
	OnlyWarns
	// CanBlock means that the policy can block an update if it is mandatory.
	CanBlock
)

// Check is one policy whose findings depend on a resource's type.
type Check struct {
	Policy string
	// For takes a type token in full, such as "aws:ec2/securityGroup:SecurityGroup". An older token of a type, such as
	// "aws:alb/listener:Listener", gets the same answer as the current one.
	For func(catalog *model.Catalog, token string) Reach
}

// All returns the checks in the order of policies.All. It leaves out change-denied and not-checked, which can report on
// a resource of any type.
func All() []Check {
	return []Check{
		{"name-collision", refusedCreate},
		{"silent-delete", silentDelete},
		{"delete-blocked", refusedDelete},
		{"update-rejected", refusedEdit},
		{"data-loss", lostData},
		{"delete-before-replace", riskyOrder},
		{"fixed-name", riskyName},
		{"pending-delete", refusedDelete},
		{"slow-delete", slowDelete},
		{"dangling-reference", danglingReference},
		{"rules-rejected", inlineRules},
		{"rules-never-settle", inlineRules},
	}
}

// Of returns the names of the policies in All that can report on a resource of a type. It returns nil for a type that
// is not checked. The answer follows `skipKinds` and `extraTypes` if those have been applied to the catalog.
func Of(catalog *model.Catalog, typeToken string) (policies []string) {
	for _, check := range All() {
		if check.For(catalog, typeToken) != NotChecked {
			policies = append(policies, check.Policy)
		}
	}
	return policies
}

func canBlockIf(applies bool) Reach {
	if applies {
		return CanBlock
	}
	return NotChecked
}

// reachOfKeys returns the strongest reach among those unique keys of a type for which applies is true.
func reachOfKeys(catalog *model.Catalog, token string, applies func(*model.UniqueKey) bool) (reach Reach) {
	for _, key := range catalog.UniqueKeysOf(token) {
		switch {
		case !applies(key):
		case key.Unconfirmed:
			reach = max(reach, OnlyWarns)
		default:
			reach = CanBlock
		}
	}
	return reach
}

func refusedCreate(catalog *model.Catalog, token string) Reach {
	return reachOfKeys(catalog, token, func(key *model.UniqueKey) bool { return key.Error != "" || key.Overlap != nil })
}

// silentDelete does not count an import under a new name while the old name is deleted, because the policy reports
// that for every type that has an ARN.
func silentDelete(catalog *model.Catalog, token string) Reach {
	return reachOfKeys(catalog, token, func(key *model.UniqueKey) bool {
		equalKeysCoexist := key.Overlap != nil && key.Overlap.EqualKeysCoexist
		alwaysSucceeds := key.Error == "" && !equalKeysCoexist
		canSucceed := key.Settings != nil || key.Overwrite != "" || key.OlderProvider != nil
		goesWithParent := len(key.Parents) > 0
		return alwaysSucceeds || canSucceed || goesWithParent
	})
}

func refusedDelete(catalog *model.Catalog, token string) Reach {
	return canBlockIf(catalog.Type(token).Delete != nil)
}

func refusedEdit(catalog *model.Catalog, token string) Reach {
	return canBlockIf(len(catalog.EditRulesOf(token)) > 0 || len(catalog.LimitsOf(token)) > 0)
}

// lostData only warns for a type that configures a data store, such as a bucket's lifecycle rules, because data-loss
// never blocks an edit in place.
func lostData(catalog *model.Catalog, token string) Reach {
	if len(catalog.DataSetting(token).Edits) > 0 {
		return OnlyWarns
	}
	return canBlockIf(catalog.DataStore(token) != nil)
}

// riskyOrder follows delete-before-replace. Where a chosen name is ordinary, as for an IAM role, that policy speaks
// only if something uses the resource, and it leaves a certain failure to delete-blocked.
func riskyOrder(catalog *model.Catalog, token string) Reach {
	deletion := catalog.Type(token).Delete
	switch {
	case deletion == nil:
		return NotChecked
	case !deletion.NameIsOrdinary:
		return CanBlock
	case deletion.Kind.IsUsedIndirectly(), isReferredTo(catalog, token, func(*model.Type, model.Reference) bool { return true }):
		return OnlyWarns
	}
	return NotChecked
}

// riskyName follows fixed-name. Where a chosen name is ordinary, that policy speaks only if another resource would be
// updated in place, and so would wait for the replacement.
func riskyName(catalog *model.Catalog, token string) Reach {
	t := catalog.Type(token)
	if t.Delete == nil || !t.Traits.Named {
		return NotChecked
	}
	return canBlockIf(!t.Delete.NameIsOrdinary || isReferredTo(catalog, token, waitsForReplacement))
}

func waitsForReplacement(holder *model.Type, reference model.Reference) bool {
	if holder.Traits == nil || reference.NamesOnly {
		return false
	}
	return slices.ContainsFunc(reference.Properties, func(input string) bool {
		return !slices.ContainsFunc(holder.Traits.Replacing, func(p plan.Property) bool { return p.Name == input })
	})
}

func slowDelete(catalog *model.Catalog, token string) Reach {
	return canBlockIf(isReferredTo(catalog, token, func(_ *model.Type, reference model.Reference) bool {
		return reference.Slow != ""
	}))
}

func danglingReference(catalog *model.Catalog, token string) Reach {
	return canBlockIf(isReferredTo(catalog, token, func(holder *model.Type, reference model.Reference) bool {
		canBeIdle := len(holder.Sizes) > 0 && !reference.HoldsWhenIdle
		return reference.NamesOnly || canBeIdle
	}))
}

func inlineRules(_ *model.Catalog, token string) Reach {
	return canBlockIf(kinds.HasInlineRules(token))
}

// isReferredTo reports whether the pack checks the deletes of a type, and some type has a reference to it that matches.
func isReferredTo(catalog *model.Catalog, token string, matches func(*model.Type, model.Reference) bool) bool {
	deletion := catalog.Type(token).Delete
	if deletion == nil {
		return false
	}
	for _, other := range possibleHolders() {
		holder := catalog.Type(other)
		for _, reference := range holder.References {
			if reference.To == deletion.Kind && matches(holder, reference) {
				return true
			}
		}
	}
	return false
}
