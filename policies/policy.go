// Package policies has the pack's policies, their configuration, and the Guard that runs them.
//
// Take a preview that replaces a security group which a load balancer still uses. The analyzer hands the plan to
// [Guard.Judge]. The policy in delete_blocked.go requires the fact `deletes`, so the guard asks AWS what holds each
// resource that the plan deletes, once for all policies. The policy then turns the refused delete into a finding.
// The guard applies the configured level and the ignore lists to the finding, and returns it as a [Violation].
//
// Each policy is one value in a file of its own, and is listed in allPolicies. A policy only words what its facts say.
// It cannot call AWS, and it sees neither its own level nor the other policies.
package policies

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

// Policy describes one check, as Pulumi and the reference show it.
type Policy struct {
	Name string
	// Level is the default level, which the configuration can change.
	Level       Level
	Severity    Severity
	Description string
	// Why explains the policy in the reference.
	Why         string
	Remediation string
	// Remediates is set for a policy that can rewrite a resource.
	Remediates bool
}

// policy is a description together with the code of the check.
type policy struct {
	Policy
	// requires lists the facts that check reads. The guard fetches them before it calls check.
	requires []requirement
	// check is nil for not-checked, whose finding the guard writes itself.
	check func(*pass) []report.Finding
	// runsInUpdates is set for a policy that can judge one resource at a time, which is all that a running update shows.
	runsInUpdates bool
	// approvable is set for a policy whose blocks a one-time approval lets through.
	approvable bool
}

// allPolicies returns the policies in the order in which their violations are listed.
func allPolicies() []*policy {
	return []*policy{
		nameCollision, silentDelete, deleteBlocked, updateRejected, dataLoss, changeDenied, deleteBeforeReplace, fixedName,
		pendingDelete, slowDelete, danglingReference, rulesRejected, rulesNeverSettle, notChecked,
	}
}

// All returns the policies in the order in which their violations are listed.
func All() []*Policy {
	var descriptions []*Policy
	for _, p := range allPolicies() {
		descriptions = append(descriptions, &p.Policy)
	}
	return descriptions
}
