package protocol

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"replaceguard/internal/results"
	"replaceguard/tests/reportschema"
)

// reportFiles asks for both reports by a relative path, and returns what reads them.
func reportFiles(t *testing.T) func() (results.Report, string) {
	dir := t.TempDir()
	t.Setenv("PWD", dir)
	t.Setenv("REPLACEGUARD_JSON", "report.json")
	t.Setenv("REPLACEGUARD_MARKDOWN", "summary.md")
	return func() (report results.Report, markdown string) {
		encoded, err := os.ReadFile(filepath.Join(dir, "report.json"))
		require.NoError(t, err)
		require.NoError(t, json.Unmarshal(encoded, &report))
		reportschema.Check(t, encoded)
		summary, _ := os.ReadFile(filepath.Join(dir, "summary.md"))
		assertFitToPrint(t, string(encoded)+string(summary))
		assert.NotContains(t, string(encoded), "null")
		return report, string(summary)
	}
}

func (s scenario) played(t *testing.T) []diagnostic {
	r := s.setUp(t)
	return r.play(t, r.engine).violations
}

func TestEveryRunWritesItsReports(t *testing.T) {
	removal := scenario{before: stack{generated}, outside: stack{shop}, change: stack{generated.removed()}}
	with := func(s scenario, edit func(*scenario)) scenario {
		edit(&s)
		return s
	}
	update := func(s scenario) scenario {
		return with(s, func(s *scenario) { s.mode, s.command = updating, unpreviewed })
	}
	unseen := with(removal, func(s *scenario) { s.faults = denied(listInterfaces) })
	lost := withData(queueType, "jobs")
	for name, c := range map[string]struct {
		scenario
		status  results.Status
		checked int
		says    string
	}{
		"nothing changes":      {scenario{before: stack{generated}}, results.Clear, 0, "preview of `shop/dev`\n\n✅ **Clear.**"},
		"a block":              {removal, results.Blocked, 1, "[`load balancer shop`](https://console.aws.amazon.com/ec2/"},
		"an advisory block":    {with(removal, func(s *scenario) { s.config = "all: advisory" }), results.Clear, 1, "Only warnings"},
		"a denial":             {unseen, results.NotChecked, 1, "was denied"},
		"a denial that stops":  {with(unseen, func(s *scenario) { s.config = "not-checked: mandatory" }), results.NotChecked, 1, "**Blocked,**"},
		"a denial unsaid":      {with(unseen, func(s *scenario) { s.config = "not-checked: disabled" }), results.NotChecked, 1, "Not known to be clear"},
		"deletes unchecked":    {with(removal, func(s *scenario) { s.config = "delete-blocked: disabled" }), results.Clear, 0, "no check for the deletes of `aws:ec2/securityGroup"},
		"a type with no check": {scenario{before: stack{thing("a")}, change: stack{thing("a").removed()}}, results.Clear, 0, "no check for the deletes of `" + thingType + "` (1)"},
		"a loss":               {scenario{before: stack{lost}, change: stack{lost.removed()}}, results.Clear, 0, "⚠️ **Destroys data,**"},
		"a loss that no policy reports": {
			scenario{before: stack{lost}, change: stack{lost.removed()}, config: "data-loss: disabled"}, results.Clear, 0, "⚠️ **Destroys data,**",
		},
		"a secret that AWS echoes": {with(removal, func(s *scenario) {
			s.outside, s.stackConfig = stack{balancer("hush-name", "$web")}, `"shop:label": !secret hush-name`
			s.aws = func(c *cloud) { c.home.Tag(c.ids["hush-name"], map[string]string{"sst:app": "hush-name"}) }
		}), results.Blocked, 1, "tagged for SST app [secret]"},
		"an audit":         {scenario{mode: auditing, before: stack{fixed}}, results.Clear, 0, "replaceguard: audit of `shop/dev`\n"},
		"a quiet update":   {update(scenario{before: stack{generated}}), results.Clear, 0, "update of `shop/dev`\n\n✅ **Clear.**"},
		"an unseen delete": {update(removal), results.NotChecked, 0, "Not known to be clear"},
		"a stopped update": {update(scenario{before: stack{fixed}, outside: stack{shop}, change: stack{redescribed(fixed)}}), results.Blocked, 1, "**Blocks:** `delete-blocked`"},
		"a likely failure": {update(scenario{before: stack{fixed, api}, change: stack{redescribed(fixed)}}), results.NotChecked, 1, "**Warning:** `delete-blocked`"},
	} {
		t.Run(name, func(t *testing.T) {
			read := reportFiles(t)
			violations := c.played(t)
			report, markdown := read()
			assert.Equal(t, c.status, report.Status)
			assert.Equal(t, c.checked, report.Checked)
			assert.Contains(t, markdown, c.says)
			assert.Equal(t, 1, strings.Count(markdown, "### "))
			require.Len(t, report.Findings, len(violations))
			for i, found := range report.Findings {
				assert.Equal(t, []string{violations[i].PolicyName, string(violations[i].EnforcementLevel)}, []string{found.Policy, string(found.Level)})
				assert.Equal(t, violations[i].Message, found.Message)
				assert.Contains(t, markdown, found.Message)
			}
		})
	}
}

