package main

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"text/template"
	"time"

	"replaceguard/internal/kinds"
	"replaceguard/internal/model"
	"replaceguard/internal/props"
	"replaceguard/internal/prose"
	"replaceguard/plan"
)

// kindGroup is one table of kinds.md. It has the kinds with the same model.Refusal.
type kindGroup struct {
	Title string
	Types []*model.Type
}

type kindsPage struct {
	All    []*model.Type
	Groups []kindGroup
}

func kindTables() kindsPage {
	page := kindsPage{
		All: kinds.Catalog().KindTypes,
		Groups: []kindGroup{
			model.InUse:     {Title: "Held"},
			model.NotEmpty:  {Title: "Not empty"},
			model.Protected: {Title: "Protected"},
		},
	}
	for _, t := range page.All {
		group := &page.Groups[t.Delete.Kind.Refusal]
		group.Types = append(group.Types, t)
	}
	return page
}

// kindColumns are the functions with which kinds.md.tmpl fills the cells of a table.
var kindColumns = template.FuncMap{"replacing": replacing, "retry": retry, "forceOptions": forceOptions, "errors": errorCodes}

func codeList(names []string) string { return strings.Join(prose.Wrapped("`", names), ", ") }

// replacing lists the inputs that force a replacement.
func replacing(traits *plan.Traits) string {
	var names []string
	for _, property := range traits.Replacing {
		// An IAM user's name is among the traits because Pulumi generates it, but a new name replaces nothing.
		isName := property.Name == "name" || property.Default == props.Generated
		isRenamedInPlace := isName && property.OnlyWhenKnown
		if !isRenamedInPlace {
			names = append(names, property.Name)
		}
	}
	return cmp.Or(codeList(names), "nothing")
}

func retry(limit time.Duration) string {
	if limit == 0 {
		return "at once"
	}
	return fmt.Sprintf("after %.0f min", limit.Minutes())
}

func forceOptions(deletion *model.ProviderDelete) string {
	var properties []string
	for _, option := range deletion.ForceOptions {
		properties = append(properties, option.Property)
	}
	return codeList(properties)
}

// errorCodes lists the errors with which a delete can fail.
func errorCodes(deletion *model.ProviderDelete) string {
	codes := []string{deletion.Kind.ErrorCode}
	for _, lock := range deletion.Locks {
		if !slices.Contains(codes, lock.Error) {
			codes = append(codes, lock.Error)
		}
	}
	return codeList(codes)
}
