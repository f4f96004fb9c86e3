package plan

import (
	"fmt"
	"slices"

	"replaceguard/internal/props"
)

// causes has the names of the properties that may be replacing a resource, grouped by how they compare with the state.
type causes struct{ changed, unknownYet, undecidable []string }

func (p *Plan) causesOf(change *Change) (found causes) {
	if change.Traits == nil {
		return found
	}
	for _, property := range change.Traits.Replacing {
		if property.Name == change.Traits.nameProperty() && staysAutoNamed(change) {
			continue
		}
		difference := property.compare(change.Old, change.Inputs())
		switch {
		case difference == changed, difference == unknownYet && p.getsNewID(change, property):
			found.changed = append(found.changed, property.Name)
		case difference == unknownYet:
			found.unknownYet = append(found.unknownYet, property.Name)
		case difference == undecidable:
			found.undecidable = append(found.undecidable, property.Name)
		}
	}
	return found
}

// staysAutoNamed reports whether the provider generated both the old name and the new name. A new generated name is
// the result of a replacement and never its cause.
func staysAutoNamed(change *Change) bool {
	name := change.Traits.nameProperty()
	if !slices.Contains(change.Goal.Defaults, name) {
		return false
	}
	// A provider can generate a name in a preview in which `namePrefix` is unknown, and then use the prefix in the update.
	if change.Inputs().Get(name + "Prefix").Unknown() {
		return true
	}
	oldDefaults := change.Old.Inputs().Get(props.DefaultsKey).Texts()
	return slices.Contains(oldDefaults, name)
}

// getsNewID reports whether an unknown property is the id of a resource that is certain to be created. Such a property
// is certain to change, as a subnet's `vpcId` is when its VPC is replaced.
func (p *Plan) getsNewID(change *Change, property Property) bool {
	if change.After == nil {
		return false
	}
	return slices.ContainsFunc(change.After.PropertyDependencies[property.Name], func(urn URN) bool {
		dependency := p.byURN[urn]
		if dependency == nil || !dependency.Creates() || dependency.Doubt != "" {
			return false
		}
		if dependency.Op == Replace {
			return dependency.Old.ID == change.Old.Property(property.Name).Text()
		}
		return dependency.Type == property.IDOf
	})
}

// replacesForCertain reports whether a running update is certain to replace a resource. A taint or --replace counts
// only if no flag such as --target can leave the resource out of the update.
func (p *Plan) replacesForCertain(change *Change) bool {
	line := p.Flags.line()
	forced := change.Old.Taint || line.Replaces(string(change.URN))
	if forced && line.CoversEverything() {
		return true
	}
	return !change.Inputs().Identical(change.Old.Inputs()) && len(p.causesOf(change).changed) > 0
}

// explainReplacement fills in why a resource is replaced, and in which order.
func (p *Plan) explainReplacement(change *Change) {
	found := p.causesOf(change)
	replacedWith := p.replacedWith(change)
	// A provider asks for delete-first in its diff. When something else forces the replacement, the engine does not use
	// that diff, and so creates first even if the name is fixed.
	usesProviderDiff := Yes
	switch {
	case change.Old.Taint:
		change.Trigger = "its taint"
		usesProviderDiff = No
	case p.Flags.line().Replaces(string(change.URN)):
		change.Trigger = "`--replace`"
		usesProviderDiff = No
	case replacedWith != nil:
		change.Trigger = fmt.Sprintf("the replacement of %q", replacedWith.URN.Name())
		change.Doubt = replacedWith.Doubt
		usesProviderDiff = No
	case p.providerChangesRegion(change):
		change.Trigger = "its provider's new region"
		usesProviderDiff = Maybe
	case len(found.changed) > 0:
		change.Causes = slices.Concat(found.changed, found.unknownYet, found.undecidable)
		if p.mayBeForcedByOption(change) && slices.Contains(change.Causes, change.Traits.nameProperty()) {
			usesProviderDiff = Maybe
		}
	case len(found.unknownYet) > 0:
		change.Causes = slices.Concat(found.unknownYet, found.undecidable)
		change.Doubt = fmt.Sprintf("`%s` is unknown until the update and may turn out unchanged", found.unknownYet[0])
	case len(found.undecidable) > 0:
		change.Causes = found.undecidable
		change.Unexplained = true
	default:
		change.Trigger, usesProviderDiff = p.guessTrigger(change)
		change.Unexplained = true
		change.Doubt = p.triggerDoubt(change)
	}
	change.Suspects = slices.Concat(found.unknownYet, found.undecidable)
	change.Order, change.Reason = replacementOrder(change, usesProviderDiff)
}

