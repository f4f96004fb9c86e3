package policies

import (
	"fmt"

	"replaceguard/plan"
)

var fixedName = &Policy{
	Name: "fixed-name", Level: Advisory, Severity: Low,
	Description: "A resource that others hold on to has a name chosen by the program.",
	Why: "A fixed name makes the provider delete before it replaces, which fails once the resource is in use. " +
		"It is cheapest to change before the resource exists, so this is raised when one is created or replaced. " +
		"An audit, or `includeUnchanged`, lists the rest.",
	Remediation: "Remove `name` so that Pulumi generates one, or use `namePrefix`. On an existing resource this is itself a replacement, which creates first.",
	check: func(r *review) (findings []finding) {
		everywhere := r.plan.Mode == plan.Auditing || r.config.includeUnchanged
		for _, change := range r.changes {
			kind := kindOf(change)
			if kind == nil || r.claimed[change] || !change.HasFixedName() || !change.Creates() && !everywhere {
				continue
			}
			// Only a new name replaces such a group, and for one that exists there is no safe way to drop it.
			if kind.immovable != "" && change.Op != plan.Create {
				continue
			}
			found := finding{
				change: change, certain: true, fixes: []string{kind.generatedName(change)},
				cause: fmt.Sprintf(`%s has the fixed name "%s".`, capitalize(label(change)), change.Inputs().Get("name").Display()),
				notes: []string{"A change that replaces it will delete it first or collide with that name, and fails while anything uses it."},
			}
			if change.Predictable {
				found.fixes = []string{together([]string{fixAutonaming.with(change.Type), found.fixes[0]})}
			}
			findings = append(findings, found)
		}
		return findings
	},
}
