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
	// Fingerprint is equal for two messages about the same holders, whose interfaces may have come and gone.
	Fingerprint string
}

// Underway words a delete that hangs now. release frees it, and gaps are what could not be asked.
func Underway(d *fate.Delete, release fix.Fix, gaps []model.Unchecked) Finding {
	found := Finding{On: d.Resource, Delete: d, Holders: d.Judged.With(fate.Stays, fate.Unknown, fate.Slow), Cause: "The delete of " + d.Label() + " is waiting"}
	// A row has no place for the order in which AWS happened to answer.
	slices.SortStableFunc(found.Holders, func(a, b fate.JudgedHolder) int { return strings.Compare(a.Title(), b.Title()) })
	for _, gap := range gaps {
		found.Notes = append(found.Notes, "Not checked: "+gap.Cause+".")
	}
	found.Notes = slices.Compact(slices.Sorted(slices.Values(found.Notes)))
	switch retry := d.Decl.Delete.RetryFor(d.Old); {
	case len(found.Holders) == 0:
		found.Cause += "."
		return found
	case len(release) == 0:
		found.Notes = append(found.Notes, "They let go by themselves. Let it run.")
	case fatalWait(d) != "":
		found.Notes = append(found.Notes, "The provider waits "+fatalWait(d)+", then fails with a timeout. Once nothing holds it, the update goes on.")
	case retry > 0:
		found.Notes = append(found.Notes, fmt.Sprintf("The provider retries for %s, then fails with %s. Once nothing holds it, the update goes on.",
			prose.Duration(retry), d.Kind().ErrorCode))
	}
	if found.Cause += " for these:"; len(release) > 0 {
		found.Fixes = []fix.Fix{release}
	}
	return found
}

// Headline is a finding in one line, for a display that shows no more.
func (f Finding) Headline() string {
	if len(f.Holders) == 0 {
		return f.Cause
	}
	if f.Delete.Kind().Refusal != model.InUse {
		return "The delete may fail on " + f.Holders.Titles() + "."
	}
	return "The delete may hang on " + f.Holders.Titles() + "."
}
