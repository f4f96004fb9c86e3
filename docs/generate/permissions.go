package main

import (
	"slices"
	"strings"

	"replaceguard/awsdeps"
	"replaceguard/internal/checks"
	"replaceguard/internal/kinds"
)

// permission is one row of the table of IAM actions.
type permission struct {
	Action string
	// NeededBy has each policy with the sorts of resource for which it calls the action.
	NeededBy string
	IsCore   bool
}

func permissionRows() (rows []permission) {
	questions := checks.Questions(kinds.Catalog())
	for _, use := range awsdeps.ActionUses() {
		var policies []string
		nounsOf := map[string][]string{}
		for _, question := range questions {
			policy := question.Policies[0]
			if !slices.Contains(question.Actions, use.Action) || slices.Contains(nounsOf[policy], question.Noun) {
				continue
			}
			if nounsOf[policy] == nil {
				policies = append(policies, policy)
			}
			nounsOf[policy] = append(nounsOf[policy], question.Noun)
		}
		for i, policy := range policies {
			policies[i] = "`" + policy + "`: " + strings.Join(nounsOf[policy], ", ")
		}
		rows = append(rows, permission{use.Action, strings.Join(policies, ". "), use.InFirstPolicy})
	}
	return rows
}
