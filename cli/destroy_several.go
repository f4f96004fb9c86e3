package cli

import (
	"fmt"
	"strings"

	"replaceguard/internal/prose"
	"replaceguard/internal/results"
	"replaceguard/internal/safetext"
)

// This file has the output of destroy-check for several stacks.

func joinDestroyReports(reports []destroyReport) results.Report {
	var each []results.Report
	for _, report := range reports {
		each = append(each, report.Report)
	}
	return results.Join(each)
}

// textOfSeveral prints each stack's report under its name, and ends with one line for each stack.
func textOfSeveral(reports []destroyReport, colours palette) string {
	var out strings.Builder
	var rows [][]string
	for _, report := range reports {
		name := safetext.Line(report.name)
		if report.err == nil {
			fmt.Fprintf(&out, "%s\n\n%s\n", stackHeading(name), report.text(colours))
		}
		rows = append(rows, []string{name, colours.verdict(report.Status, string(report.Status)), report.brief()})
	}
	out.WriteString("Stacks:\n")
	writeTable(&out, rows)
	return out.String()
}

func stackHeading(name string) string { return "=== Stack " + name + " ===" }

// brief sums up a report for its line at the end.
func (report destroyReport) brief() string {
	if report.err != nil {
		return report.Error
	}
	var parts []string
	if len(report.Findings) > 0 {
		parts = append(parts, prose.Count(len(report.Findings), "finding"))
	}
	if len(report.WillBeLost) > 0 {
		parts = append(parts, "loses the data of "+prose.Count(len(report.WillBeLost), "resource"))
	}
	unchecked := 0
	for _, each := range report.UncheckedTypes {
		unchecked += each.Count
	}
	if unchecked > 0 {
		parts = append(parts, "no check for "+prose.Count(unchecked, "resource"))
	}
	if report.Plan != nil {
		parts = append(parts, "a plan of "+prose.Count(len(report.Plan.Steps), "step"))
	}
	return strings.Join(parts, "; ")
}
