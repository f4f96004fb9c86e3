package cli

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"replaceguard/internal/policy"
	"replaceguard/internal/props"
	"replaceguard/internal/prose"
	"replaceguard/internal/safetext"
)

type destroyReport struct {
	Status status `json:"status"`
	// Checked counts the resources of a supported kind that the destroy deletes.
	Checked  int           `json:"checked"`
	Findings []findingJSON `json:"findings"`
	// UncheckedTypes are those that the destroy deletes and for which there is no check.
	UncheckedTypes []typeCount `json:"uncheckedTypes"`

	told []policy.Violation
}

type findingJSON struct {
	Policy  string       `json:"policy"`
	Level   string       `json:"level"`
	Certain bool         `json:"certain"`
	URN     string       `json:"urn,omitempty"`
	ID      string       `json:"id,omitempty"`
	Message string       `json:"message"`
	Holders []holderJSON `json:"holders"`
}

type typeCount struct {
	Type  string `json:"type"`
	Count int    `json:"count"`
}

func newDestroyReport(teardown policy.Teardown) destroyReport {
	report := destroyReport{Status: allClear, Checked: teardown.Checked, Findings: []findingJSON{}, UncheckedTypes: []typeCount{}, told: teardown.Told}
	for _, violation := range teardown.Violations {
		report.add(violation)
	}
	for _, typ := range slices.Sorted(maps.Keys(teardown.Unchecked)) {
		report.UncheckedTypes = append(report.UncheckedTypes, typeCount{typ, teardown.Unchecked[typ]})
	}
	return report
}

func (report *destroyReport) add(v policy.Violation) {
	found := findingJSON{Policy: v.Policy.Name, Level: levelOf(v), Certain: v.Certain, URN: string(v.URN), ID: v.ID, Message: v.Message, Holders: []holderJSON{}}
	for _, h := range v.Holders {
		holder := newHolderJSON(h.Holder, h.Region)
		holder.URN, holder.Fate, holder.Note = string(h.URN), h.Fate, h.Why
		// An ARN spells out a name that the stack keeps secret, and a link to a blanked id leads nowhere.
		if h.Name == props.Redacted {
			holder.ID = props.Redacted
		}
		if strings.Contains(holder.ID, props.Redacted) {
			holder.ConsoleURL = ""
		}
		found.Holders = append(found.Holders, holder)
	}
	report.Findings = append(report.Findings, found)
	switch name := v.Policy.Name; {
	case name == "delete-blocked" && v.Blocks:
		report.Status = blocked
	case report.Status == blocked:
	case name == "not-checked" && v.Certain, name == "delete-blocked" && !v.Certain && !v.Ignored:
		report.Status = notChecked
	case v.Blocks:
		report.Status = blocked
	}
}

func (report destroyReport) text(colours palette) string {
	var out strings.Builder
	for _, v := range report.told {
		tone := notChecked
		if v.Blocks {
			tone = blocked
		}
		fmt.Fprintf(&out, "%s\n%s\n\n", colours.verdict(tone, "["+levelOf(v)+"] "+v.Policy.Name), v.Message)
	}
	unchecked := report.listUnchecked(&out)
	summary := map[status]string{
		allClear:   "Nothing blocks the destroy.",
		blocked:    "The destroy is blocked.",
		notChecked: "The destroy is not known to be clear.",
	}[report.Status]
	if report.Status == allClear && len(report.Findings) > 0 {
		summary = "Only warnings, under this configuration."
	}
	rest := ""
	if unchecked > 0 {
		summary, rest = strings.Replace(summary, "the destroy.", "the destroy of the rest.", 1), fmt.Sprintf(" Of other types: %d.", unchecked)
	}
	fmt.Fprintf(&out, "%s Resources of a covered kind: %d.%s\n", colours.verdict(report.Status, summary), report.Checked, rest)
	return out.String()
}

// listUnchecked returns how many resources it has listed.
func (report destroyReport) listUnchecked(out *strings.Builder) (resources int) {
	if len(report.UncheckedTypes) == 0 {
		return 0
	}
	fmt.Fprintf(out, "There is no check for the deletes of %s:\n", prose.Count(len(report.UncheckedTypes), "type"))
	for _, each := range report.UncheckedTypes {
		resources += each.Count
		fmt.Fprintf(out, "  %s (%d)\n", safetext.Line(each.Type), each.Count)
	}
	out.WriteString("\n")
	return resources
}

func levelOf(v policy.Violation) string {
	if v.Blocks {
		return string(policy.Mandatory)
	}
	return string(policy.Advisory)
}
