package main

import (
	"bufio"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"strings"

	"github.com/pulumi/pulumi/sdk/v3/go/common/resource/sig"
	pulumirpc "github.com/pulumi/pulumi/sdk/v3/proto/go"
	"google.golang.org/grpc"
	"google.golang.org/grpc/credentials/insecure"
	"google.golang.org/protobuf/types/known/structpb"

	"replaceguard/tests/fakeaws"
	"replaceguard/tests/sandbox"
)

// declared is a resource in a preview for which the benchmark makes the engine's calls itself. With thousands of
// resources, the real engine takes many times as long as the pack.
type declared struct {
	URN          string          `json:"urn"`
	Type         string          `json:"type"`
	Custom       bool            `json:"custom"`
	Provider     string          `json:"provider,omitempty"`
	Dependencies []string        `json:"dependencies"`
	ID           string          `json:"id"`
	Inputs       json.RawMessage `json:"inputs"`
	Outputs      json.RawMessage `json:"outputs"`
	// replacement has the new inputs, if the preview replaces the resource.
	replacement json.RawMessage
	// removed is set for a resource that is only in the state.
	removed bool
}

var defaultProvider = declare("pulumi:providers:aws", "default", "1", `"region": "`+fakeaws.Region+`"`)

// declare takes the inputs as the inside of a JSON object. A resource with no id is new.
func declare(typ, name, id, inputs string) declared {
	urn := fmt.Sprintf("urn:pulumi:%s::%s::%s::%s", sandbox.Stack, sandbox.Name, typ, name)
	return declared{
		URN:     urn,
		Type:    typ,
		Custom:  true,
		ID:      id,
		Inputs:  checked(inputs),
		Outputs: fmt.Appendf(nil, `{"id": %q, %s}`, id, inputs),
	}
}

// checked returns inputs as a provider's Check returns them.
func checked(inputs string) json.RawMessage {
	return fmt.Appendf(nil, `{"__defaults": [], %s}`, inputs)
}

// calls returns what the engine sends about the resource in Analyze, and in AnalyzeStack.
func (d declared) calls(provider *pulumirpc.AnalyzerProviderResource) (*pulumirpc.AnalyzeRequest, *pulumirpc.AnalyzerResource, error) {
	text, id := d.Inputs, d.ID
	if d.replacement != nil {
		text = d.replacement
	}
	if d.replacement != nil || id == "" {
		id = sig.UnknownStringValue
	}
	inputs, outputs := &structpb.Struct{}, &structpb.Struct{}
	if err := errors.Join(inputs.UnmarshalJSON(text), outputs.UnmarshalJSON(text)); err != nil {
		return nil, nil, err
	}
	outputs.Fields["id"] = structpb.NewStringValue(id)
	return &pulumirpc.AnalyzeRequest{Urn: d.URN, Type: d.Type, Properties: inputs, Provider: provider},
		&pulumirpc.AnalyzerResource{
			Urn:          d.URN,
			Type:         d.Type,
			Properties:   outputs,
			Provider:     provider,
			Dependencies: d.Dependencies,
		}, nil
}

// stubExport puts a `pulumi` first on the project's PATH that prints the state of the resources that have an id.
func stubExport(project *sandbox.Project, program []declared) error {
	state := []declared{defaultProvider}
	for _, resource := range program {
		resource.Provider = defaultProvider.URN + "::" + defaultProvider.ID
		if resource.ID != "" {
			state = append(state, resource)
		}
	}
	resources, err := json.Marshal(state)
	if err != nil {
		return err
	}
	stub := filepath.Join(project.Root, "pulumi")
	project.Setenv("PATH=" + project.Root + string(os.PathListSeparator) + os.Getenv("PATH"))
	return errors.Join(
		os.WriteFile(stub+".json", fmt.Appendf(nil, `{"version": 3, "deployment": {"resources": %s}}`, resources), 0o600),
		os.WriteFile(stub, []byte("#!/bin/sh\nexec cat \"$0.json\"\n"), 0o700),
	)
}

// enginelessPreview measures the pack's process. A run that lacks the wanted policy, or that skips a check, is an error.
func (b *bench) enginelessPreview(project *sandbox.Project, program []declared, want string) variant {
	return func() (sample, error) {
		project.AWS.Reset()
		pack := project.Command(b.ctx, b.pack(), "127.0.0.1:0")
		output, err := pack.StdoutPipe()
		if err == nil {
			err = pack.Start()
		}
		if err != nil {
			return sample{}, err
		}
		port, _ := bufio.NewReader(output).ReadString('\n')
		diagnostics, err := b.play("127.0.0.1:"+strings.TrimSpace(port), program)
		// The engine also ends a pack by killing it.
		_ = pack.Process.Kill()
		_ = pack.Wait()
		if err != nil {
			return sample{}, err
		}
		raised := map[string]string{}
		for _, diagnostic := range diagnostics {
			raised[diagnostic.GetPolicyName()] = diagnostic.GetMessage()
		}
		if raised[want] == "" || raised["not-checked"] != "" {
			return sample{}, fmt.Errorf("the preview should raise %s and check everything: %q", want, raised)
		}
		return sample{cpu: pack.ProcessState.UserTime() + pack.ProcessState.SystemTime()}, nil
	}
}

// play makes the calls that the engine makes to a pack during a preview.
func (b *bench) play(address string, program []declared) ([]*pulumirpc.AnalyzeDiagnostic, error) {
	conn, err := grpc.NewClient(address,
		grpc.WithTransportCredentials(insecure.NewCredentials()),
		grpc.WithDefaultCallOptions(grpc.MaxCallRecvMsgSize(math.MaxInt32)))
	if err != nil {
		return nil, err
	}
	defer func() { _ = conn.Close() }()
	pack := pulumirpc.NewAnalyzerClient(conn)
	preview := &pulumirpc.AnalyzerStackConfigureRequest{Project: sandbox.Name, Stack: sandbox.Stack, DryRun: true}
	if _, err := pack.ConfigureStack(b.ctx, preview); err != nil {
		return nil, err
	}
	var provider *pulumirpc.AnalyzerProviderResource
	end := &pulumirpc.AnalyzeStackRequest{}
	for _, resource := range append([]declared{defaultProvider}, program...) {
		if resource.removed {
			continue
		}
		request, final, err := resource.calls(provider)
		if err == nil {
			_, err = pack.Remediate(b.ctx, request)
		}
		if err == nil {
			_, err = pack.Analyze(b.ctx, request)
		}
		if err != nil {
			return nil, err
		}
		end.Resources = append(end.Resources, final)
		if provider == nil {
			provider = &pulumirpc.AnalyzerProviderResource{
				Urn:        request.GetUrn(),
				Type:       request.GetType(),
				Properties: request.GetProperties(),
			}
		}
	}
	response, err := pack.AnalyzeStack(b.ctx, end)
	return response.GetDiagnostics(), err
}
