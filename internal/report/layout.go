package report

import (
	"cmp"
	"fmt"
	"strings"
	"text/tabwriter"

	"replaceguard/internal/fix"
	"replaceguard/internal/model"
)

// mostRows is how many rows of a table a message shows before it counts the rest.
const mostRows = 12

// message lays out the whole finding. The rows are fit to show already, and every other piece passes through hide.
func (f Finding) message(rows [][]string, closing []string, hide func(string) string) string {
	lines := []string{hide(f.Cause)}
	shown := min(len(rows), cmp.Or(f.MostRows, mostRows))
	lines = append(lines, table(rows[:shown])...)
	if shown < len(rows) {
		lines = append(lines, fmt.Sprintf("  and %d more", len(rows)-shown))
	}
	if f.Delete != nil && f.Delete.HasMoreContents {
		lines = append(lines, "  and perhaps more, which were not listed")
	}
	if f.Certainty.Doubt != "" {
		lines = append(lines, hide("This is not certain: "+f.Certainty.Doubt+"."))
	}
	lines = append(lines, each(f.Notes, hide)...)
	lead := "Fix: "
	for _, alternative := range f.Fixes {
		lines = append(lines, lead+fixText(alternative, hide)+".")
		lead = "Or "
	}
	lines = append(lines, f.listing(hide)...)
	lines = append(lines, each(closing, hide)...)
	return strings.Join(lines, "\n")
}

func fixText(steps fix.Fix, hide func(string) string) string {
	return strings.Join(each(steps.Lines(), hide), "\n")
}

// fixTexts returns each fix by itself. A fix that refers to the listing gets a copy of it.
func (f Finding) fixTexts(hide func(string) string) (texts []string) {
	for _, alternative := range f.Fixes {
		lines := []string{fixText(alternative, hide)}
		if alternative.Has(fix.AliasEach) {
			lines = append(lines, f.listing(hide)...)
		}
		texts = append(texts, strings.Join(lines, "\n"))
	}
	return texts
}

func (f Finding) listing(hide func(string) string) []string {
	var rows [][]string
	for _, row := range f.Listing {
		rows = append(rows, each(row, hide))
	}
	return table(rows)
}

// headline says what will happen. It follows the whole message in an update's log, so it does not repeat the cause.
func (f Finding) headline() string {
	subject := "The stack"
	if f.On.Exists() {
		subject = f.On.Quoted()
	}
	switch {
	case len(f.Holders) == 0 && f.Brief != "":
		return subject + " " + f.Brief + "."
	case len(f.Holders) == 0 && f.Impact == Loss:
		return subject + " " + f.Certainty.Modal() + " lose data."
	case len(f.Holders) == 0:
		return subject + " " + f.Certainty.Modal() + " fail the update."
	case f.Delete.Kind().Refusal == model.InUse:
		return "The delete may hang on " + f.Holders.Titles() + "."
	}
	return "The delete may fail on " + f.Holders.Titles() + "."
}

// table returns the rows as indented lines with aligned columns.
func table(rows [][]string) (lines []string) {
	if len(rows) == 0 {
		return nil
	}
	var text strings.Builder
	columns := tabwriter.NewWriter(&text, 0, 0, 3, ' ', tabwriter.DiscardEmptyColumns)
	for _, row := range rows {
		_, _ = fmt.Fprintln(columns, "  "+strings.Join(row, "\v"))
	}
	_ = columns.Flush()
	for line := range strings.Lines(text.String()) {
		lines = append(lines, strings.TrimRight(line, " \n"))
	}
	return lines
}
