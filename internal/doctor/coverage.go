package doctor

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"replaceguard/internal/checks"
	"replaceguard/internal/survey"
	"replaceguard/plan"
)

// Blind is a policy that cannot get a whole answer from AWS about one sort of resource.
type Blind struct {
	Policy string `json:"policy"`
	// Noun is the sort of resource, as the setting `skipKinds` takes it.
	Noun string `json:"resource"`
	// InStack counts the stack's resources for which the policy is blind.
	InStack int `json:"inStack"`
}

// Coverage says how many of the stack's resources one policy can report on.
type Coverage struct {
	Policy  string `json:"policy"`
	Enabled bool   `json:"enabled"`
	Covers  int    `json:"covers"`
	// Blind counts those of the covered resources about which the policy cannot get a whole answer.
	Blind int `json:"blind"`
}

type resourceSet = map[*plan.Change]bool

// blindness has the resources about which a question cannot be answered.
type blindness struct {
	// byQuestion is keyed by the policy and the noun. It has an empty set if the stack has no such resource.
	byQuestion map[Blind]resourceSet
	byPolicy   map[string]resourceSet
}

func findBlindness(providers []*triedProvider, questions []checks.Question) blindness {
	b := blindness{map[Blind]resourceSet{}, map[string]resourceSet{}}
	for _, p := range providers {
		failing := map[string]bool{}
		for _, action := range p.result.Actions {
			failing[action.Name] = action.IsProblem
		}
		for _, question := range questions {
			lacksAction := slices.ContainsFunc(question.Actions, func(action string) bool { return failing[action] })
			if lacksAction || p.result.Problem != "" {
				b.add(question, p, lacksAction)
			}
		}
	}
	return b
}

// add records a question that a provider cannot answer. If the provider cannot log in, that is every question, so only
// those about the stack's own resources are worth listing.
func (b blindness) add(question checks.Question, p *triedProvider, listEvenIfAbsent bool) {
	key := Blind{Policy: question.Policies[0], Noun: question.Noun}
	if listEvenIfAbsent && b.byQuestion[key] == nil {
		b.byQuestion[key] = resourceSet{}
	}
	for _, r := range p.Resources {
		if !question.IsAbout(r.Type) {
			continue
		}
		addTo(b.byQuestion, key, r.Change)
		for _, policy := range question.Policies {
			addTo(b.byPolicy, policy, r.Change)
		}
	}
}

func addTo[Key comparable](sets map[Key]resourceSet, key Key, resource *plan.Change) {
	if sets[key] == nil {
		sets[key] = resourceSet{}
	}
	sets[key][resource] = true
}

// list sorts by policy, and puts first what the stack has most of.
func (b blindness) list() []Blind {
	listed := []Blind{}
	for key := range maps.Keys(b.byQuestion) {
		listed = append(listed, Blind{key.Policy, key.Noun, len(b.byQuestion[key])})
	}
	slices.SortFunc(listed, func(a, b Blind) int {
		return cmp.Or(
			cmp.Compare(a.Policy, b.Policy), cmp.Compare(b.InStack, a.InStack),
			cmp.Compare(strings.ToLower(a.Noun), strings.ToLower(b.Noun)),
		)
	})
	return listed
}

// countCoverage counts the resources that the stack manages. Components, providers and resources that are only read
// with `get` are left out, since nothing in AWS changes with them.
func (e *Examination) countCoverage(run *survey.Run, setup Setup, blind blindness) {
	byType := map[string][]*plan.Change{}
	for _, r := range run.Subjects {
		if r.IsManaged() {
			byType[r.Type] = append(byType[r.Type], r.Change)
			e.Resources++
		}
	}
	e.UncoveredTypes = map[string]int{}
	for token, resources := range byType {
		if !slices.ContainsFunc(checks.Of(run.Catalog, token), setup.IsEnabled) {
			e.UncoveredTypes[token] = len(resources)
		}
	}
	for _, check := range checks.All() {
		coverage := Coverage{Policy: check.Policy, Enabled: setup.IsEnabled(check.Policy)}
		for token, resources := range byType {
			if coverage.Enabled && check.For(run.Catalog, token) != checks.NotChecked {
				coverage.add(resources, blind.byPolicy[check.Policy])
			}
		}
		e.Checks = append(e.Checks, coverage)
	}
	rules := Coverage{Policy: "change-denied", Enabled: setup.IsEnabled("change-denied")}
	if rules.Enabled && setup.HasRules {
		rules.Covers = e.Resources
	}
	e.Checks = append(e.Checks, rules)
}

func (c *Coverage) add(resources []*plan.Change, blind resourceSet) {
	c.Covers += len(resources)
	for _, resource := range resources {
		if blind[resource] {
			c.Blind++
		}
	}
}
