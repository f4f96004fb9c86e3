package report

import (
	"cmp"
	"maps"
	"regexp"
	"slices"
	"strings"

	"replaceguard/internal/model"
	"replaceguard/internal/prose"
)

// Unchecked returns the finding for what could not be checked. It has one row for each cause, such as a denied action,
// however many resources that cause affects. The finding can block unless every skipped check is marked NeverBlocks.
func Unchecked(skippedChecks []model.Unchecked) Finding {
	found := Finding{
		Cause:        "Not checked, so not known to be safe:",
		RowsAreProse: true,
		FromAWS:      quotedValues(skippedChecks),
	}
	byCause := map[string][]model.Unchecked{}
	for _, skipped := range skippedChecks {
		byCause[skipped.Cause] = append(byCause[skipped.Cause], skipped)
		if !skipped.NeverBlocks {
			found.Certainty = model.Certain
		}
	}
	for cause, affected := range byCause {
		found.Rows = append(found.Rows, []string{describeSkipped(affected) + ": " + cause})
	}
	slices.SortFunc(found.Rows, func(a, b []string) int { return cmp.Compare(b[0], a[0]) })
	return found
}

// describeSkipped returns text such as `what uses subnet "a" and subnet "b"; what protects table "c"`.
func describeSkipped(skippedChecks []model.Unchecked) string {
	labelsByWhat := map[string][]string{}
	for _, skipped := range skippedChecks {
		labels := labelsByWhat[skipped.What]
		if skipped.Of.Exists() {
			labels = append(labels, skipped.Of.Label())
		}
		labelsByWhat[skipped.What] = labels
	}
	var phrases []string
	for _, what := range slices.Backward(slices.Sorted(maps.Keys(labelsByWhat))) {
		labels := prose.Enumerate(sortedSet(labelsByWhat[what]))
		phrases = append(phrases, strings.TrimSpace(what+" "+labels))
	}
	return strings.Join(phrases, "; ")
}

var quoted = regexp.MustCompile(`"[^"]*"`)

// quotedValues returns what the causes have in quotes. Those are values from outside the pack, such as a profile's name.
func quotedValues(skippedChecks []model.Unchecked) (values []string) {
	for _, skipped := range skippedChecks {
		values = append(values, quoted.FindAllString(skipped.Cause, -1)...)
	}
	return values
}
