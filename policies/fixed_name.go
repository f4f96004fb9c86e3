package policies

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

var fixedName = &policy{
	Policy: Policy{
		Name: "fixed-name", Level: Advisory, Severity: Low,
		Description: "A resource that others hold on to has a name chosen by the program.",
		Why: "A fixed name makes the provider delete before it replaces, which fails once the resource is in use. " +
			"It is cheapest to change before the resource exists, so this is raised when one is created or replaced. " +
			"An audit, or `includeUnchanged`, lists the rest. " +
			"For a kind whose [name is ordinary](kinds.md#names), it is raised only when the stack has a holder that would wait.",
		Remediation: "Remove `name` so that Pulumi generates one, or use `namePrefix`. " +
			"Removing it from a resource that exists changes nothing in AWS: the name stays, and counts as generated from then on.",
	},
	requires:      []requirement{conflicts},
	runsInUpdates: true,
	check: func(p *pass) (findings []report.Finding) {
		everywhere := p.Mode == plan.Auditing || p.includeUnchanged
		awaited := sync.OnceValue(func() map[*plan.Change]bool { return fate.HeldIfDeletedFirst(p.Stack) })
		for _, r := range p.subjects {
			guessed := p.Mode == plan.Auditing && r.Kind() != nil && seemsChosen(r)
			if r.Kind() == nil || !r.HasFixedName() && !guessed || !r.Creates() && !everywhere {
				continue
			}
			// An update has yet to see the holders.
			if r.Decl.Delete.NameIsOrdinary && (p.Mode == plan.Updating || !awaited()[r.Change]) {
				continue
			}
			// What uses such a group cannot follow it to a generated name, or to any other.
			if r.Kind().WhyHoldersCannotMove != "" && r.Op == plan.Replace {
				continue
			}
			// Without the state, an update cannot tell what it creates.
			if p.Mode == plan.Updating && p.Blind && !everywhere {
				continue
			}
			// A name that exists may be that of an import, which a preview lets through.
			mayBeImport := p.MayBeImport(r) && r.Op == plan.Create && conflicts.of(p).collides[r.Change]
			steps := advice.GeneratedName(r)
			if r.Predictable {
				steps = slices.Insert(steps, 0, fix.Autonaming.With(r.Type))
			}
			certainty := model.Certain.If(r.Doubt == "" && !mayBeImport || everywhere)
			if guessed {
				certainty = model.Unsure("after a refresh, the state no longer says whether the program chose the name")
			}
			findings = append(findings, report.Finding{
				On: r, Certainty: certainty, Impact: report.Hint, Topics: []*plan.Change{r.Change},
				Cause: fmt.Sprintf(`%s has the fixed name "%s".`, prose.Capitalize(r.Label()), r.Inputs().Get(r.NameProperty()).Display()),
				Notes: []string{"A change that replaces it will delete it first or collide with that name, and fails while anything uses it."},
				Fixes: []fix.Fix{steps},
			})
		}
		return findings
	},
}

// seemsChosen judges a name by its looks, in a state that does not say which inputs the provider filled in.
func seemsChosen(r model.Resource) bool {
	if r.Traits == nil || !r.Traits.Named || r.Goal == nil || r.Goal.Defaults != nil {
		return false
	}
	name := r.Inputs().Get(r.NameProperty())
	return !name.Absent() && !r.LooksGenerated(name.Text()) && r.Inputs().Get(r.NameProperty()+"Prefix").Text() == ""
}
