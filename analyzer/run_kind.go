package analyzer

import (
	"context"

	"github.com/blang/semver"

	"replaceguard/internal/pulumicli"
	"replaceguard/plan"
)

// runKind says whether the engine is running a preview, an update or an audit.
type runKind struct {
	mode plan.Mode
	// unpreviewed says whether an update runs with no preview before it, as under `pulumi up --skip-preview`.
	unpreviewed plan.Answer
	// unsupported is set when the CLI is too old for the pack to check anything.
	unsupported bool
}

// runFacts is what the pack can observe about a run. The protocol alone does not tell the runKind, and an older CLI
// sends even less.
type runFacts struct {
	// stackConfigured is set when the engine has called ConfigureStack with a stack's name.
	stackConfigured bool
	dryRun          bool
	commandLine     pulumicli.CommandLine
	// cliVersion is zero when the CLI is recent or cannot be asked.
	cliVersion semver.Version
}

func (f runFacts) cliOlderThan(version semver.Version) bool {
	return f.cliVersion.Major > 0 && f.cliVersion.LT(version)
}

func (f runFacts) classify() runKind {
	switch {
	case !f.stackConfigured:
		// `pulumi policy analyze` configures no stack. If `up` or `preview` configures none, the CLI is too old.
		return runKind{mode: plan.Auditing, unsupported: f.commandLine.Known()}
	case f.cliOlderThan(pulumicli.OldestCLI):
		return runKind{mode: plan.Auditing, unsupported: true}
	case f.dryRun, f.commandLine.OnlyPreviews():
		return runKind{mode: plan.Previewing}
	case f.commandLine.SkipsPreview():
		return runKind{mode: plan.Updating, unpreviewed: plan.Yes}
	case !f.commandLine.Known(), f.cliOlderThan(pulumicli.FirstCLIWithDryRun):
		// Under an older CLI the preview of `pulumi up` looks like its update, so both are judged as updates.
		return runKind{mode: plan.Updating, unpreviewed: plan.Maybe}
	}
	return runKind{mode: plan.Updating}
}

// classifyRun sets s.run when the first resource arrives. Unless the engine has announced a preview, classifyRun waits
// for the stack export, because the first step of an update rewrites the state.
func (s *server) classifyRun(ctx context.Context) {
	if s.run != nil {
		return
	}
	facts := &s.runFacts
	_ = s.withDeadline(ctx, func(ctx context.Context) {
		if !facts.stackConfigured {
			facts.commandLine = pulumicli.CommandLine(plan.EngineFlags())
		} else if !facts.dryRun {
			facts.cliVersion = s.versionIfOld(ctx)
			stack, _ := s.stack(ctx)
			facts.commandLine = pulumicli.CommandLine(stack.Flags)
		}
	})
	s.run = new(facts.classify())
	if s.run.mode == plan.Updating {
		s.startWatching(ctx)
	}
	s.beginReports()
}

// versionIfOld runs `pulumi version` only if the engine may be old, and otherwise saves that time by returning zero.
func (s *server) versionIfOld(ctx context.Context) (version semver.Version) {
	if !s.engine.mayBeOld(ctx) {
		return version
	}
	if cli, found := pulumicli.FindProcess(); found {
		version, _ = cli.Version(ctx)
	}
	return version
}
