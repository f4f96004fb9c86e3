package main

import (
	"cmp"
	"slices"
	"strings"

	"replaceguard/internal/checks"
	"replaceguard/internal/kinds"
	"replaceguard/policies"
)

// coveragePage has the table of coverage.md.
type coveragePage struct {
	Columns []coverageColumn
	Rows    []coverageRow
}

type coverageColumn struct {
	*policies.Policy
	// Types counts the rows that have an entry in this column.
	Types int
}

type coverageRow struct {
	Name       string
	OlderNames []string
	Cells      []string
	// AfterHeading is set when the table repeats its heading above this row.
	AfterHeading bool
}

// rowsPerHeading keeps a heading in view for a reader who has jumped to a row with the browser's search.
const rowsPerHeading = 15

func coverageTable() (page coveragePage) {
	catalog := kinds.Catalog()
	types := checks.Types(catalog)
	for _, checked := range types {
		row := coverageRow{Name: programName(checked.Token)}
		for _, token := range checked.OlderTokens {
			row.OlderNames = append(row.OlderNames, programName(token))
		}
		page.Rows = append(page.Rows, row)
	}
	all := checks.All()
	for _, policy := range policies.All() {
		i := slices.IndexFunc(all, func(check checks.Check) bool { return check.Policy == policy.Name })
		if i < 0 {
			// The page describes in its text the policies that apply to any type.
			continue
		}
		column := coverageColumn{Policy: policy}
		for row, checked := range types {
			reach := all[i].For(catalog, checked.Token)
			page.Rows[row].Cells = append(page.Rows[row].Cells, coverageCell(reach, policy.Level))
			if reach != checks.NotChecked {
				column.Types++
			}
		}
		page.Columns = append(page.Columns, column)
	}
	slices.SortFunc(page.Rows, func(a, b coverageRow) int { return cmp.Compare(strings.ToLower(a.Name), strings.ToLower(b.Name)) })
	for row := rowsPerHeading; row < len(page.Rows); row += rowsPerHeading {
		page.Rows[row].AfterHeading = true
	}
	return page
}

// programName returns a type as a TypeScript or Python program has it, such as "aws.ec2.SecurityGroup".
func programName(token string) string { return "aws." + shortName(token) }

// coverageCell says what a policy does about a type at its default level.
func coverageCell(reach checks.Reach, level policies.Level) string {
	switch {
	case reach == checks.NotChecked:
		return ""
	case reach == checks.OnlyWarns:
		return "only warns"
	case level == policies.Mandatory:
		return "blocks"
	}
	return "warns"
}
