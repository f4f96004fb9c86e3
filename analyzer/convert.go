package analyzer

import (
	"slices"

	pulumirpc "github.com/pulumi/pulumi/sdk/v3/proto/go"

	"replaceguard/internal/props"
	"replaceguard/internal/version"
	"replaceguard/plan"
	"replaceguard/policies"
)

func urns(texts []string) []plan.URN {
	list := make([]plan.URN, len(texts))
	for i, text := range texts {
		list[i] = plan.URN(text)
	}
	return list
}

func decodeRegistration(request *pulumirpc.AnalyzeRequest, provider plan.Provider, defaults []string) *plan.Registration {
	options := request.GetOptions()
	inputs := properties(request.GetProperties())
	goal := &plan.Registration{
		URN:           plan.URN(request.GetUrn()),
		Type:          request.GetType(),
		Inputs:        func() props.Value { return inputs },
		Aliases:       urns(options.GetAliases()),
		IgnoreChanges: options.GetIgnoreChanges(),
		Provider:      provider,
		Protect:       options.GetProtect(),
		Defaults:      defaults,
	}
	if options.GetDeleteBeforeReplaceDefined() {
		goal.DeleteBeforeReplace = new(options.GetDeleteBeforeReplace())
	}
	return goal
}

// decodeDefaults returns the names of the inputs that the provider filled in. Nil means that the provider did not say,
// whereas an empty list means that the program set every input itself.
func decodeDefaults(request *pulumirpc.AnalyzeRequest) []string {
	defaults := properties(request.GetProperties()).Get(props.DefaultsKey)
	if !defaults.IsList() {
		return nil
	}
	return append([]string{}, defaults.Texts()...)
}

func decodeSurvivor(resource *pulumirpc.AnalyzerResource) *plan.Survivor {
	survivor := &plan.Survivor{
		URN:          plan.URN(resource.GetUrn()),
		Type:         resource.GetType(),
		Outputs:      properties(resource.GetProperties()),
		Aliases:      urns(resource.GetOptions().GetAliases()),
		Parent:       plan.URN(resource.GetParent()),
		Dependencies: urns(resource.GetDependencies()),
	}
	for property, dependencies := range resource.GetPropertyDependencies() {
		// The engine lists every input, and most depend on nothing. Leaving those out saves memory in a large stack.
		if len(dependencies.GetUrns()) == 0 {
			continue
		}
		if survivor.PropertyDependencies == nil {
			survivor.PropertyDependencies = map[string][]plan.URN{}
		}
		survivor.PropertyDependencies[property] = urns(dependencies.GetUrns())
	}
	return survivor
}

func decodeStackConfig(request *pulumirpc.AnalyzerStackConfigureRequest) map[string]props.Value {
	config := map[string]props.Value{}
	for key, text := range request.GetConfig() {
		config[key] = props.String(text).SecretIf(slices.Contains(request.GetConfigSecretKeys(), key))
	}
	return config
}

func decodePolicyConfig(request *pulumirpc.ConfigureAnalyzerRequest) *policies.Config {
	given := map[string]policies.PolicyConfig{}
	for name, config := range request.GetPolicyConfig() {
		decoded := policies.PolicyConfig{Properties: props.Of(config.GetProperties())}
		for level, wire := range levels {
			if wire == config.GetEnforcementLevel() {
				decoded.Level = level
			}
		}
		given[name] = decoded
	}
	return policies.NewConfig(given)
}

// encodeViolations sets the enforcement level of each diagnostic, because the engine does not apply the configured
// level. It uses only advisory and mandatory, because the engine would treat remediate as mandatory.
func encodeViolations(violations []policies.Violation) *pulumirpc.AnalyzeResponse {
	response := &pulumirpc.AnalyzeResponse{}
	for _, v := range policies.Condensed(violations) {
		level := pulumirpc.EnforcementLevel_ADVISORY
		if v.Blocks {
			level = pulumirpc.EnforcementLevel_MANDATORY
		}
		response.Diagnostics = append(response.Diagnostics, &pulumirpc.AnalyzeDiagnostic{
			PolicyName:        v.Policy.Name,
			PolicyPackName:    packName,
			PolicyPackVersion: version.Number,
			Description:       v.Policy.Description,
			Message:           v.Message,
			EnforcementLevel:  level,
			Urn:               string(v.URN),
			Severity:          severities[v.Policy.Severity],
		})
	}
	return response
}
