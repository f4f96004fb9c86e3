package protocol

import (
	"bufio"
	"context"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	packconfig "github.com/pulumi/pulumi/pkg/v3/resource/analyzer"
	"github.com/pulumi/pulumi/pkg/v3/resource/plugin"
	"github.com/pulumi/pulumi/sdk/v3/go/common/apitype"
	"github.com/pulumi/pulumi/sdk/v3/go/common/util/rpcutil"
	"github.com/pulumi/pulumi/sdk/v3/go/propertyrpc"
	pulumirpc "github.com/pulumi/pulumi/sdk/v3/proto/go"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"google.golang.org/grpc"
	"google.golang.org/grpc/credentials/insecure"

	"replaceguard/analyzer"
	"replaceguard/internal/props/propstest"
)

// pack is a running pack, behind the client that the engine itself uses.
type pack struct {
	plugin.Analyzer
	wire pulumirpc.AnalyzerClient
}

func serve(t testing.TB, load analyzer.StateLoader) pack {
	ctx, stop := context.WithCancel(context.Background())
	port, out := io.Pipe()
	ended := make(chan error, 1)
	go func() { ended <- analyzer.Serve(ctx, out, load) }()
	t.Cleanup(func() {
		stop()
		assert.NoError(t, <-ended)
	})
	return connect(t, port)
}

// connect reads the port from the pack's output, as the engine does.
func connect(t testing.TB, output io.Reader) pack {
	port, err := bufio.NewReader(output).ReadString('\n')
	require.NoError(t, err)
	conn, err := grpc.NewClient("127.0.0.1:"+strings.TrimSpace(port), grpc.WithTransportCredentials(insecure.NewCredentials()), rpcutil.GrpcChannelOptions())
	require.NoError(t, err)
	t.Cleanup(func() { assert.NoError(t, conn.Close()) })
	wire := pulumirpc.NewAnalyzerClient(conn)
	_, err = wire.Handshake(t.Context(), &pulumirpc.AnalyzerHandshakeRequest{})
	require.NoError(t, err)
	return pack{plugin.NewAnalyzerWithClient("replaceguard", wire), wire}
}

// start makes the calls that precede the first resource, in the engine's order.
func (p pack) start(t testing.TB, s scenario) {
	if s.mode != auditing {
		request := &pulumirpc.AnalyzerStackConfigureRequest{
			Organization: "acme", Project: "shop", Stack: "dev", DryRun: s.mode == previewing, Config: map[string]string{},
		}
		for key, value := range propstest.Parse("{" + s.stackConfig + "}").AsMap().All {
			if request.Config[key] = value.AsString(); value.Secret() {
				request.ConfigSecretKeys = append(request.ConfigSecretKeys, key)
			}
		}
		_, err := p.wire.ConfigureStack(t.Context(), request)
		require.NoError(t, err)
	}
	config, mistakes := p.reconcile(t, s.config)
	require.Empty(t, mistakes)
	require.NoError(t, p.Configure(t.Context(), config))
}

// reconcile reads a --policy-pack-config file, and validates it against the pack's schemas.
func (p pack) reconcile(t testing.TB, text string) (map[string]plugin.AnalyzerPolicyConfig, []string) {
	encoded, err := propertyrpc.Marshal(propstest.Parse("{" + text + "}").AsMap()).MarshalJSON()
	require.NoError(t, err)
	given, err := packconfig.LoadPolicyPackConfigFromFile(tempFile(t, encoded))
	require.NoError(t, err)
	info, err := p.GetAnalyzerInfo(t.Context())
	require.NoError(t, err)
	config, mistakes, err := packconfig.ReconcilePolicyPackConfig(info.Policies, info.InitialConfig, given)
	require.NoError(t, err)
	return config, mistakes
}

func tempFile(t testing.TB, content []byte) string {
	path := filepath.Join(t.TempDir(), "file")
	require.NoError(t, os.WriteFile(path, content, 0o600))
	return filepath.ToSlash(path)
}

type diagnostic = plugin.AnalyzeDiagnostic

// outcome is all that the pack said in one run.
type outcome struct {
	violations []diagnostic
	// remediations are by resource name.
	remediations map[string]plugin.Remediation
}

// play sends every registration and then the stack. As in the engine, a block ends an update at once.
func (p pack) play(t testing.TB, e *engine) outcome {
	result := outcome{remediations: map[string]plugin.Remediation{}}
	for _, s := range e.steps {
		violations := p.register(t, e, s, result.remediations)
		result.violations = append(result.violations, violations...)
		for _, v := range violations {
			if e.mode == updating && v.EnforcementLevel == apitype.Mandatory {
				return result
			}
		}
	}
	result.violations = append(result.violations, p.finish(t, e)...)
	return result
}

func (p pack) register(t testing.TB, e *engine, s *step, remediations map[string]plugin.Remediation) []diagnostic {
	if s.Removed {
		return nil
	}
	request := e.request(s, s.checked)
	remediated, err := p.Remediate(t.Context(), request)
	assert.NoError(t, err)
	for _, remediation := range remediated.Remediations {
		// An audit only shows a remediation.
		if remediations[s.name] = remediation; e.mode != auditing {
			request.Properties = remediation.Properties
		}
	}
	analyzed, err := p.Analyze(t.Context(), request)
	assert.NoError(t, err)
	return analyzed.Diagnostics
}

func (p pack) finish(t testing.TB, e *engine) []diagnostic {
	analyzed, err := p.AnalyzeStack(t.Context(), e.survivors())
	assert.NoError(t, err)
	return analyzed.Diagnostics
}
