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

// fixedName matches a new security group with `name: web`. It skips a group that the update does not create or replace,
// because removing the name then is a chore with no urgency, and an audit lists those.
var fixedName = &policy{
	Policy: Policy{
		Name: "fixed-name", Level: Advisory, Severity: Low,
		Description: "The program chooses a resource's name, so a later replacement will delete it first, and fail if it is in use.",
		Why: "A fixed name makes the provider delete before it replaces, which fails once the resource is in use. " +
			"It is cheapest to change before the resource exists, so this is raised when one is created or replaced. " +
			"An audit, or `includeUnchanged`, lists the rest. " +
			"Buckets, roles and some others [usually have a chosen name](kinds.md#names), so they are reported only if " +
			"another resource of the stack would block their replacement.",
		Remediation: "Remove `name` so that Pulumi generates one, or use `namePrefix`. " +
			"Removing it from a resource that exists changes nothing in AWS: the name stays, and counts as generated from then on.",
	},
	requires:      []requirement{possibleImports},
	runsInUpdates: true,
	check: func(p *pass) (findings []report.Finding) {
		includesUnchanged := p.Mode == plan.Auditing || p.includeUnchanged
		awaited := sync.OnceValue(func() map[*plan.Change]bool { return fate.HeldIfDeletedFirst(p.Stack) })
		for _, r := range p.subjects {
			if r.Kind() == nil || !r.Creates() && !includesUnchanged {
				continue
			}
			isGuess := p.Mode == plan.Auditing && seemsChosen(r)
			switch {
			case !r.HasFixedName() && !isGuess:
				continue
			case r.Decl.Delete.NameIsOrdinary && (p.Mode == plan.Updating || !awaited()[r.Change]):
				// A bucket's fixed name matters only if a holder would wait for the new bucket. An update has yet to see the holders.
				continue
			case r.Kind().WhyHoldersCannotMove != "" && r.Op == plan.Replace:
				// A database cannot follow its subnet group to a generated name, or to any other.
				continue
			case p.Mode == plan.Updating && p.Blind && !includesUnchanged:
				// Without the state, an update cannot tell what it creates.
				continue
			}
			// A preview lets an import through, so an update must not stop what may be one.
			isSurelyCreated := r.Doubt == "" && !possibleImports.of(p)[r.Change]
			certainty := model.Certain.If(isSurelyCreated || includesUnchanged)
			if isGuess {
				certainty = model.Unsure("after a refresh, the state no longer says whether the program chose the name")
			}
			findings = append(findings, hasFixedName(r, certainty))
		}
		return findings
	},
}

func hasFixedName(r model.Resource, certainty model.Certainty) report.Finding {
	steps := advice.GeneratedName(r)
	if r.Predictable {
		steps = slices.Insert(steps, 0, fix.Autonaming.With(r.Type))
	}
	return report.Finding{
		On: r, Certainty: certainty, Impact: report.Hint, Topics: []*plan.Change{r.Change},
		Cause: fmt.Sprintf(`%s has the fixed name "%s".`, prose.Capitalize(r.Label()), r.Inputs().Get(r.NameProperty()).Display()),
		Notes: []string{"A change that replaces it will delete it first or collide with that name, and fails while anything uses it."},
		Fixes: []fix.Fix{steps},
	}
}

// seemsChosen judges a name by its looks, in a state that does not say which inputs the provider filled in.
func seemsChosen(r model.Resource) bool {
	if r.Traits == nil || !r.Traits.Named || r.Goal == nil || r.Goal.Defaults != nil {
		return false
	}
	name := r.Inputs().Get(r.NameProperty())
	return !name.Absent() && !r.LooksGenerated(name.Text()) && r.Inputs().Get(r.NameProperty()+"Prefix").Text() == ""
}
