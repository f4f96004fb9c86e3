package main

import (
	"encoding/json"
	"strings"

	"replaceguard/awsdeps"
	"replaceguard/internal/prose"
)

type statement struct {
	Sid, Effect string
	Action      []awsdeps.Action
	Resource    string
}

// iamPolicy has a statement for each service, so that an organization can leave one out.
func iamPolicy() (string, error) {
	var statements []statement
	for _, action := range awsdeps.Actions() {
		service, _, _ := strings.Cut(string(action), ":")
		if sid := "Replaceguard" + prose.Capitalize(service); len(statements) == 0 || statements[len(statements)-1].Sid != sid {
			// Most of these actions list a whole region and take no narrower resource.
			statements = append(statements, statement{Sid: sid, Effect: "Allow", Resource: "*"})
		}
		last := &statements[len(statements)-1]
		last.Action = append(last.Action, action)
	}
	document, err := json.MarshalIndent(struct {
		Version   string
		Statement []statement
	}{"2012-10-17", statements}, "", "  ")
	return string(document) + "\n", err
}
