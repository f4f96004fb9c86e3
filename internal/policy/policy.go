// Package policy turns a plan and what AWS says of it into violations.
// Each policy is one value in one file. It words outcomes, and decides none.
package policy

import "replaceguard/internal/report"

// Level is how a policy is enforced.
type Level string

// The levels, spelled as in a pack's configuration.
const (
	Advisory  Level = "advisory"
	Mandatory Level = "mandatory"
	Remediate Level = "remediate"
	Disabled  Level = "disabled"
)

// Severity is how much a violation matters.
type Severity string

// The severities.
const (
	Low    Severity = "low"
	Medium Severity = "medium"
	High   Severity = "high"
)

// Policy is one check, with the text that documents it.
type Policy struct {
	Name        string
	Level       Level
	Severity    Severity
	Description string
	// Why explains the policy in the reference.
	Why         string
	Remediation string

	// check is nil for not-checked, which the guard writes itself.
	check func(*pass) []report.Finding
	needs needs
	// speaksInUpdates is unset for a policy that needs the whole stack.
	speaksInUpdates bool
	// Remediates is set for a policy that can rewrite a resource.
	Remediates bool
}

// needs is a set of the facts that cost a call to AWS.
type needs int

const (
	deletes needs = 1 << iota
	creates
	danglers
)

// All returns the policies in the order in which their violations are listed.
func All() []*Policy {
	return []*Policy{
		nameCollision, silentDelete, deleteBlocked, deleteBeforeReplace, fixedName, pendingDelete,
		slowDelete, danglingReference, rulesRejected, rulesNeverSettle, notChecked,
	}
}
