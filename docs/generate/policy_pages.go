package main

import (
	"fmt"
	"io/fs"
	"regexp"
	"slices"
	"strings"
	"text/template"

	"replaceguard/internal/checks"
	"replaceguard/internal/kinds"
	"replaceguard/policies"
)

// policyIndex has what policies.md shows.
type policyIndex struct {
	Policies []*policies.Policy
	// PackSettings are the settings that hold for the whole pack, whichever policy they are written under.
	PackSettings []policies.Setting
	// OwnSettings are those that only one policy takes.
	OwnSettings []policies.Setting
}

func newPolicyIndex() policyIndex {
	index := policyIndex{Policies: policies.All()}
	for _, setting := range policies.Settings {
		switch {
		case setting.Only != "":
			index.OwnSettings = append(index.OwnSettings, setting)
		case setting.Key != "ignore":
			// The table's heading says this once for all of its rows.
			setting.Description = strings.TrimSuffix(setting.Description, " Applies to the whole pack.")
			index.PackSettings = append(index.PackSettings, setting)
		}
	}
	return index
}

// policyPage has what the page of one policy shows.
type policyPage struct {
	*policies.Policy
	Example *example
	// Settings are those that only this policy takes.
	Settings []policies.Setting
}

// policyPages returns the page of each policy by its path. policy.md.tmpl has the layout that all pages share, and a
// file in the folder policies has the text around one policy's example.
func policyPages(repository fs.FS) (map[string]string, error) {
	pages := map[string]string{}
	for _, policy := range policies.All() {
		example, err := loadExample(repository, policy.Name)
		if err != nil {
			return nil, err
		}
		isOfAnother := func(setting policies.Setting) bool { return setting.Only != policy.Name }
		page := policyPage{policy, example, slices.DeleteFunc(slices.Clone(policies.Settings), isOfAnother)}
		text, err := render("policy.md.tmpl", page, "policies/"+policy.Name+".md.tmpl")
		if err != nil {
			return nil, fmt.Errorf("the page of %s: %w", policy.Name, err)
		}
		pages["docs/policies/"+policy.Name+".md"] = text
	}
	return pages, nil
}

// CheckedTypes counts the types that the policy covers. It returns 0 for a policy that applies to any type.
func (p policyPage) CheckedTypes() (count int) {
	for _, checked := range checks.Types(kinds.Catalog()) {
		if slices.Contains(checks.Of(kinds.Catalog(), checked.Token), p.Name) {
			count++
		}
	}
	return count
}

// LeavesUndefined reports whether the descriptions from the code use a word without defining it, so that the page must.
func (p policyPage) LeavesUndefined(word string) bool {
	text := strings.ToLower(p.Why + " " + p.Remediation)
	return regexp.MustCompile(`\b`+word+`s?\b`).MatchString(text) && !strings.Contains(text, "a "+word+" is ")
}

var linkToPage = regexp.MustCompile(`\]\(([\w./-]+[#)])`)

// policyFuncs has fromSubfolder, which adjusts the links of a text that was written for a page in docs itself.
var policyFuncs = template.FuncMap{
	"fromSubfolder": func(text string) string { return linkToPage.ReplaceAllString(text, "](../$1") },
}
