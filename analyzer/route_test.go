package analyzer

import (
	"strings"
	"testing"

	"github.com/blang/semver"
	"github.com/stretchr/testify/assert"

	"replaceguard/internal/pulumicli"
	"replaceguard/plan"
)

func TestRoutes(t *testing.T) {
	preview, audit := route{mode: plan.Previewing}, route{mode: plan.Auditing}
	unsupported := route{mode: plan.Auditing, unsupported: true}
	update := func(unpreviewed plan.Answer) route { return route{mode: plan.Updating, unpreviewed: unpreviewed} }
	for _, c := range []struct {
		line, variable       string
		minor                uint64
		dryRun, unconfigured bool
		want                 route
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
		given := clues{configured: !c.unconfigured, dryRun: c.dryRun, line: pulumicli.ParseCommandLine(strings.Fields("pulumi "+c.line), []string{c.variable}, nil)}
		if c.minor > 0 {
			given.version = semver.Version{Major: 3, Minor: c.minor}
		}
		assert.Equal(t, c.want, given.route(), "%+v", c)
	}
}
