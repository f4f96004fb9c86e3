package policies

import (
	"fmt"

	"replaceguard/plan"
)

var deleteBeforeReplace = &Policy{
	Name: "delete-before-replace", Level: Advisory, Severity: Medium,
	Description: "A replacement deletes the old resource before it creates the new one.",
	Why: "Nothing is certain to block this delete, but the resource is gone for a moment, " +
		"and the same change will hang once something uses it. The provider chooses this order silently for any fixed name, even one that changes.",
	Remediation: "Let the replacement create first: remove the fixed `name`, the `deleteBeforeReplace` option " +
		"or the autonaming mode that the message names.",
	check: func(r *review) (findings []finding) {
		for _, rm := range r.removals {
			if r.claimed[rm.Change] || rm.Order == plan.DeleteLast {
				continue
			}
			if holds := rm.holds(rm.Order, stays, unknown); len(holds) > 0 {
				findings = append(findings, r.heldDelete(rm, holds, rm.blocked()))
			} else if rm.Op == plan.Replace && rm.Reason != plan.NoReason && rm.Reason != plan.Upstream && !rm.needsItsOption() {
				findings = append(findings, r.unheldDeleteFirst(rm))
			} else {
				continue
			}
			r.claimed[rm.Change] = true
		}
		return findings
	},
}

// needsItsOption reports a delete-first that is the right way, because the new range overlaps the old.
func (rm *removal) needsItsOption() bool {
	return rm.Reason == plan.Option && !rm.Traits.Named && rm.clashesWithOld()
}

func (r *review) unheldDeleteFirst(rm *removal) finding {
	found := finding{
		change: rm.Change, certain: rm.Order == plan.DeleteFirst && rm.doubt == "", doubt: rm.doubt, fixes: r.fixes(rm),
		cause: fmt.Sprintf("%s %s.", r.whyRemoved(rm.Change), whyFirst(rm.Change)),
	}
	if rm.complete {
		found.notes = append(found.notes, "Nothing blocks that today, but anything that comes to use it will.")
	} else {
		found.notes = append(found.notes, "Anything outside this stack that uses it would block that; this was not checked.")
	}
	return found
}
