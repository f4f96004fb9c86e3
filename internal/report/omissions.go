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
// however many resources that cause affects. The finding can block unless every omission is marked NeverBlocks.
func Unchecked(omissions []model.Unchecked) Finding {
	found := Finding{Cause: "Not checked, so not known to be safe:", RowsAreProse: true, FromAWS: quotedValues(omissions)}
	byCause := map[string][]model.Unchecked{}
	for _, omission := range omissions {
		byCause[omission.Cause] = append(byCause[omission.Cause], omission)
		if !omission.NeverBlocks {
			found.Certainty = model.Certain
		}
	}
	for cause, affected := range byCause {
		found.Rows = append(found.Rows, []string{describeOmissions(affected) + ": " + cause})
	}
	slices.SortFunc(found.Rows, func(a, b []string) int { return cmp.Compare(b[0], a[0]) })
	return found
}

// describeOmissions returns text such as `what uses subnet "a" and subnet "b"; what protects table "c"`.
func describeOmissions(omissions []model.Unchecked) string {
	labelsByWhat := map[string][]string{}
	for _, omission := range omissions {
		labels := labelsByWhat[omission.What]
		if omission.Of.Exists() {
			labels = append(labels, omission.Of.Label())
		}
		labelsByWhat[omission.What] = labels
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
func quotedValues(omissions []model.Unchecked) (values []string) {
	for _, omission := range omissions {
		values = append(values, quoted.FindAllString(omission.Cause, -1)...)
	}
	return values
}