// guessTrigger names what may be replacing a resource when no property that is known to replace it has changed.
func (p *Plan) guessTrigger(change *Change) (trigger string, usesProviderDiff Answer) {
	switch {
	case change.Traits == nil || change.Traits.changesUnlisted(change.Old, change.Inputs()):
		return "a changed input", Maybe
	case p.Flags.IsUpdate():
		// The flags were read, so --replace is ruled out.
		return "an option such as `replaceOnChanges` or `replacementTrigger`", No
	}
	return "`--replace`, or an option such as `replaceOnChanges`,", No
}

// replacedWith returns the resource that change names in `replaceWith` or `deletedWith`, if that resource is replaced.
func (p *Plan) replacedWith(change *Change) *Change {
	for _, urn := range append([]URN{change.Old.DeletedWith}, change.Old.ReplaceWith...) {
		if other := p.byURN[urn]; other != nil && other.Op == Replace {
			return other
		}
	}
	return nil
}

// mayBeForcedByOption reports whether a resource option could be forcing the replacement without the pack seeing it.
// A pack is never sent the new `replacementTrigger`, and during an update it may not know that the resource named by
// `replaceWith` or `deletedWith` was replaced.
func (p *Plan) mayBeForcedByOption(change *Change) bool {
	followsAnother := len(change.Old.ReplaceWith) > 0 || change.Old.DeletedWith != ""
	return change.Old.HasTrigger || p.Mode == Updating && followsAnother
}

func (p *Plan) providerChangesRegion(change *Change) bool {
	oldProvider := p.byURN[change.Old.ProviderURN()]
	if oldProvider == nil || oldProvider.Old == nil {
		return false
	}
	before := oldProvider.Old.Inputs().Get("region").Text()
	after := change.Goal.Provider.Inputs.Get("region").Text()
	if before == "" || after == "" || before == after {
		return false
	}
	ownRegion := change.Inputs().Get("region").Text()
	followsProvider := ownRegion == "" || ownRegion == after
	return followsProvider || p.Mode == Previewing
}

// triggerDoubt says why a replacement with no visible cause may not happen, or returns "". With `replaceOnChanges` or
// `replacementTrigger`, a preview shows a replacement for any unknown value, even if the value turns out unchanged.
func (p *Plan) triggerDoubt(change *Change) string {
	if change.Inputs().Has(props.Value.Unknown) {
		return "an input is unknown until the update and may turn out unchanged"
	}
	if !change.Old.HasTrigger {
		return ""
	}
	if p.withUnknownOutput == nil {
		allKnown := func(other *Change) bool { return !other.hasUnknownOutput() }
		p.withUnknownOutput = slices.DeleteFunc(slices.Clone(p.Changes), allKnown)
	}
	mayFeedTrigger := func(other *Change) bool { return other != change && !p.Waits(other, change) }
	if slices.ContainsFunc(p.withUnknownOutput, mayFeedTrigger) {
		return "its `replacementTrigger` may be an unknown value that turns out unchanged"
	}
	return ""
}

// replacementOrder follows the engine's precedence: the autonaming mode, then the `deleteBeforeReplace` option, then
// what the provider asks for in its diff.
func replacementOrder(change *Change, usesProviderDiff Answer) (Order, Reason) {
	option := change.Goal.DeleteBeforeReplace
	traits := change.Traits
	var reason Reason
	switch {
	case change.Predictable:
		return DeleteFirst, Autonaming
	case option != nil && *option:
		return DeleteFirst, Option
	case option != nil, usesProviderDiff == No:
		return DeleteLast, NoReason
	case traits == nil, traits.Named && change.Goal.Defaults == nil:
		return EitherOrder, NoReason
	case traits.AlwaysDeleteFirst:
		reason = ProviderRule
	case change.HasFixedName():
		reason = FixedName
	default:
		return DeleteLast, NoReason
	}
	if usesProviderDiff == Maybe {
		return EitherOrder, reason
	}
	return DeleteFirst, reason
}
