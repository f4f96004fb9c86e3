package policies

import (
	"context"
	"slices"
	"time"

	"replaceguard/internal/advice"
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
	// reportedCauses keeps an update from repeating why something was not checked, once for every resource.
	// The value is true if the cause was reported in a way that could block.
	reportedCauses map[string]bool
	// incomplete is set once anything was not checked, even if the not-checked policy is disabled.
	incomplete bool
	// latest has what the guard has found out about the plan that it judged last.
	latest *planState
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
		config:         config,
		stackConfig:    stackConfig,
		secrets:        secrets,
		secretFinder:   report.NewSecretFinder(secrets),
		policies:       allPolicies(),
		catalog:        kinds.Catalog().Without(config.skippedKinds).WithExtraTypes(config.extraTypes),
		reportedCauses: map[string]bool{},
	}
	g.surveyor = g.newSurveyor()
	return g
}

// SetRuntime takes a function that reads the project's `runtime`, so that fixes are printed in that language.
func (g *Guard) SetRuntime(runtime func() string) { g.runtime = runtime }

func (g *Guard) newSurveyor() *survey.Surveyor {
	options := survey.Options{
		Live:              g.config.live,
		StackConfig:       g.stackConfig,
		RequireAllActions: g.config.requireAllActions,
	}
	if anyRequires(g.running(plan.Previewing), deletesWithIdleReferences) {
		options.DanglingReferences = true
		options.IdleScan = g.config.idleBudget()
	}
	return survey.New(options)
}

// Judge reviews a whole plan. If the stack's state could not be read, stateErr says why.
func (g *Guard) Judge(ctx context.Context, p *plan.Plan, stateErr error) []Violation {
	r := g.review(ctx, model.Stack{Plan: p, Catalog: g.catalog}, p.Changes, stateErr)
	return violationsOf(slices.Concat(r.outcomes, g.reportOnSettings(r.approvals)))
}

// overtime is how long the judging may go on after the deadline. A lookup that hangs uses up all of the time,
// and what the state and the other lookups show is still worth reporting.
const overtime = time.Second

// reviewed is the result of a review.
type reviewed struct {
	outcomes  []outcome
	facts     *pass
	approvals *approvals
}

// review judges some changes of a stack, and then reports what it could not check.
func (g *Guard) review(ctx context.Context, stack model.Stack, changes []*plan.Change, stateErr error) reviewed {
	stack.Runtime = g.runtime
	if deadline, limited := ctx.Deadline(); limited {
		stack.Deadline = model.NewDeadline(deadline.Add(overtime))
	}
	running := g.running(stack.Mode)
	if !g.judgesData(stack) {
		running = slices.DeleteFunc(running, func(policy *policy) bool { return policy == dataLoss })
	}
	run := g.surveyor.Start(ctx, stack, changes)
	r := g.apply(run, running)
	skippedChecks := run.AllUnchecked()
	if stack.Deadline.Missed() {
		// One delete can depend on another, so a finding that was reached in time may be wrong without the rest.
		// The rules of change-denied need no answer from AWS, and a slow AWS must not be a way around them.
		stack.Deadline = nil
		running = slices.DeleteFunc(running, func(policy *policy) bool { return policy != changeDenied })
		r = g.apply(g.surveyor.Start(ctx, stack, changes), running)
		skippedChecks = []model.Unchecked{outOfTime(stack.Mode)}
	}
	g.recordChanges(r, skippedChecks)
	if stateErr != nil {
		skippedChecks = append(skippedChecks, stateUnread(stateErr))
	}
	for _, mistake := range g.config.Mistakes {
		if !slices.Contains(g.config.brokenRules, mistake) {
			skippedChecks = append(skippedChecks, misconfigured(mistake))
		}
	}
	blocks := func(o outcome) bool { return o.violation.Blocks }
	if stack.Mode == plan.Updating && slices.ContainsFunc(r.outcomes, blocks) {
		// The engine will not run this step, so there is no need to warn that parts of it were not checked.
		skippedChecks = slices.DeleteFunc(skippedChecks, func(o model.Unchecked) bool {
			return o.NeverBlocks && o.Of.Exists()
		})
	}
	r.outcomes = append(r.outcomes, g.reportUnchecked(r.approvals, skippedChecks)...)
	return r
}

