package cli

import (
	"encoding/json"
	"path/filepath"
	"testing"

	packconfig "github.com/pulumi/pulumi/pkg/v3/resource/analyzer"
	"github.com/pulumi/pulumi/pkg/v3/resource/plugin"
	"github.com/pulumi/pulumi/sdk/v3/go/common/apitype"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"replaceguard/analyzer"
	"replaceguard/internal/props"
	"replaceguard/policies"
)

// asTheEngineReads returns nil for a file that the engine refuses.
func asTheEngineReads(t *testing.T, text string) *policies.Config {
	loaded, err := packconfig.LoadPolicyPackConfigFromFile(tempFile(t, "config.json", text))
	if err != nil {
		return nil
	}
	var infos []plugin.AnalyzerPolicyInfo
	for _, each := range policies.All() {
		schema := &plugin.AnalyzerPolicyConfigSchema{Properties: map[string]plugin.JSONSchema{}}
		for key, property := range analyzer.ConfigSchema(each).GetFields() {
			schema.Properties[key] = property.GetStructValue().AsMap()
		}
		infos = append(infos, plugin.AnalyzerPolicyInfo{Name: each.Name, EnforcementLevel: apitype.EnforcementLevel(each.Level), ConfigSchema: schema})
	}
	reconciled, problems, err := packconfig.ReconcilePolicyPackConfig(infos, nil, loaded)
	if require.NoError(t, err); len(problems) > 0 {
		return nil
	}
	given := map[string]policies.PolicyConfig{}
	for name, each := range reconciled {
		properties, err := json.Marshal(each.Properties)
		require.NoError(t, err)
		given[name] = policies.PolicyConfig{Level: policies.Level(each.EnforcementLevel), Properties: props.FromJSON(properties)}
	}
	return policies.NewConfig(given)
}

func TestAConfigurationMeansWhatItDoesToTheEngine(t *testing.T) {
	texts := []string{
		"", " \r\n", "{}", "null", "[]", `"advisory"`, "\ufeff{}", `{"all": "advisory"} x`,
		`{"all": "advisory", "fixed-name": "mandatory"}`, `{"all": "Advisory"}`, `{"all": ""}`, `{"all": null}`, `{"all": 1}`, `{"all": ["advisory"]}`,
		`{"all": {"enforcementLevel": "remediate", "timeoutSeconds": 3}, "slow-delete": {"enforcementLevel": "disabled"}}`,
		`{"all": {"liveChecks": false}}`, `{"all": {"enforcementLevel": null}}`, `{"all": {"enforcementLevel": true}}`, `{"typo": {}}`, `{"typo": "advisory"}`,
		`{"all": "mandatory", "all": "advisory"}`, `{"fixed-name": {"includeUnchanged": "yes"}}`, `{"fixed-name": {"includeUnchanged": null}}`,
		`{"not-checked": {"timeoutSeconds": 0}}`, `{"not-checked": {"timeoutSeconds": 1e1}}`, `{"not-checked": {"ignore": ["web"]}}`, `{"not-checked": {"other": 1}}`,
		`{"environments": ["acme/read-only"], "all": "advisory"}`, `{"version": "advisory"}`, `{"version": null}`, `{"policies": {"all": "advisory"}}`,
		`{"version": 1}`, `{"version": 3}`, `{"version": 2}`, `{"version": 2.0, "all": "advisory"}`, `{"version": 2, "policies": []}`,
		`{"version": 2, "environments": ["acme/read-only"], "policies": {"all": "advisory", "delete-blocked": {"skipKinds": ["VPC"]}}}`,
	}
	examples, err := filepath.Glob("../examples/config/*.json")
	require.NoError(t, err)
	require.NotEmpty(t, examples)
	for _, path := range append(examples, configFile) {
		texts = append(texts, readFile(t, path))
	}
	for _, text := range texts {
		var got *policies.Config
		if entries, err := parseConfig([]byte(text)); err == nil {
			given, problems, err := validateConfig(entries)
			if require.NoError(t, err); len(problems) == 0 {
				got = policies.NewConfig(given)
			}
		}
		assert.Equal(t, asTheEngineReads(t, text), got, text)
	}
}