func TestOnlyAStoppedUpdateHasAMandatoryFindingThatIsNotCertain(t *testing.T) {
	likely := scenario{before: stack{fixed, api}, change: stack{redescribed(fixed)}}
	withOutsider := likely
	withOutsider.outside = stack{shop}
	for _, c := range []struct {
		scenario
		config, want string
	}{
		{likely, stopping, "mandatory true stays"},
		{likely.inUpdate(unpreviewed), "", "advisory false likely"},
		{likely.inUpdate(unpreviewed), stopping, "mandatory false likely"},
		{withOutsider.inUpdate(previewed), "", "mandatory true likely"},
	} {
		read := reportFiles(t)
		c.scenario.config = c.config
		c.played(t)
		report, _ := read()
		found := report.Findings[0]
		assert.Equal(t, c.want, fmt.Sprint(found.Level, " ", found.Certain, " ", found.Holders[len(found.Holders)-1].Fate))
	}
}

func TestTheUpdateAfterAPreviewLeavesItsReportsAlone(t *testing.T) {
	read := reportFiles(t)
	s := scenario{command: previewed, change: stack{fixed}}
	s.played(t)
	report, markdown := read()
	require.Len(t, report.Findings, 1)

	s.mode = updating
	s.played(t)

	reportAfter, markdownAfter := read()
	assert.Equal(t, report, reportAfter)
	assert.Equal(t, markdown, markdownAfter)
}

func TestARunThatBreaksOffLeavesNoEarlierVerdict(t *testing.T) {
	for _, s := range []scenario{{}, {mode: updating, command: unpreviewed}} {
		read := reportFiles(t)
		s.played(t)
		report, _ := read()
		require.Equal(t, results.Clear, report.Status)

		if r := s.setUp(t); s.mode == updating {
			r.register(t, r.engine, r.engine.steps[0], nil)
		}

		report, markdown := read()
		assert.Equal(t, results.NotChecked, report.Status)
		assert.False(t, report.Finished)
		assert.Regexp(t, `(?s)✅.*### replaceguard: \w+ of .shop/dev.\s+⚠️ \*\*Did not finish`, markdown)
	}
}

func TestAReportThatCannotBeWrittenGivesOneWarning(t *testing.T) {
	t.Setenv("REPLACEGUARD_JSON", t.TempDir())
	s := scenario{command: unpreviewed, before: stack{generated}}
	assert.Equal(t, 1, strings.Count(s.logged(t), "REPLACEGUARD_JSON asks for was not written"))
	assert.Empty(t, s.played(t))
}
