package report

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"replaceguard/internal/model"
	"replaceguard/internal/prose"
)

// Unchecked words what was left out, with one row for each cause however many resources it touches.
// It is sure, and so can block, unless every omission is minor.
func Unchecked(omissions []model.Unchecked) Finding {
	found := Finding{Cause: "Not checked, so not known to be safe:"}
	byCause := map[string]map[string][]string{}
	for _, o := range omissions {
		if byCause[o.Cause] == nil {
			byCause[o.Cause] = map[string][]string{}
		}
		labels := byCause[o.Cause][o.What]
		if o.Of.Exists() {
			labels = append(labels, o.Of.Label())
		}
		if byCause[o.Cause][o.What] = labels; !o.NeverBlocks {
			found.Certainty = model.Certain
		}
	}
	for cause, labels := range byCause {
		var subjects []string
		for _, what := range slices.Backward(slices.Sorted(maps.Keys(labels))) {
			subjects = append(subjects, strings.TrimSpace(what+" "+prose.Enumerate(slices.Compact(slices.Sorted(slices.Values(labels[what]))))))
		}
		found.Rows = append(found.Rows, []string{strings.Join(subjects, "; ") + ": " + cause})
	}
	slices.SortFunc(found.Rows, func(a, b []string) int { return cmp.Compare(b[0], a[0]) })
	return found
}
