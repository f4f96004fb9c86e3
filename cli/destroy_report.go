package cli

import (
	"fmt"
	"strings"

	"replaceguard/internal/model"
	"replaceguard/internal/prose"
	"replaceguard/internal/results"
	"replaceguard/internal/safetext"
	"replaceguard/plan"
	"replaceguard/policies"
)

// destroyReport is the result for one stack.
type destroyReport struct {
	results.Report
	// name is the stack's as the user or `pulumi stack ls` gave it, perhaps with its organization.
	name string
	// err says why the state could not be read.
	err error
}

// newDestroyReport takes what JudgeDestroy returns. People are shown the merged violations, which name a holder of many
// resources once.
func newDestroyReport(subject results.Subject, each, merged []policies.Violation, coverage model.Coverage) destroyReport {
	report := destroyReport{Report: results.New(subject, each, coverage)}
	isListed := map[plan.URN]bool{}
	for _, lost := range coverage.Lost {
		isListed[lost.URN] = true
	}
	report.Shown = nil
	for _, violation := range merged {
		// A destroy is meant to delete data, so the list at the end says enough about a loss that does not block.
		if violation.Policy.Name != "data-loss" || violation.Blocks || !isListed[violation.URN] {
			report.Shown = append(report.Shown, results.NewFinding(violation))
		}
	}
	return report
}

func (report destroyReport) text(colours palette) string {
	var out strings.Builder
	for _, finding := range report.Shown {
		tone := results.NotChecked
		if finding.Level == policies.Mandatory {
			tone = results.Blocked
		}
		heading := "[" + string(finding.Level) + "] " + finding.Policy
		fmt.Fprintf(&out, "%s\n%s\n\n", colours.verdict(tone, heading), finding.Message)
	}
	unchecked := report.listUnchecked(&out)
	summary := colours.verdict(report.Status, report.summary(unchecked))
	fmt.Fprintf(&out, "%s Resources of a covered kind: %d.", summary, report.Checked)
	if unchecked > 0 {
		fmt.Fprintf(&out, " Of other types: %d.", unchecked)
	}
	out.WriteString("\n" + report.ClosingLists())
	writePlan(&out, report.Plan, colours)
	return out.String()
}

// summary takes the number of resources whose type has no check.
func (report destroyReport) summary(unchecked int) string {
	switch {
	case report.Status == results.Blocked:
		return "The destroy is blocked."
	case report.Status != results.Clear:
		return "The destroy is not known to be clear."
	case len(report.Shown) > 0:
		return "Only warnings, under this configuration."
	case unchecked > 0:
		return "Nothing blocks the destroy of the rest."
	}
	return "Nothing blocks the destroy."
}

// listUnchecked writes the types that have no check, and returns how many resources have those types.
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
