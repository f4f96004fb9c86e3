package cli

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"strings"

	packconfig "github.com/pulumi/pulumi/pkg/v3/resource/analyzer"
	"github.com/pulumi/pulumi/pkg/v3/resource/plugin"
	"github.com/pulumi/pulumi/sdk/v3/go/common/apitype"

	"replaceguard/analyzer"
	"replaceguard/internal/props"
	"replaceguard/policies"
)

// loadConfig reads and validates a configuration file with the engine's own code, so that it means the same here.
func loadConfig(file string) (*policies.Config, error) {
	if file == "" {
		return policies.NewConfig(nil), nil
	}
	loaded, err := packconfig.LoadPolicyPackConfigFromFile(file)
	if malformed := (*json.SyntaxError)(nil); errors.As(err, &malformed) {
		return nil, fmt.Errorf("%s: Pulumi reads only plain JSON, in UTF-8 with no byte order mark: %w at byte %d", file, err, malformed.Offset)
	} else if unread := (*fs.PathError)(nil); errors.As(err, &unread) {
		return nil, err
	} else if err != nil {
		return nil, fmt.Errorf("%s is not a policy pack configuration: %w", file, err)
	}
	var infos []plugin.AnalyzerPolicyInfo
	for _, policy := range policies.All() {
		schema := &plugin.AnalyzerPolicyConfigSchema{Properties: map[string]plugin.JSONSchema{}}
		for key, property := range analyzer.ConfigSchema(policy).GetFields() {
			schema.Properties[key] = property.GetStructValue().AsMap()
		}
		infos = append(infos, plugin.AnalyzerPolicyInfo{Name: policy.Name, EnforcementLevel: apitype.EnforcementLevel(policy.Level), ConfigSchema: schema})
	}
	reconciled, problems, err := packconfig.ReconcilePolicyPackConfig(infos, nil, loaded)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", file, err)
	}
	given := map[string]policies.PolicyConfig{}
	for name, policy := range reconciled {
		properties, err := json.Marshal(policy.Properties)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", file, err)
		}
		given[name] = policies.PolicyConfig{Level: policies.Level(policy.EnforcementLevel), Properties: props.FromJSON(properties)}
	}
	// The exit code must never call clear what was not checked.
	if given["delete-blocked"].Level == policies.Disabled {
		return nil, fmt.Errorf("%s disables delete-blocked, so nothing would be checked", file)
	}
	if unchecked := given["not-checked"]; unchecked.Level == policies.Disabled {
		given["not-checked"] = policies.PolicyConfig{Level: policies.Advisory, Properties: unchecked.Properties}
	}
	config := policies.NewConfig(given)
	if problems = append(problems, config.Mistakes...); len(problems) > 0 {
		return nil, fmt.Errorf("%s: %s", file, strings.Join(problems, "; "))
	}
	return config, nil
}
