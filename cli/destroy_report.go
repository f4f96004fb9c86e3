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

type destroyReport struct {
	results.Report
	// merged has the findings as people read them: a holder of many resources is named once.
	merged []results.Finding
}

func newDestroyReport(each, merged []policies.Violation, coverage model.Coverage) destroyReport {
	report := destroyReport{Report: results.New(each, coverage)}
	isListed := map[plan.URN]bool{}
	for _, lost := range coverage.Lost {
		isListed[lost.URN] = true
	}
	for _, violation := range merged {
		// A destroy is meant to delete data, so the list at the end says enough about a loss that does not block.
		if violation.Policy.Name != "data-loss" || violation.Blocks || !isListed[violation.URN] {
			report.merged = append(report.merged, results.NewFinding(violation))
		}
	}
	return report
}

func (report destroyReport) markdown(stack string) string {
	return results.Heading("destroy", stack) + report.Verdict() + results.Listing(report.merged) +
		results.Block(report.closingLists())
}

// closingLists returns "Will be lost" and "Left in AWS", or "" if the stack has nothing for either.
func (report destroyReport) closingLists() string {
	if len(report.WillBeLost)+len(report.LeftInAWS) == 0 {
		return ""
	}
	list := func(heading string, remarks []results.Remark) string {
		lines := []string{"\n" + heading + ":"}
		for _, remark := range remarks {
			lines = append(lines, remark.Resource+": "+remark.What)
		}
		if len(remarks) == 0 {
			lines = append(lines, "nothing that the pack knows of")
		}
		return strings.Join(lines, "\n  ") + "\n"
	}
	return list("Will be lost", report.WillBeLost) + list("Left in AWS", report.LeftInAWS)
}

func (report destroyReport) text(colours palette) string {
	var out strings.Builder
	for _, finding := range report.merged {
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
	out.WriteString("\n" + report.closingLists())
	return out.String()
}

// summary takes the number of resources whose type has no check.
func (report destroyReport) summary(unchecked int) string {
	switch {
	case report.Status == results.Blocked:
		return "The destroy is blocked."
	case report.Status != results.Clear:
		return "The destroy is not known to be clear."
	case len(report.merged) > 0:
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
