package policies

import (
	"context"
	"slices"
	"sync"

	"replaceguard/internal/kinds"
	"replaceguard/internal/model"
	"replaceguard/internal/props"
	"replaceguard/internal/report"
	"replaceguard/internal/safetext"
	"replaceguard/internal/survey"
	"replaceguard/plan"
)

// Guard applies the policies during one run of the engine or of a command.
type Guard struct {
	config      *Config
	stackConfig map[string]props.Value
	secrets     *safetext.Secrets
	policies    []*Policy
	catalog     *model.Catalog
	surveyor    *survey.Surveyor
	// saidUnchecked keeps an update from repeating a cause for every resource.
	saidUnchecked map[string]bool
}

// NewGuard returns a guard. The stack's config may be nil; secrets are hidden in every message.
func NewGuard(config *Config, stackConfig map[string]props.Value, secrets *safetext.Secrets) *Guard {
	return &Guard{
		config: config, stackConfig: stackConfig, secrets: secrets, policies: All(), catalog: kinds.Catalog(), saidUnchecked: map[string]bool{},
		surveyor: survey.New(survey.Options{
			Live: config.live, Danglers: config.needs()&danglers != 0, IdleScan: config.idleBudget(), StackConfig: stackConfig, Lookup: lookupOf,
		}),
	}
}

// Judge reviews a whole plan. stateErr is why the plan has no old state, if it has none.
func (g *Guard) Judge(ctx context.Context, p *plan.Plan, stateErr error) []Violation {
	return g.review(ctx, p, p.Changes, stateErr)
}

// JudgeStep reviews one resource of a running update, just before the engine acts on it.
func (g *Guard) JudgeStep(ctx context.Context, p *plan.Plan, change *plan.Change, stateErr error) []Violation {
	if g.catalog.Type(change.Type).Binding == nil && !HasInlineRules(change.Type) {
		return nil
	}
	return g.review(ctx, p, []*plan.Change{change}, stateErr)
}

func (g *Guard) review(ctx context.Context, p *plan.Plan, changes []*plan.Change, stateErr error) (violations []Violation) {
	run := g.surveyor.Start(ctx, model.Stack{Plan: p, Catalog: g.catalog}, changes)
	facts := &pass{Stack: run.Stack, subjects: run.Subjects, includeUnchanged: g.config.includeUnchanged, remediating: g.Remediating()}
	if p.Mode != plan.Auditing {
		run.Guarded("the lookups", func() { facts.gather(run, g.config.needs()) })
	}
	var entries []*report.Entry
	for _, policy := range g.policies {
		if policy.check != nil && g.speaks(policy, p.Mode) {
			run.Guarded(policy.Name, func() { entries = append(entries, g.enforce(policy, p.Mode, policy.check(facts))...) })
		}
	}
	cleaner := sync.OnceValue(g.secrets.Cleaner)
	for _, entry := range report.Strongest(entries) {
		run.Guarded(entry.Policy, func() { violations = append(violations, g.violation(entry, p.Mode, cleaner())) })
	}
	if omissions := g.omissions(run, stateErr); len(omissions) > 0 && g.speaks(notChecked, p.Mode) {
		for _, entry := range g.enforce(notChecked, p.Mode, []report.Finding{report.Unchecked(omissions)}) {
			violations = append(violations, g.violation(entry, p.Mode, cleaner()))
		}
	}
	return violations
}

func (g *Guard) speaks(policy *Policy, mode plan.Mode) bool {
	return g.config.levels[policy.Name] != Disabled && (mode != plan.Updating || policy.stopsUpdates)
}

// omissions returns all that a review left out, less what an earlier step of the update has said.
func (g *Guard) omissions(run *survey.Run, stateErr error) []model.Omission {
	if stateErr != nil {
		run.Omit(model.Omission{What: "replacements and deletes", Cause: "the stack's state could not be read: " + stateErr.Error()})
	}
	for _, mistake := range g.config.Mistakes {
		run.Omit(model.Omission{What: "the pack's configuration", Cause: mistake + ", so that has no effect", Minor: true})
	}
	omissions := slices.DeleteFunc(run.Omissions(), func(o model.Omission) bool { return run.Mode == plan.Updating && g.saidUnchecked[o.Cause] })
	for i, o := range omissions {
		if o.Of.Exists() && g.ignoreList(notChecked.Name, o.Of.Change) != "" {
			omissions[i].Minor = true
		} else if !o.Minor {
			g.saidUnchecked[o.Cause] = true
		}
	}
	return omissions
}
