// Package policies turns a plan and what AWS says of it into violations.
// It is the released view of internal/policy. Its types are its own, because apidiff takes an alias for a change.
package policies

import (
	"slices"

	"replaceguard/internal/policy"
	"replaceguard/plan"
)

// Level is how a policy is enforced.
type Level string

// The levels, spelled as in a pack's configuration.
const (
	Advisory  = Level(policy.Advisory)
	Mandatory = Level(policy.Mandatory)
	Remediate = Level(policy.Remediate)
	Disabled  = Level(policy.Disabled)
)

// Severity is how much a violation matters.
type Severity string

// The severities.
const (
	Low    = Severity(policy.Low)
	Medium = Severity(policy.Medium)
	High   = Severity(policy.High)
)

// Policy describes one check.
type Policy struct {
	Name        string
	Level       Level
	Severity    Severity
	Description string
	// Why explains the policy in the reference.
	Why         string
	Remediation string
	// Remediates is set for a policy that can rewrite a resource.
	Remediates bool
}

var all = viewEach(policy.All(), func(p *policy.Policy) *Policy {
	return &Policy{p.Name, Level(p.Level), Severity(p.Severity), p.Description, p.Why, p.Remediation, p.Remediates}
})

// All returns the policies in the order in which their violations are listed.
func All() []*Policy { return slices.Clone(all) }

func viewOf(p *policy.Policy) *Policy {
	if p == nil {
		return nil
	}
	return all[slices.Index(policy.All(), p)]
}

// Kind is one sort of resource that AWS refuses to delete while it is in use.
type Kind policy.Kind

// Kinds returns every kind that the policies cover.
func Kinds() []*Kind {
	return viewEach(policy.Kinds(), func(kind *policy.Kind) *Kind { return (*Kind)(kind) })
}

// Catalog is the plan.Catalog of the kinds and of the types that hold them.
func Catalog(typ string) *plan.Traits { return policy.Catalog(typ) }

// HasInlineRules reports whether a type has `ingress` and `egress` lists.
func HasInlineRules(typ string) bool { return policy.HasInlineRules(typ) }

// CountDeletes returns how many resources of a covered kind a plan deletes.
func CountDeletes(p *plan.Plan) int { return policy.CountDeletes(p) }

func viewEach[Inner, View any](list []Inner, view func(Inner) View) (views []View) {
	for _, each := range list {
		views = append(views, view(each))
	}
	return views
}
