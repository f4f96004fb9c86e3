package analyzer

import (
	"context"
	"sync"

	pulumirpc "github.com/pulumi/pulumi/sdk/v3/proto/go"
	"google.golang.org/protobuf/types/known/emptypb"
	"google.golang.org/protobuf/types/known/structpb"

	"replaceguard/internal/approval"
	"replaceguard/internal/deny"
	"replaceguard/internal/kinds"
	"replaceguard/internal/props"
	"replaceguard/internal/pulumicli"
	"replaceguard/internal/version"
	"replaceguard/policies"
)

const packName = "replaceguard"

var levels = map[policies.Level]pulumirpc.EnforcementLevel{
	policies.Advisory:  pulumirpc.EnforcementLevel_ADVISORY,
	policies.Mandatory: pulumirpc.EnforcementLevel_MANDATORY,
	policies.Remediate: pulumirpc.EnforcementLevel_REMEDIATE,
	policies.Disabled:  pulumirpc.EnforcementLevel_DISABLED,
}

var severities = map[policies.Severity]pulumirpc.PolicySeverity{
	policies.Low:    pulumirpc.PolicySeverity_POLICY_SEVERITY_LOW,
	policies.Medium: pulumirpc.PolicySeverity_POLICY_SEVERITY_MEDIUM,
	policies.High:   pulumirpc.PolicySeverity_POLICY_SEVERITY_HIGH,
}

func (s *server) Handshake(
	_ context.Context, request *pulumirpc.AnalyzerHandshakeRequest,
) (*pulumirpc.AnalyzerHandshakeResponse, error) {
	s.engine.connect(request.GetEngineAddress())
	return &pulumirpc.AnalyzerHandshakeResponse{}, nil
}

func (*server) GetPluginInfo(context.Context, *emptypb.Empty) (*pulumirpc.PluginInfo, error) {
	return &pulumirpc.PluginInfo{Version: version.Number}, nil
}

func (*server) GetAnalyzerInfo(context.Context, *emptypb.Empty) (*pulumirpc.AnalyzerInfo, error) {
	info := &pulumirpc.AnalyzerInfo{
		Name: packName, DisplayName: packName, Version: version.Number, SupportsConfig: true, Provider: "aws",
		Description: "Stops the updates that AWS would refuse, and warns of those that would destroy data.",
	}
	// At each start the engine compiles every policy's schema, even if there is no configuration to check against it.
	// That takes longer than the pack's checks of a small stack. Pulumi Cloud checks its configuration when it is enabled.
	cli, _ := pulumicli.FindProcess()
	needsSchemas := !pulumicli.ParseCommandLine(cli.Args, cli.Environment, nil).LacksPackConfig()
	for _, p := range policies.All() {
		// A remediation runs on one resource. Every other policy needs the whole stack.
		policyType := pulumirpc.PolicyType_POLICY_TYPE_STACK
		if p.Remediates {
			policyType = pulumirpc.PolicyType_POLICY_TYPE_RESOURCE
		}
		policy := &pulumirpc.PolicyInfo{
			Name: p.Name, DisplayName: p.Name, Description: p.Description, RemediationSteps: p.Remediation,
			EnforcementLevel: levels[p.Level], Severity: severities[p.Severity], PolicyType: policyType,
		}
		if needsSchemas {
			policy.ConfigSchema = &pulumirpc.PolicyConfigSchema{Properties: ConfigSchema(p)}
		}
		info.Policies = append(info.Policies, policy)
	}
	return info, nil
}

// skippableNouns is built once, since every policy's schema has the list.
var skippableNouns = sync.OnceValue(func() *structpb.Value {
	nouns := &structpb.ListValue{}
	for _, noun := range kinds.Nouns() {
		nouns.Values = append(nouns.Values, structpb.NewStringValue(noun))
	}
	return structpb.NewListValue(nouns)
})

// ConfigSchema returns the JSON schema of each setting that a policy takes. The schemas declare no defaults. The engine
// would fill a default in for every policy, and the pack could not tell on which policy the user had set the value.
func ConfigSchema(of *policies.Policy) *structpb.Struct {
	text := structpb.NewStringValue
	object := func(fields map[string]*structpb.Value) *structpb.Value {
		return structpb.NewStructValue(&structpb.Struct{Fields: fields})
	}
	properties := map[string]*structpb.Value{}
	for _, setting := range policies.Settings {
		if !setting.TakenBy(of.Name) {
			continue
		}
		schema := map[string]*structpb.Value{
			"type": text(setting.Type), "description": text(setting.Description + " Default: " + setting.Default + "."),
		}
		switch {
		case setting.Key == "skipKinds":
			schema["items"] = object(map[string]*structpb.Value{"type": text("string"), "enum": skippableNouns()})
		case setting.Key == "deny":
			schema["items"] = structpb.NewStructValue(props.FromJSON([]byte(deny.RuleSchema)).Struct())
		case setting.Key == "stacks", setting.Key == "extraTypes", setting.Key == approval.PackSetting:
			schema["items"] = object(map[string]*structpb.Value{"type": text("string")})
		case setting.Type == "array":
			schema["items"] = object(map[string]*structpb.Value{"type": text("string"), "pattern": text("^urn:pulumi:")})
		case setting.Type == "number":
			schema["minimum"] = structpb.NewNumberValue(0.1)
			schema["maximum"] = structpb.NewNumberValue(3600)
		}
		properties[setting.Key] = object(schema)
	}
	return object(properties).GetStructValue()
}
