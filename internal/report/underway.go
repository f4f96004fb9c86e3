package report

import (
	"fmt"
	"slices"
	"strings"

	"replaceguard/internal/fate"
	"replaceguard/internal/fix"
	"replaceguard/internal/model"
	"replaceguard/internal/prose"
	"replaceguard/plan"
)

// Hang says what holds a delete that is under way.
type Hang struct {
	Old     *plan.Record
	Message string
	// Fingerprint is equal for two messages about the same holders, even if their network interfaces have changed.
	// The update's log repeats a message only when the fingerprint changes.
	Fingerprint string
}

// Underway returns the finding for a delete that hangs now. release is the fix that lets the delete finish,
// and skippedChecks are the lookups that failed.
func Underway(d *fate.Delete, release fix.Fix, skippedChecks []model.Unchecked) Finding {
	found := Finding{On: d.Resource, Delete: d, FromAWS: quotedValues(skippedChecks)}
	found.Holders = d.Judged.With(fate.Stays, fate.Unknown, fate.Slow)
	// The rows must not depend on the order in which AWS happened to answer.
	slices.SortStableFunc(found.Holders, func(a, b fate.JudgedHolder) int { return strings.Compare(a.Title(), b.Title()) })
	for _, skipped := range skippedChecks {
		found.Notes = append(found.Notes, "Not checked: "+skipped.Cause+".")
	}
	found.Notes = sortedSet(found.Notes)

	waiting := "The delete of " + d.Label() + " is waiting"
	if len(found.Holders) == 0 {
		found.Cause = waiting + "."
		return found
	}
	found.Cause = waiting + " for these:"
	if len(release) == 0 {
		found.Notes = append(found.Notes, "They let go by themselves. Let it run.")
		return found
	}
	found.Fixes = []fix.Fix{release}
	if patience := whenProviderGivesUp(d); patience != "" {
		found.Notes = append(found.Notes, patience+" Once nothing holds it, the update goes on.")
	}
	return found
}

// whenProviderGivesUp returns "" for a delete that the provider neither waits for nor retries.
func whenProviderGivesUp(d *fate.Delete) string {
	if wait := fatalWait(d); wait != "" {
		return "The provider waits " + wait + ", then fails with a timeout."
	}
	if retry := d.Decl.Delete.RetryFor(d.Old); retry > 0 {
		return fmt.Sprintf("The provider retries for %s, then fails with %s.", prose.Duration(retry), d.Kind().ErrorCode)
	}
	return ""
}
