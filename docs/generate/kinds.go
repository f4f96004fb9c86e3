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

type kindGroup struct {
	Title string
	Types []*model.Type
}

type kindsPage struct {
	All    []*model.Type
	Groups []kindGroup
}

func kindTables() kindsPage {
	page := kindsPage{All: kinds.Catalog().KindTypes, Groups: []kindGroup{model.InUse: {Title: "Held"}, model.NotEmpty: {Title: "Not empty"}, model.Protected: {Title: "Protected"}}}
	for _, t := range page.All {
		group := &page.Groups[t.Delete.Kind.Refusal]
		group.Types = append(group.Types, t)
	}
	return page
}

var kindColumns = template.FuncMap{"replacing": replacing, "retry": retry, "clearedBy": clearedBy, "errors": errorCodes}

func codeList(names []string) string { return strings.Join(prose.Wrapped("`", names), ", ") }

func replacing(traits *plan.Traits) string {
	var names []string
	for _, property := range traits.Replacing {
		// Such a name is listed only because the provider generates it.
		if isName := property.Name == "name" || property.Default == props.Generated; !isName || !property.OnlyWhenKnown {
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

func clearedBy(binding *model.ProviderDelete) string {
	var properties []string
	for _, clearing := range binding.ForceOptions {
		properties = append(properties, clearing.Property)
	}
	return codeList(properties)
}

func errorCodes(binding *model.ProviderDelete) string {
	codes := []string{binding.Kind.ErrorCode}
	for _, lock := range binding.Locks {
		if !slices.Contains(codes, lock.Error) {
			codes = append(codes, lock.Error)
		}
	}
	return codeList(codes)
}
