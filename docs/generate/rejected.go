package main

import (
	"slices"
	"strings"
	"text/template"

	"replaceguard/internal/model"
	"replaceguard/internal/prose"
)

// rejectedColumns are the functions with which rejected.md.tmpl fills the cells of its tables.
var rejectedColumns = template.FuncMap{
	"number":    prose.Number,
	"countedIn": countedIn,
	"shortName": shortName,
}

// shortName returns a type as people write it in a program, such as "iam.Role".
func shortName(token string) string {
	return strings.ReplaceAll(strings.TrimPrefix(model.ShortToken(token), "aws:"), ":", ".")
}

// countedIn lists the types whose inputs the pack reads for a limit.
func countedIn(limit *model.Limit) string {
	var names []string
	for _, contributor := range limit.Contributors {
		for _, token := range contributor.Tokens {
			if contributor.Uses != nil {
				names = append(names, shortName(token))
			}
		}
	}
	slices.Sort(names)
	return codeList(names)
}
