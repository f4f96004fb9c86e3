package analyzer

import (
	"strings"
	"testing"

	"github.com/blang/semver"
	"github.com/stretchr/testify/assert"

	"replaceguard/internal/pulumicli"
	"replaceguard/plan"
)

func TestRunsAreClassified(t *testing.T) {
	preview, audit := runKind{mode: plan.Previewing}, runKind{mode: plan.Auditing}
	unsupported := runKind{mode: plan.Auditing, unsupported: true}
	update := func(unpreviewed plan.Answer) runKind { return runKind{mode: plan.Updating, unpreviewed: unpreviewed} }
	for _, c := range []struct {
		line, variable       string
		minor                uint64
		dryRun, unconfigured bool
		want                 runKind
	}{
		{line: "preview", dryRun: true, want: preview},
		{line: "up", dryRun: true, want: preview},
		{line: "up --yes", want: update(plan.No)},
		{line: "up --yes --skip-preview --exec-kind auto.inline", want: update(plan.Yes)},
		{line: "up --yes -f", want: update(plan.Yes)},
		{line: "up -yf", want: update(plan.Yes)},
		{line: "up --skip-preview=false", want: update(plan.No)},
		{line: "up -m --skip-preview", want: update(plan.No)},
		{line: "up", variable: "PULUMI_OPTION_SKIP_PREVIEW=true", want: update(plan.Yes)},
		{line: "up --stack preview", want: update(plan.No)},
		{line: "watch", want: update(plan.Maybe)},
		{line: "policy analyze", unconfigured: true, want: audit},

		{line: "preview", minor: 197, want: preview},
		{line: "--non-interactive --color=never preview", minor: 197, want: preview},
		{line: "--color never --stack dev preview", minor: 197, want: preview},
		{line: "up --skip-preview", minor: 197, want: update(plan.Yes)},
		{line: "up", minor: 197, want: update(plan.Maybe)},
		{line: "up", minor: 198, want: update(plan.No)},
		{line: "preview", minor: 174, want: preview},
		{line: "preview", minor: 173, want: unsupported},
		{line: "preview", unconfigured: true, want: unsupported},
		{line: "up", unconfigured: true, want: unsupported},
	} {
		given := runFacts{stackConfigured: !c.unconfigured, dryRun: c.dryRun, commandLine: pulumicli.ParseCommandLine(strings.Fields("pulumi "+c.line), []string{c.variable}, nil)}
		if c.minor > 0 {
			given.cliVersion = semver.Version{Major: 3, Minor: c.minor}
		}
		assert.Equal(t, c.want, given.classify(), "%+v", c)
	}
}
