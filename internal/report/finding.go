// Package report holds findings as data, decides which of them are shown, and turns them into text.
// It is the only place that hides secrets and escapes what came from AWS or a program.
package report

import (
	"fmt"
	"strings"
	"text/tabwriter"

	"replaceguard/internal/fate"
	"replaceguard/internal/fix"
	"replaceguard/internal/model"
	"replaceguard/plan"
)

// Finding is one problem: cause, holders, consequence, fix.
type Finding struct {
	// On is the zero Resource for a finding about the whole stack.
	On model.Resource
	// A finding that is sure says "will" and may block; any other says "may" and never does.
	Certainty model.Certainty
	Cause     string
	// Plural ends the cause when a destroy tells several such findings as one. Without it, the finding stands alone.
	Plural string
	Rows   [][]string
	Notes  []string
	// Fixes are alternatives, the best first.
	Fixes []fix.Fix
	// Listing follows the fixes, in full. Brief is the consequence, for a row of a move.
	Listing [][]string
	Brief   string
	// Holders, if any, are listed in place of Rows. They hold the resource of Delete.
	Holders fate.JudgedHolders
	Delete  *fate.Delete

	Impact Impact
	// Topics are the resources whose problem this is. It gives way when findings as strong explain them all.
	Topics []*plan.Change
	// Explains are the resources whose problem this finding and its fixes cover.
	Explains []*plan.Change
	// Fallback marks a problem that another policy is meant to report.
	Fallback bool
}

const mostRows = 12

// Render makes the message. Every piece passes through clean.
func (f Finding) Render(closing string, clean func(string) string) string {
	rows := f.Rows
	for _, hold := range f.Holders[:min(len(f.Holders), mostRows)] {
		rows = append(rows, row(hold))
	}
	lines := append([]string{clean(f.Cause)}, table(rows[:min(len(rows), mostRows)], clean)...)
	if more := len(f.Rows) + len(f.Holders) - mostRows; more > 0 {
		lines = append(lines, fmt.Sprintf("  and %d more", more))
	}
	if f.Delete != nil && f.Delete.HasMoreContents {
		lines = append(lines, "  and perhaps more, which were not listed")
	}
	if doubt := f.Certainty.Doubt; doubt != "" {
		lines = append(lines, clean("This is not certain: "+doubt+"."))
	}
	for _, note := range f.Notes {
		lines = append(lines, clean(note))
	}
	lead := "Fix: "
	for _, alternative := range f.Fixes {
		lines, lead = append(lines, lead+clean(alternative.String())+"."), "Or "
	}
	lines = append(lines, table(f.Listing, clean)...)
	if closing != "" {
		lines = append(lines, clean(closing))
	}
	return strings.Join(lines, "\n")
}

// Remedies returns each fix by itself, with the listing after the one that points to it.
func (f Finding) Remedies(clean func(string) string) (remedies []string) {
	for _, alternative := range f.Fixes {
		lines := []string{clean(alternative.String())}
		if alternative.Has(fix.AliasEach) {
			lines = append(lines, table(f.Listing, clean)...)
		}
		remedies = append(remedies, strings.Join(lines, "\n"))
	}
	return remedies
}

func table(rows [][]string, clean func(string) string) (lines []string) {
	var text strings.Builder
	columns := tabwriter.NewWriter(&text, 0, 0, 3, ' ', tabwriter.DiscardEmptyColumns)
	for _, row := range rows {
		cells := make([]string, len(row))
		for i, cell := range row {
			cells[i] = clean(cell)
		}
		_, _ = fmt.Fprintln(columns, "  "+strings.Join(cells, "\v"))
	}
	_ = columns.Flush()
	for line := range strings.Lines(text.String()) {
		lines = append(lines, strings.TrimRight(line, " \n"))
	}
	return lines
}