// apply fetches the facts that the policies require, runs the policies, and prints their findings.
func (g *Guard) apply(run *survey.Run, running []*policy) (r reviewed) {
	stack := run.Stack
	p := &pass{
		Stack:            stack,
		subjects:         run.Subjects,
		operations:       stack.Operations(run.Subjects),
		rules:            g.stateOf(stack.Plan).rules,
		ledger:           &g.stateOf(stack.Plan).ledger,
		includeUnchanged: g.config.includeUnchanged,
		remediating:      g.Remediating(),
	}
	r.facts = p
	if stack.Mode == plan.Updating {
		r.approvals = g.approvalsFor(stack, nil)
	} else {
		r.approvals = g.approvalsFor(stack, p.operations)
	}
	p.fetchFacts(run, running)
	var entries []*report.Entry
	for policy := range model.InTime(stack.Deadline, running) {
		if policy.check != nil {
			run.Guarded(policy.Name, func() {
				findings := policy.check(p.allowing(policy.requires))
				entries = append(entries, g.enforce(policy, r.approvals, findings)...)
			})
		}
	}
	entries = report.Strongest(entries)
	run.Guarded("the moves", func() { entries = report.Moves(stack, entries) })
	judged, _ := deletes.ifFetched(p)
	printer := report.NewPrinter(g.secretFinder, stack, slices.Concat(judged.attempted, judged.retained))
	printing := newPrinting(r.approvals, printer, entries)
	for entry := range model.InTime(stack.Deadline, entries) {
		run.Guarded(entry.Policy, func() {
			entry.Fixes = advice.ThroughTransform(stack, entry.On, entry.Fixes)
			r.outcomes = append(r.outcomes, printing.outcome(entry))
		})
	}
	g.stateOf(stack.Plan).token = printing.token
	return r
}

// reportOnSettings reports the rules that can never match, and the tokens and ignore lists that can let nothing through.
func (g *Guard) reportOnSettings(given *approvals) []outcome {
	return slices.Concat(g.reportBrokenRules(given), g.reportUselessTokens(given), g.reportUselessIgnores(given))
}

func (g *Guard) reportBrokenRules(given *approvals) []outcome {
	if len(g.config.brokenRules) == 0 || !g.runs(changeDenied, given.stack.Mode) {
		return nil
	}
	g.incomplete = true
	return g.printAll(changeDenied, given, []report.Finding{report.BrokenRules(g.config.brokenRules)})
}

func (g *Guard) reportUselessTokens(given *approvals) []outcome {
	running := g.running(given.stack.Mode)
	for _, policy := range []*policy{changeDenied, dataLoss} {
		if slices.Contains(running, policy) && given.stack.Mode != plan.Auditing {
			return g.printAll(policy, given, given.hints())
		}
	}
	return nil
}

// running returns the policies that are enabled and that can judge a run in this mode.
func (g *Guard) running(mode plan.Mode) []*policy {
	return slices.DeleteFunc(slices.Clone(g.policies), func(policy *policy) bool { return !g.runs(policy, mode) })
}

func (g *Guard) runs(policy *policy, mode plan.Mode) bool {
	if g.config.levels[policy.Name] == Disabled {
		return false
	}
	return mode != plan.Updating || policy.runsInUpdates
}

// judgesData reports whether data-loss has anything to add. An update does not repeat the warnings of its preview, so
// it asks AWS about data again only if the answer can stop it.
func (g *Guard) judgesData(stack model.Stack) bool {
	return g.runs(dataLoss, stack.Mode) && (!stack.FollowsPreview() || g.isMandatory(dataLoss, stack))
}

func stateUnread(cause error) model.Unchecked {
	return model.Unchecked{What: "replacements and deletes", Cause: "the stack's state could not be read: " + cause.Error()}
}

func misconfigured(mistake string) model.Unchecked {
	return model.Unchecked{What: "the pack's configuration", Cause: mistake + ", so that has no effect", NeverBlocks: true}
}

func outOfTime(mode plan.Mode) model.Unchecked {
	what := "the whole stack"
	if mode == plan.Updating {
		what = "the rest of the update"
	}
	return model.Unchecked{What: what, Cause: "the judging did not finish before the deadline: raise `timeoutSeconds`"}
}

// reportUnchecked returns the violation of the not-checked policy, if there is anything new to report.
func (g *Guard) reportUnchecked(given *approvals, skippedChecks []model.Unchecked) []outcome {
	stack := given.stack
	if len(skippedChecks) > 0 {
		g.incomplete = true
	}
	for i, o := range skippedChecks {
		if !o.NeverBlocks && o.Of.Exists() && g.ignoreList(notChecked.Name, o.Of.Change) != "" {
			skippedChecks[i].NeverBlocks = true
		}
	}
	if stack.Mode == plan.Updating {
		skippedChecks = slices.DeleteFunc(skippedChecks, g.wasReported)
	}
	if len(skippedChecks) == 0 || !g.runs(notChecked, stack.Mode) {
		return nil
	}
	for _, o := range skippedChecks {
		g.reportedCauses[o.Cause] = g.reportedCauses[o.Cause] || !o.NeverBlocks
	}
	return g.printAll(notChecked, given, []report.Finding{report.Unchecked(skippedChecks)})
}

// wasReported reports whether an earlier step of the update had the same cause.
// A cause that has only warned so far counts as new when it can block.
func (g *Guard) wasReported(skipped model.Unchecked) bool {
	couldBlock, reported := g.reportedCauses[skipped.Cause]
	return reported && (couldBlock || skipped.NeverBlocks)
}
