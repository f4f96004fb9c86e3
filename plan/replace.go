package plan

import (
	"fmt"
	"slices"

	"replaceguard/internal/props"
)

// causes sorts a resource's replacing properties by what is known of their change.
type causes struct{ certain, pending, hidden []string }

func (p *Plan) causesOf(change *Change) (found causes) {
	if change.Traits == nil {
		return found
	}
	for _, property := range change.Traits.Replacing {
		switch difference := property.compare(change.Old, change.Inputs()); {
		case property.Name == change.Traits.nameProperty() && keepsGeneratedName(change):
		case difference == changed, difference == pending && p.getsNewID(change, property):
			found.certain = append(found.certain, property.Name)
		case difference == pending:
			found.pending = append(found.pending, property.Name)
		case difference == hidden:
			found.hidden = append(found.hidden, property.Name)
		}
	}
	return found
}

// keepsGeneratedName spots a name that is new only because something else forces a replacement.
func keepsGeneratedName(change *Change) bool {
	name := change.Traits.nameProperty()
	return slices.Contains(change.Goal.Defaults, name) && slices.Contains(change.Old.Inputs().Get(props.DefaultsKey).Texts(), name)
}

// getsNewID reports whether an unknown property is the id of something certain to be created.
func (p *Plan) getsNewID(change *Change, property Property) bool {
	if change.After == nil {
		return false
	}
	return slices.ContainsFunc(change.After.PropertyDependencies[property.Name], func(urn URN) bool {
		source := p.byURN[urn]
		if source == nil || !source.Creates() || source.Doubt != "" {
			return false
		}
		if source.Op == Replace {
			return source.Old.ID == change.Old.Property(property.Name).Text()
		}
		return source.Type == property.IDOf
	})
}

// replacesForCertain counts a taint or --replace only if nothing can leave the resource out.
func (p *Plan) replacesForCertain(change *Change) bool {
	forced := change.Old.Taint || p.Flags.line().Replaces(string(change.URN))
	return forced && p.Flags.line().CoversEverything() || len(p.causesOf(change).certain) > 0
}

// explain finds the cause and the order of a replacement.
func (p *Plan) explain(change *Change) {
	found := p.causesOf(change)
	// asked: the engine asks the provider for a diff, and so hears its wish to delete first.
	asked := Yes
	switch leader := p.leader(change); {
	case change.Old.Taint:
		change.Trigger, asked = "its taint", No
	case p.Flags.line().Replaces(string(change.URN)):
		change.Trigger, asked = "`--replace`", No
	case leader != nil:
		change.Trigger, change.Doubt, asked = fmt.Sprintf("the replacement of %q", leader.URN.Name()), leader.Doubt, No
	case p.providerMoved(change):
		change.Trigger, asked = "its provider's new region", Maybe
	case len(found.certain) > 0:
		change.Causes = slices.Concat(found.certain, found.pending, found.hidden)
		if p.mayBeForced(change) && slices.Contains(change.Causes, change.Traits.nameProperty()) {
			asked = Maybe
		}
	case len(found.pending) > 0:
		change.Causes = slices.Concat(found.pending, found.hidden)
		change.Doubt = fmt.Sprintf("`%s` is unknown until the update and may turn out unchanged", found.pending[0])
	case len(found.hidden) > 0:
		change.Causes, change.Unexplained = found.hidden, true
	default:
		change.Trigger, change.Unexplained, asked = "`--replace`, or an option such as `replaceOnChanges`,", true, No
		if p.Flags.IsUpdate() {
			change.Trigger = "an option such as `replaceOnChanges` or `replacementTrigger`"
		}
		if change.Traits == nil || change.Traits.changesUnlisted(change.Old, change.Inputs()) {
			change.Trigger, asked = "a changed input", Maybe
		}
		change.Doubt = p.triggerDoubt(change)
	}
	change.Suspects = slices.Concat(found.pending, found.hidden)
	change.Order, change.Reason = order(change, asked)
}

// leader returns the replaced resource that takes this one along through replaceWith or deletedWith.
func (p *Plan) leader(change *Change) *Change {
	for _, urn := range append([]URN{change.Old.DeletedWith}, change.Old.ReplaceWith...) {
		if other := p.byURN[urn]; other != nil && other.Op == Replace {
			return other
		}
	}
	return nil
}

// mayBeForced reports an option that can replace the resource without the provider's diff, unseen by a pack.
func (p *Plan) mayBeForced(change *Change) bool {
	return change.Old.HasTrigger || p.Mode == Updating && (len(change.Old.ReplaceWith) > 0 || change.Old.DeletedWith != "")
}

func (p *Plan) providerMoved(change *Change) bool {
	old := p.byURN[change.Old.ProviderURN()]
	if old == nil || old.Old == nil {
		return false
	}
	before, after := old.Old.Inputs().Get("region").Text(), change.Goal.Provider.Inputs.Get("region").Text()
	pinned := change.Inputs().Get("region").Text()
	return before != "" && after != "" && before != after && (pinned == "" || pinned == after || p.Mode == Previewing)
}

// triggerDoubt covers replaceOnChanges and replacementTrigger, which show a replacement for any unknown value.
func (p *Plan) triggerDoubt(change *Change) string {
	if change.Inputs().Has(props.Value.Unknown) {
		return "an input is unknown until the update and may turn out unchanged"
	}
	if !change.Old.HasTrigger {
		return ""
	}
	if p.unsettled == nil {
		p.unsettled = slices.DeleteFunc(slices.Clone(p.Changes), func(other *Change) bool { return !other.unsettled() })
	}
	if slices.ContainsFunc(p.unsettled, func(other *Change) bool { return other != change && !p.Waits(other, change) }) {
		return "its `replacementTrigger` may be an unknown value that turns out unchanged"
	}
	return ""
}

func order(change *Change, asked Answer) (Order, Reason) {
	option, traits := change.Goal.DeleteBeforeReplace, change.Traits
	var reason Reason
	switch {
	case change.Predictable:
		return DeleteFirst, Autonaming
	case option != nil && *option:
		return DeleteFirst, Option
	case option != nil, asked == No:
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
	if asked == Maybe {
		return EitherOrder, reason
	}
	return DeleteFirst, reason
}
