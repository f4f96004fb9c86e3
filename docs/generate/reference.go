package main

import (
	"embed"
	"errors"
	"strings"
	"text/template"

	"replaceguard/policies"
)

//go:embed *.tmpl
var templates embed.FS

// generatedPages returns each generated file by its path from the repository's root.
func generatedPages() (map[string]string, error) {
	policiesPage, policiesErr := render("policies.md.tmpl", struct {
		Policies []*policies.Policy
		Settings []policies.Setting
	}{policies.All(), policies.Settings})
	kindsPage, kindsErr := render("kinds.md.tmpl", kindTables())
	keysPage, keysErr := render("unique-keys.md.tmpl", uniqueKeyTables())
	iam, iamErr := iamPolicy()
	return map[string]string{
		"docs/policies.md":     policiesPage,
		"docs/kinds.md":        kindsPage,
		"docs/unique-keys.md":  keysPage,
		"docs/iam-policy.json": iam,
	}, errors.Join(policiesErr, kindsErr, keysErr, iamErr)
}

func render[T any](name string, data T) (string, error) {
	parsed, err := template.New(name).Funcs(kindColumns).Funcs(keyColumns).ParseFS(templates, name)
	if err != nil {
		return "", err
	}
	var page strings.Builder
	err = parsed.Execute(&page, data)
	return page.String(), err
}
