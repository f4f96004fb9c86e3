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
	"replaceguard/internal/policy"
	"replaceguard/internal/props"
	"replaceguard/policies"
)

// loadConfig reads and validates a configuration file with the engine's own code, so that it means the same here.
func loadConfig(file string) (*policy.Config, error) {
	if file == "" {
		return policy.NewConfig(nil), nil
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
	for _, each := range policies.All() {
		schema := &plugin.AnalyzerPolicyConfigSchema{Properties: map[string]plugin.JSONSchema{}}
		for key, property := range analyzer.ConfigSchema(each).GetFields() {
			schema.Properties[key] = property.GetStructValue().AsMap()
		}
		infos = append(infos, plugin.AnalyzerPolicyInfo{Name: each.Name, EnforcementLevel: apitype.EnforcementLevel(each.Level), ConfigSchema: schema})
	}
	reconciled, problems, err := packconfig.ReconcilePolicyPackConfig(infos, nil, loaded)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", file, err)
	}
	given := map[string]policy.PolicyConfig{}
	for name, each := range reconciled {
		properties, err := json.Marshal(each.Properties)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", file, err)
		}
		given[name] = policy.PolicyConfig{Level: policy.Level(each.EnforcementLevel), Properties: props.FromJSON(properties)}
	}
	// The exit code must never call clear what was not checked.
	if given["delete-blocked"].Level == policy.Disabled {
		return nil, fmt.Errorf("%s disables delete-blocked, so nothing would be checked", file)
	}
	if unchecked := given["not-checked"]; unchecked.Level == policy.Disabled {
		given["not-checked"] = policy.PolicyConfig{Level: policy.Advisory, Properties: unchecked.Properties}
	}
	config := policy.NewConfig(given)
	if problems = append(problems, config.Mistakes...); len(problems) > 0 {
		return nil, fmt.Errorf("%s: %s", file, strings.Join(problems, "; "))
	}
	return config, nil
}
