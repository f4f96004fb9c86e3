package main

import (
	"strings"

	"replaceguard/internal/kinds"
	"replaceguard/internal/model"
)

type identitiesPage struct {
	Refused, Accepted []*model.UniqueKey
	Claims            []*model.Type
}

func identityTables() (page identitiesPage) {
	for _, row := range kinds.Catalog().UniqueKeys {
		if row.Error != "" && row.Settings == nil {
			page.Refused = append(page.Refused, row)
		} else {
			page.Accepted = append(page.Accepted, row)
		}
	}
	for _, t := range kinds.Catalog().KindTypes {
		if t.Delete.Kind.Claim != nil {
			page.Claims = append(page.Claims, t)
		}
	}
	return page
}

func keyColumn(row *model.UniqueKey) string {
	var names []string
	for _, part := range row.Parts {
		names = append(names, part.Name)
	}
	return codeList(names) + map[model.Extent]string{model.InRegion: ", in a region", model.InAccount: ", in an account"}[row.Scope]
}

func remarks(row *model.UniqueKey) string {
	var all []string
	for _, remark := range []struct {
		applies bool
		text    string
	}{
		{row.Unconfirmed, "Only warns."},
		{row.Probe != nil, "Asks AWS."},
		{row.Settings != nil, "With other settings it fails, with `" + row.Error + "`."},
		{row.Overwrite != "", "With `" + row.Overwrite + "` it succeeds."},
		{row.Window != "", "A deleted one keeps its name, unless `" + row.Window + "` was 0."},
	} {
		if remark.applies {
			all = append(all, remark.text)
		}
	}
	return strings.Join(all, " ")
}
