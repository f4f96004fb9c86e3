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

// iamPolicy returns the IAM policy that the lookups need. It has a statement for each service, so that an organization
// can leave a service out.
func iamPolicy() (string, error) {
	var statements []statement
	for _, action := range awsdeps.Actions() {
		service, _, _ := strings.Cut(string(action), ":")
		sid := "Replaceguard" + prose.Capitalize(service)
		if len(statements) == 0 || statements[len(statements)-1].Sid != sid {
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
