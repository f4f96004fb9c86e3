package analyzer

import (
	"context"

	"github.com/blang/semver"

	"replaceguard/internal/pulumicli"
	"replaceguard/plan"
)

// The first CLIs that send a pack the stack's config, and that say whether a run is a preview.
var (
	oldestCLI  = semver.Version{Major: 3, Minor: 174}
	withDryRun = semver.Version{Major: 3, Minor: 198}
)

// route is what sort of run the engine makes.
type route struct {
	mode plan.Mode
	// unpreviewed is for an update.
	unpreviewed plan.Answer
	// unsupported is set when the CLI is too old for the pack to check anything.
	unsupported bool
}

// clues are what tells a route. An older CLI leaves the protocol's out.
type clues struct {
	configured, dryRun bool
	line               pulumicli.CommandLine
	// version is zero for a CLI that is recent, or cannot be asked.
	version semver.Version
}

func (c clues) before(version semver.Version) bool {
	return c.version.Major > 0 && c.version.LT(version)
}

func (c clues) route() route {
	switch {
	case !c.configured:
		// `pulumi policy analyze` configures no stack either.
		return route{mode: plan.Auditing, unsupported: c.line.Known()}
	case c.before(oldestCLI):
		return route{mode: plan.Auditing, unsupported: true}
	case c.dryRun, c.line.OnlyPreviews():
		return route{mode: plan.Previewing}
	case c.line.SkipsPreview():
		return route{mode: plan.Updating, unpreviewed: plan.Yes}
	// Under an older CLI the preview of `pulumi up` looks like its update, so neither is judged as a whole.
	case !c.line.Known(), c.before(withDryRun):
		return route{mode: plan.Updating, unpreviewed: plan.Maybe}
	}
	return route{mode: plan.Updating}
}

// settleRoute runs once, on the first resource. Unless the engine has announced a preview it waits for the state,
// which an update must read before any step rewrites it.
func (s *server) settleRoute(ctx context.Context) {
	if s.route != nil {
		return
	}
	_ = s.within(ctx, func(ctx context.Context) {
		if !s.clues.configured {
			s.clues.line = pulumicli.CommandLine(plan.EngineFlags())
		} else if !s.clues.dryRun {
			s.clues.version = s.oldVersion(ctx)
			stack, _ := s.stack(ctx)
			s.clues.line = pulumicli.CommandLine(stack.Flags)
		}
	})
	if s.route = new(s.clues.route()); s.route.mode == plan.Updating {
		s.startWatching(ctx)
	}
	s.beginReports()
}

// oldVersion spares a recent CLI the cost of being run again.
func (s *server) oldVersion(ctx context.Context) (version semver.Version) {
	if !s.engine.mayBeOld(ctx) {
		return version
	}
	if cli, found := pulumicli.FindProcess(); found {
		version, _ = cli.Version(ctx)
	}
	return version
}
