package main

import (
	"embed"
	"errors"
	"maps"
	"os"
	"path/filepath"
	"strings"
	"text/template"

	"replaceguard/internal/kinds"
)

//go:embed *.tmpl policies/*.tmpl
var templates embed.FS

// generatedPages returns each generated file by its path from the repository's root.
func generatedPages() (map[string]string, error) {
	root, err := repositoryRoot()
	if err != nil {
		return nil, err
	}
	pages, err := policyPages(os.DirFS(root))
	if err != nil {
		return nil, err
	}
	policiesPage, policiesErr := render("policies.md.tmpl", newPolicyIndex())
	coveragePage, coverageErr := render("coverage.md.tmpl", coverageTable())
	kindsPage, kindsErr := render("kinds.md.tmpl", kindTables())
	keysPage, keysErr := render("unique-keys.md.tmpl", uniqueKeyTables())
	dataPage, dataErr := render("data.md.tmpl", kinds.Catalog().DataStores)
	rejectedPage, rejectedErr := render("rejected.md.tmpl", kinds.Catalog())
	permissionsPage, permissionsErr := render("permissions.md.tmpl", permissionRows())
	iam, iamErr := iamPolicy()
	maps.Copy(pages, map[string]string{
		"docs/coverage.md":     coveragePage,
		"docs/policies.md":     policiesPage,
		"docs/kinds.md":        kindsPage,
		"docs/unique-keys.md":  keysPage,
		"docs/data.md":         dataPage,
		"docs/rejected.md":     rejectedPage,
		"docs/permissions.md":  permissionsPage,
		"docs/iam-policy.json": iam,
	})
	return pages, errors.Join(policiesErr, coverageErr, kindsErr, keysErr, dataErr, rejectedErr, permissionsErr, iamErr)
}

// repositoryRoot finds the folder that has go.mod, because a test runs in this package's own folder.
func repositoryRoot() (string, error) {
	for _, dir := range []string{".", "../.."} {
		if _, err := os.Stat(filepath.Join(dir, "go.mod")); err == nil {
			return dir, nil
		}
	}
	return "", errors.New("run this from the repository's root")
}

// render fills in a template. The further files, if any, define the blocks that it uses.
func render[T any](name string, data T, further ...string) (string, error) {
	parsed, err := template.New(name).Funcs(kindColumns).Funcs(keyColumns).Funcs(dataColumns).Funcs(rejectedColumns).
		Funcs(policyFuncs).ParseFS(templates, append([]string{name}, further...)...)
	if err != nil {
		return "", err
	}
	var page strings.Builder
	err = parsed.Execute(&page, data)
	return page.String(), err
}
