package main

import (
	"encoding/json"
	"os"
	"path/filepath"
	"regexp"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"replaceguard/internal/props"
	"replaceguard/policies"
)

func TestEveryPolicyHasAPageThatShowsItsExample(t *testing.T) {
	repository := os.DirFS("../..")
	pages, err := policyPages(repository)
	require.NoError(t, err)
	for _, policy := range policies.All() {
		e, err := loadExample(repository, policy.Name)
		require.NoError(t, err)
		shows := func(block string, err error) {
			require.NoError(t, err)
			assert.Contains(t, pages["docs/policies/"+policy.Name+".md"], block, policy.Name)
		}
		shows(e.Program())
		shows(e.Edit())
		shows(e.Output())
		if !e.scenario.Pack.IsZero() {
			shows(e.Config())
		}
		for i := range e.scenario.Fixes {
			shows(e.Fix(i + 1))
		}
		assert.NotContains(t, e.pinned, "NotInTheLab", "the example of %s shows a call that the emulator lacks", policy.Name)
	}
}

func TestNoPageOutlivesItsPolicy(t *testing.T) {
	paths, err := filepath.Glob("../policies/*.md")
	require.NoError(t, err)
	assert.Len(t, paths, len(policies.All()))
}

func TestThePackKnowsEveryKeyInTheSampleConfigurations(t *testing.T) {
	page, err := render("policies.md.tmpl", newPolicyIndex())
	require.NoError(t, err)
	samples := regexp.MustCompile("(?s)```json\n(.*?)```").FindAllStringSubmatch(page, -1)
	require.NotEmpty(t, samples)
	for _, sample := range samples {
		var file map[string]json.RawMessage
		require.NoError(t, json.Unmarshal([]byte(sample[1]), &file), sample[1])
		given := map[string]policies.PolicyConfig{}
		for name, entry := range file {
			given[name] = policies.PolicyConfig{Properties: props.FromJSON(entry)}
		}
		for _, mistake := range policies.NewConfig(given).Mistakes {
			// Pulumi takes the level out of the settings before it passes them to a pack.
			assert.Contains(t, mistake, `has no setting "enforcementLevel"`, sample[1])
		}
	}
}

const (
	smallScenario = `
before:
  vpc: {type: "aws:ec2:Vpc"}
  web:
    type: aws:ec2:SecurityGroup
    properties:
      name: web
      description: one
change: {web: {properties: {description: two}}}
warns: some-policy
fixes:
  - change: {web: {properties: {name: null}}}
  - outside: [{call: ec2.delete_security_group, with: {GroupId: "<<web.id>>"}}]
`
	smallMessages = "== example-some-policy\n[advisory] some-policy\nIt is sg-*, or web-*.\n== other\n[advisory] other\n"
)

func repositoryWith(scenario, messages string) fstest.MapFS {
	return fstest.MapFS{
		"tests/lab/scenarios/example-some-policy.yaml": {Data: []byte(scenario)},
		"tests/lab/messages.txt":                       {Data: []byte(messages)},
	}
}

func TestAnExampleIsShownAsTheLabPlaysIt(t *testing.T) {
	e, err := loadExample(repositoryWith(smallScenario, smallMessages), "some-policy")
	require.NoError(t, err)
	block := func(text string, err error) string {
		require.NoError(t, err)
		return text
	}
	const web = "```diff\n   web:\n     type: aws:ec2:SecurityGroup\n     properties:\n"
	assert.Equal(t, web+"       name: web\n-      description: one\n+      description: two\n```", block(e.Edit()))
	assert.Equal(t, web+"-      name: web\n       description: two\n```", block(e.Fix(1)))
	assert.Equal(t, "```sh\naws ec2 delete-security-group --group-id sg-0e1feed4926fadeb3\n```", block(e.Fix(2)))
	assert.Equal(t, "```text\n[advisory] some-policy\n  It is sg-0e1feed4926fadeb3, or web-4f1c9ab.\n```", block(e.Output()))
}

func TestAnExampleThatCannotBeShownIsAnError(t *testing.T) {
	for want, repository := range map[string]fstest.MapFS{
		"needs one example":    {},
		"have it pinned":       repositoryWith(smallScenario, ""),
		"field args not found": repositoryWith(smallScenario+"args: [--refresh]\n", smallMessages),
	} {
		_, err := loadExample(repository, "some-policy")
		assert.ErrorContains(t, err, want)
	}
}
