package main

import (
	"embed"
	"errors"
	"strings"
	"text/template"

	"replaceguard/internal/kinds"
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
	dataPage, dataErr := render("data.md.tmpl", kinds.Catalog().DataStores)
	rejectedPage, rejectedErr := render("rejected.md.tmpl", kinds.Catalog())
	permissionsPage, permissionsErr := render("permissions.md.tmpl", permissionRows())
	iam, iamErr := iamPolicy()
	return map[string]string{
		"docs/policies.md":     policiesPage,
		"docs/kinds.md":        kindsPage,
		"docs/unique-keys.md":  keysPage,
		"docs/data.md":         dataPage,
		"docs/rejected.md":     rejectedPage,
		"docs/permissions.md":  permissionsPage,
		"docs/iam-policy.json": iam,
	}, errors.Join(policiesErr, kindsErr, keysErr, dataErr, rejectedErr, permissionsErr, iamErr)
}

func render[T any](name string, data T) (string, error) {
	parsed, err := template.New(name).Funcs(kindColumns).Funcs(keyColumns).Funcs(dataColumns).Funcs(rejectedColumns).ParseFS(templates, name)
	if err != nil {
		return "", err
	}
	var page strings.Builder
	err = parsed.Execute(&page, data)
	return page.String(), err
}
