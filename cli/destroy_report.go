package cli

import (
	"fmt"
	"strings"

	"replaceguard/internal/model"
	"replaceguard/internal/prose"
	"replaceguard/internal/results"
	"replaceguard/internal/safetext"
	"replaceguard/policies"
)

type destroyReport struct {
	results.Report
	// told has a holder of many resources once.
	told []results.Finding
}

func newDestroyReport(each, merged []policies.Violation, coverage model.Coverage) destroyReport {
	report := destroyReport{Report: results.New(each, coverage)}
	for _, violation := range merged {
		report.told = append(report.told, results.NewFinding(violation))
	}
	return report
}

func (report destroyReport) markdown(stack string) string {
	return results.Heading("destroy", stack) + report.Verdict() + results.Listing(report.told)
}

func (report destroyReport) text(colours palette) string {
	var out strings.Builder
	for _, v := range report.told {
		tone := results.NotChecked
		if v.Level == policies.Mandatory {
			tone = results.Blocked
		}
		fmt.Fprintf(&out, "%s\n%s\n\n", colours.verdict(tone, "["+string(v.Level)+"] "+v.Policy), v.Message)
	}
	unchecked := report.listUnchecked(&out)
	summary := map[results.Status]string{
		results.Clear:      "Nothing blocks the destroy.",
		results.Blocked:    "The destroy is blocked.",
		results.NotChecked: "The destroy is not known to be clear.",
	}[report.Status]
	if report.Status == results.Clear && len(report.Findings) > 0 {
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
