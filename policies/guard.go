package policies

import (
	"context"
	"slices"
	"time"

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
	config       *Config
	stackConfig  map[string]props.Value
	secrets      *safetext.Secrets
	secretFinder *report.SecretFinder
	policies     []*policy
	catalog      *model.Catalog
	surveyor     *survey.Surveyor
	runtime      func() string
	// saidUnchecked keeps an update from repeating a cause for every resource. It is true for one that could block.
	saidUnchecked map[string]bool
	omitted       bool
}

// NewGuard returns a guard. Both stackConfig and secrets may be nil. The guard hides the secrets of the stack's config
// and of every plan that it judges, along with any others that the caller collects in secrets.
func NewGuard(config *Config, stackConfig map[string]props.Value, secrets *safetext.Secrets) *Guard {
	if secrets == nil {
		secrets = &safetext.Secrets{}
	}
	for _, value := range stackConfig {
		secrets.Collect(value)
	}
	g := &Guard{
		config:        config,
		stackConfig:   stackConfig,
		secrets:       secrets,
		secretFinder:  report.NewSecretFinder(secrets),
		policies:      allPolicies(),
		catalog:       kinds.Catalog().Without(config.skippedKinds),
		saidUnchecked: map[string]bool{},
	}
	g.surveyor = g.newSurveyor()
	return g
}

// SetRuntime takes a function that reads the project's `runtime`, so that fixes are printed in that language.
func (g *Guard) SetRuntime(runtime func() string) { g.runtime = runtime }

func (g *Guard) newSurveyor() *survey.Surveyor {
	options := survey.Options{Live: g.config.live, StackConfig: g.stackConfig, RequireAllActions: g.config.requireAllActions}
	if anyRequires(g.running(plan.Previewing), deletesWithIdleReferences) {
		options.DanglingReferences, options.IdleScan = true, g.config.idleBudget()
	}
	return survey.New(options)
}

// Judge reviews a whole plan. stateErr is why the plan has no old state, if it has none.
func (g *Guard) Judge(ctx context.Context, p *plan.Plan, stateErr error) []Violation {
	return g.review(ctx, model.Stack{Plan: p, Catalog: g.catalog}, p.Changes, stateErr)
}

// overtime is how long the judging may outlast the deadline. A lookup that hangs uses up all of the time,
// and what the state and the other lookups show is still worth saying.
const overtime = time.Second

func (g *Guard) review(ctx context.Context, stack model.Stack, changes []*plan.Change, stateErr error) []Violation {
	stack.Runtime = g.runtime
	if deadline, limited := ctx.Deadline(); limited {
		stack.Deadline = model.NewDeadline(deadline.Add(overtime))
	}
	run := g.surveyor.Start(ctx, stack, changes)
	violations := g.apply(run)
	omissions := run.AllUnchecked()
	if stack.Deadline.Missed() {
		// Outcomes depend on each other, so one that was reached may be wrong without the rest.
		violations, omissions = nil, []model.Unchecked{outOfTime(stack.Mode)}
	}
	if stateErr != nil {
		omissions = append(omissions, stateUnread(stateErr))
	}
	for _, mistake := range g.config.Mistakes {
		omissions = append(omissions, model.Unchecked{What: "the pack's configuration", Cause: mistake + ", so that has no effect", NeverBlocks: true})
	}
	if stack.Mode == plan.Updating && slices.ContainsFunc(violations, func(v Violation) bool { return v.Blocks }) {
		// The step does not run, so nothing goes unseen.
		omissions = slices.DeleteFunc(omissions, func(o model.Unchecked) bool { return o.NeverBlocks && o.Of.Exists() })
	}
	return append(violations, g.unchecked(stack, omissions)...)
}

// apply gathers the facts, and returns what the policies say of them.
func (g *Guard) apply(run *survey.Run) (violations []Violation) {
	stack := run.Stack
	p := &pass{Stack: stack, subjects: run.Subjects, includeUnchanged: g.config.includeUnchanged, remediating: g.Remediating()}
	running := g.running(stack.Mode)
	p.fetchFacts(run, running)
	var entries []*report.Entry
	for policy := range model.InTime(stack.Deadline, running) {
		if policy.check != nil {
			run.Guarded(policy.Name, func() { entries = append(entries, g.enforce(policy, stack, policy.check(p))...) })
		}
	}
	entries = report.Strongest(entries)
	run.Guarded("the moves", func() { entries = report.Moves(stack, entries) })
	judged, _ := deletes.ifFetched(p)
	printer := report.NewPrinter(g.secretFinder, stack, slices.Concat(judged.attempted, judged.retained))
	for entry := range model.InTime(stack.Deadline, entries) {
		run.Guarded(entry.Policy, func() { violations = append(violations, g.violation(entry, stack, printer)) })
	}
	return violations
}

// running returns the policies that are enabled and that can judge this sort of run.
func (g *Guard) running(mode plan.Mode) []*policy {
	return slices.DeleteFunc(slices.Clone(g.policies), func(policy *policy) bool { return !g.runs(policy, mode) })
}

func (g *Guard) runs(policy *policy, mode plan.Mode) bool {
	return g.config.levels[policy.Name] != Disabled && (mode != plan.Updating || policy.runsInUpdates)
}

func stateUnread(cause error) model.Unchecked {
	return model.Unchecked{What: "replacements and deletes", Cause: "the stack's state could not be read: " + cause.Error()}
}

func outOfTime(mode plan.Mode) model.Unchecked {
	what := "the whole stack"
	if mode == plan.Updating {
		what = "the rest of the update"
	}
	return model.Unchecked{What: what, Cause: "the judging did not finish before the deadline: raise `timeoutSeconds`"}
}

// unchecked reports what was left out, less what an earlier step of the update has said.
func (g *Guard) unchecked(stack model.Stack, omissions []model.Unchecked) (violations []Violation) {
	g.omitted = g.omitted || len(omissions) > 0
	for i, o := range omissions {
		omissions[i].NeverBlocks = o.NeverBlocks || o.Of.Exists() && g.ignoreList(notChecked.Name, o.Of.Change) != ""
	}
	omissions = slices.DeleteFunc(omissions, func(o model.Unchecked) bool {
		// A cause that has only warned so far is said again when it can block.
		couldBlock, said := g.saidUnchecked[o.Cause]
		return stack.Mode == plan.Updating && said && (couldBlock || o.NeverBlocks)
	})
	if len(omissions) == 0 || !g.runs(notChecked, stack.Mode) {
		return nil
	}
	printer := report.NewPrinter(g.secretFinder, stack, nil)
	for _, o := range omissions {
		g.saidUnchecked[o.Cause] = g.saidUnchecked[o.Cause] || !o.NeverBlocks
	}
	for _, entry := range g.enforce(notChecked, stack, []report.Finding{report.Unchecked(omissions)}) {
		violations = append(violations, g.violation(entry, stack, printer))
	}
	return violations
}
