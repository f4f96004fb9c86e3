package policy

import (
	"fmt"
	"slices"
	"sync"

	"replaceguard/internal/advice"
	"replaceguard/internal/fate"
	"replaceguard/internal/fix"
	"replaceguard/internal/model"
	"replaceguard/internal/prose"
	"replaceguard/internal/report"
	"replaceguard/plan"
)

var fixedName = &Policy{
	Name: "fixed-name", Level: Advisory, Severity: Low,
	Description: "A resource that others hold on to has a name chosen by the program.",
	Why: "A fixed name makes the provider delete before it replaces, which fails once the resource is in use. " +
		"It is cheapest to change before the resource exists, so this is raised when one is created or replaced. " +
		"An audit, or `includeUnchanged`, lists the rest. " +
		"For a kind whose [name is ordinary](kinds.md#names), it is raised only when the stack has a holder that would wait.",
	Remediation:     "Remove `name` so that Pulumi generates one, or use `namePrefix`. On an existing resource this is itself a replacement, which creates first.",
	speaksInUpdates: true,
	check: func(p *pass) (findings []report.Finding) {
		everywhere := p.Mode == plan.Auditing || p.includeUnchanged
		awaited := sync.OnceValue(func() map[*plan.Change]bool { return fate.Awaited(p.Stack) })
		for _, r := range p.subjects {
			if r.Kind() == nil || !r.HasFixedName() || !r.Creates() && !everywhere {
				continue
			}
			// An update has yet to see the holders.
			if r.Decl.Binding.NameIsOrdinary && (p.Mode == plan.Updating || !awaited()[r.Change]) {
				continue
			}
			// Only a new name replaces such a group, and for one that exists there is no safe way to drop it.
			if r.Kind().Immovable != "" && r.Op != plan.Create {
				continue
			}
			// Without the state, an update cannot tell what it creates.
			if p.Mode == plan.Updating && p.Blind && !everywhere {
				continue
			}
			// A name that exists may be that of an import, which a preview lets through.
			mayBeImport := p.MayBeImport(r) && r.Op == plan.Create && p.collides[r.Change]
			steps := advice.GeneratedName(r)
			if r.Predictable {
				steps = slices.Insert(steps, 0, fix.Autonaming.With(r.Type))
			}
			findings = append(findings, report.Finding{
				On: r, Certainty: model.Certain.If(r.Doubt == "" && !mayBeImport || everywhere), Stakes: report.Hint, Topics: []*plan.Change{r.Change},
				Cause: fmt.Sprintf(`%s has the fixed name "%s".`, prose.Capitalize(r.Label()), r.Inputs().Get(r.NameProperty()).Display()),
				Notes: []string{"A change that replaces it will delete it first or collide with that name, and fails while anything uses it."},
				Fixes: []fix.Fix{steps},
			})
		}
		return findings
	},
}
