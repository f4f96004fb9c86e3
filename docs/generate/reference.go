package main

import (
	_ "embed"
	"encoding/json"
	"fmt"
	"strings"
	"text/template"
	"time"

	"replaceguard/internal/awsread"
	"replaceguard/plan"
	"replaceguard/policies"
)

//go:embed policies.md.tmpl
var policiesTemplate string

// generatedPages returns each generated file by its path from the repository's root.
func generatedPages() (map[string]string, error) {
	page, err := policiesPage()
	if err != nil {
		return nil, err
	}
	iam, err := iamPolicy()
	return map[string]string{"docs/policies.md": page, "docs/iam-policy.json": iam}, err
}

func policiesPage() (string, error) {
	parsed, err := template.New("policies").Funcs(template.FuncMap{"replacing": replacing, "retry": retry}).Parse(policiesTemplate)
	if err != nil {
		return "", err
	}
	var page strings.Builder
	err = parsed.Execute(&page, struct {
		Policies []*policies.Policy
		Kinds    []*policies.Kind
		Settings []policies.Setting
	}{policies.All(), policies.Kinds(), policies.Settings})
	return page.String(), err
}

func replacing(traits plan.Traits) string {
	var names []string
	for _, property := range traits.Replacing {
		names = append(names, "`"+property.Name+"`")
	}
	return strings.Join(names, ", ")
}

func retry(limit time.Duration) string {
	if limit == 0 {
		return "at once"
	}
	return fmt.Sprintf("after %.0f min", limit.Minutes())
}

func iamPolicy() (string, error) {
	type statement struct {
		Sid, Effect string
		Action      []awsread.Action
		Resource    string
	}
	// Most of these actions list a whole region and take no narrower resource.
	document, err := json.MarshalIndent(struct {
		Version   string
		Statement []statement
	}{"2012-10-17", []statement{{"Replaceguard", "Allow", awsread.Actions(), "*"}}}, "", "  ")
	return string(document) + "\n", err
}
