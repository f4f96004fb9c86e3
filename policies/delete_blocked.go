package policies

import (
	"fmt"
	"slices"
	"strings"

	"replaceguard/plan"
)

var deleteBlocked = &Policy{
	Name: "delete-blocked", Level: Mandatory, Severity: High,
	Description: "AWS will refuse to delete a resource because something still uses it.",
	Why: "The provider retries a refused delete for up to 20 minutes and then fails without saying what holds the resource. " +
		"A replacement that deletes first is blocked by every holder that waits for the new resource; " +
		"any other delete is blocked by the holders that the update leaves behind. " +
		"A holder that may let go in time makes this a warning.",
	Remediation: "Move the holders that the message lists. If the replacement deletes first, let it create first: " +
		"remove the fixed `name`, the `deleteBeforeReplace` option or the autonaming mode that the message names.",
	stopsUpdates: true,
	check: func(r *review) (findings []finding) {
		for _, rm := range r.removals {
			holds := rm.holds(rm.Order, stays, unknown)
			pending := rm.Old.PendingDelete && r.plan.Mode != plan.Destroying
			// A delete-first that only may be held is for delete-before-replace to report.
			if r.claimed[rm.Change] || pending || len(holds) == 0 || rm.Order != plan.DeleteLast && !rm.blocked() {
				continue
			}
			r.claimed[rm.Change] = true
			findings = append(findings, r.heldDelete(rm, holds, rm.blocked()))
		}
		return findings
	},
}

// heldDelete words a delete that holders will or may block.
func (r *review) heldDelete(rm *removal, holds []hold, certain bool) finding {
	found := finding{change: rm.Change, certain: certain, doubt: rm.doubt, rows: rowsOf(holds), holds: holds, fixes: r.fixes(rm)}
	verb := "still use"
	if holds[0].fate != stays {
		verb = "may still use"
	}
	switch {
	case rm.Order != plan.DeleteLast:
		found.cause = fmt.Sprintf("%s %s, while these %s it:", r.whyRemoved(rm.Change), whyFirst(rm.Change), verb)
	case rm.Op == plan.Replace:
		found.cause = fmt.Sprintf("%s The old one is deleted last, and these %s it then:", r.whyRemoved(rm.Change), verb)
	default:
		found.cause = fmt.Sprintf("%s These %s it:", r.whyRemoved(rm.Change), verb)
	}
	found.notes = append(found.notes, rm.consequence(holds, certain))
	if outage := r.outage(rm, holds, certain); outage != "" {
		found.notes = append(found.notes, outage)
	}
	if rm.kind.immovable != "" && rm.Op == plan.Replace {
		found.notes = append(found.notes, rm.kind.immovable)
	}
	return found
}

func (r *review) whyRemoved(change *plan.Change) string {
	switch {
	case r.plan.Mode == plan.Destroying:
		return "The destroy deletes " + label(change) + "."
	case change.Op == plan.Delete && change.Old.PendingDelete:
		return "An earlier update left the old " + label(change) + " to be deleted."
	case change.Op == plan.Delete:
		return capitalize(label(change)) + " is no longer in the program."
	}
	verb := "replaces"
	if change.Doubt != "" {
		verb = "may replace"
	}
	if change.Trigger != "" {
		return fmt.Sprintf("%s %s %s.", capitalize(change.Trigger), verb, label(change))
	}
	changed := strings.Join(wrapped("`%s`", change.Suspects), " or ")
	if known := len(change.Causes) - len(change.Suspects); known > 0 {
		changed = conjoin(wrapped("`%s`", change.Causes[:known]))
	}
	return fmt.Sprintf("Changing %s %s %s.", changed, verb, label(change))
}

func whyFirst(change *plan.Change) string {
	verb := "makes"
	if change.Order == plan.EitherOrder {
		verb = "may make"
	}
	subject := "Its provider"
	switch change.Reason {
	case plan.FixedName:
		subject = "Its fixed name"
	case plan.Option:
		subject = "Its `deleteBeforeReplace` option"
	case plan.Autonaming:
		subject = "The stack's autonaming mode has no random part, which"
	case plan.Upstream:
		subject = "It depends on " + quoted(change.Root) + ", whose own delete-first"
	case plan.NoReason, plan.ProviderRule:
	}
	return subject + " " + verb + " Pulumi delete it first"
}

func (rm *removal) consequence(holds []hold, certain bool) string {
	run := "update"
	if rm.plan.Mode == plan.Destroying {
		run = "destroy"
	}
	retry := rm.kind.retryFor(rm.Old)
	switch {
	case slices.ContainsFunc(holds, func(h hold) bool { return isDatabase(h.link) && len(h.Interfaces) > 0 }):
		return fmt.Sprintf("The %s %s fail with %s, or with AuthFailure when the provider tries to detach the database's interface.",
			run, willOrMay(certain), rm.kind.ErrorCode)
	case retry == 0:
		return fmt.Sprintf("The %s %s fail with %s.", run, willOrMay(certain), rm.kind.ErrorCode)
	}
	return fmt.Sprintf("The %s %s retry for %s, then fail with %s.", run, willOrMay(certain), duration(retry), rm.kind.ErrorCode)
}

// outage warns when a group loses its rules before the delete that fails, and so stays attached without them.
func (r *review) outage(rm *removal, holds []hold, certain bool) string {
	if rm.kind != securityGroup || !slices.ContainsFunc(holds, func(h hold) bool { return h.Rule == nil }) {
		return ""
	}
	var rules []string
	for _, rule := range r.stackIndex().rulesOn[rm.Old.ID] {
		goes := rule.Removes() || rule.Op == plan.Undecided
		if rm.Order == plan.DeleteFirst && rule.Op != plan.Undecided {
			goes = r.plan.DeletedAhead(rule, rm.Change) == plan.Yes
		}
		if goes && !r.plan.SkipsDelete(rule) {
			rules = append(rules, quoted(rule))
		}
	}
	var stripping string
	switch {
	case rm.Old.Property("revokeRulesOnDelete").True():
		stripping = "`revokeRulesOnDelete` strips all of its rules first"
	case len(rules) > 0:
		stripping = fmt.Sprintf("Pulumi strips %s (%s) from it first", count(len(rules), "standalone rule"), enumerate(rules))
	default:
		return ""
	}
	return fmt.Sprintf("That %s be an outage, not only a wait: %s, and the group stays attached without them.", willOrMay(certain), stripping)
}
