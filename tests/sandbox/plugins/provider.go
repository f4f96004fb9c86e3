package main

import (
	"cmp"
	"context"
	"crypto/sha256"
	"fmt"
	"maps"
	"slices"

	pulumirpc "github.com/pulumi/pulumi/sdk/v3/proto/go"
	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/types/known/emptypb"
	"google.golang.org/protobuf/types/known/structpb"
)

// provider plans as pulumi-aws does, and calls no AWS: an update only makes up ids for the state.
type provider struct {
	pulumirpc.UnimplementedResourceProviderServer
}

const defaultsKey = "__defaults"

func (provider) GetPluginInfo(context.Context, *emptypb.Empty) (*pulumirpc.PluginInfo, error) {
	return &pulumirpc.PluginInfo{Version: providerVersion}, nil
}

func (provider) Configure(context.Context, *pulumirpc.ConfigureRequest) (*pulumirpc.ConfigureResponse, error) {
	return &pulumirpc.ConfigureResponse{SupportsPreview: true}, nil
}

// Check fills in defaults and lists them under __defaults, as the Terraform bridge does.
func (provider) Check(_ context.Context, request *pulumirpc.CheckRequest) (*pulumirpc.CheckResponse, error) {
	typ, known := resourceTypes[request.GetType()]
	if !known {
		return nil, fmt.Errorf("the sandbox's provider has no %s", request.GetType())
	}
	inputs := merge(request.GetNews().GetFields())
	defaulted := &structpb.ListValue{}
	setDefault := func(key, value string) {
		if inputs[key] == nil && value != "" {
			inputs[key] = structpb.NewStringValue(value)
			defaulted.Values = append(defaulted.Values, structpb.NewStringValue(key))
		}
	}
	setDefault("description", typ.description)
	if typ.named && inputs["namePrefix"] == nil {
		if olds := request.GetOlds().GetFields(); !hasChosenName(olds) {
			setDefault("name", olds["name"].GetStringValue())
		}
		setDefault("name", request.GetName()+"-"+digest(string(request.GetRandomSeed()))[:7])
	}
	inputs[defaultsKey] = structpb.NewListValue(defaulted)
	return &pulumirpc.CheckResponse{Inputs: &structpb.Struct{Fields: inputs}}, nil
}

// Diff asks to delete first when the program chose the name, as the bridge does.
func (provider) Diff(_ context.Context, request *pulumirpc.DiffRequest) (*pulumirpc.DiffResponse, error) {
	olds, news := request.GetOldInputs().GetFields(), request.GetNews().GetFields()
	diff := &pulumirpc.DiffResponse{Changes: pulumirpc.DiffResponse_DIFF_NONE}
	for _, key := range slices.Sorted(maps.Keys(merge(olds, news))) {
		if key == defaultsKey || proto.Equal(olds[key], news[key]) {
			continue
		}
		diff.Changes = pulumirpc.DiffResponse_DIFF_SOME
		diff.Diffs = append(diff.Diffs, key)
		if slices.Contains(resourceTypes[request.GetType()].replacing, key) {
			diff.Replaces = append(diff.Replaces, key)
			diff.DeleteBeforeReplace = hasChosenName(news)
		}
	}
	return diff, nil
}

func (provider) Create(_ context.Context, request *pulumirpc.CreateRequest) (*pulumirpc.CreateResponse, error) {
	inputs := request.GetProperties().GetFields()
	if request.GetPreview() {
		return &pulumirpc.CreateResponse{Properties: outputs(inputs, unknown, unknown)}, nil
	}
	seed := request.GetUrn() + inputs["name"].GetStringValue() + inputs["description"].GetStringValue()
	id, arn := resourceTypes[request.GetType()].identify(inputs, digest(seed)[:16])
	return &pulumirpc.CreateResponse{Id: id, Properties: outputs(inputs, id, arn)}, nil
}

func (provider) Update(_ context.Context, request *pulumirpc.UpdateRequest) (*pulumirpc.UpdateResponse, error) {
	arn := request.GetOlds().GetFields()["arn"].GetStringValue()
	return &pulumirpc.UpdateResponse{Properties: outputs(request.GetNews().GetFields(), request.GetId(), arn)}, nil
}

// Read finds every resource as the state has it. An imported resource gets its logical name as its `name`.
func (provider) Read(_ context.Context, request *pulumirpc.ReadRequest) (*pulumirpc.ReadResponse, error) {
	found := &pulumirpc.ReadResponse{
		Id:         request.GetId(),
		Inputs:     request.GetInputs(),
		Properties: request.GetProperties(),
	}
	if len(found.GetProperties().GetFields()) == 0 {
		found.Inputs = &structpb.Struct{Fields: fields{"name": structpb.NewStringValue(request.GetName())}}
		found.Properties = outputs(found.GetInputs().GetFields(), request.GetId(), "")
	}
	return found, nil
}

func (provider) Delete(context.Context, *pulumirpc.DeleteRequest) (*emptypb.Empty, error) {
	return &emptypb.Empty{}, nil
}

func hasChosenName(inputs fields) bool {
	return inputs["name"] != nil && !slices.ContainsFunc(inputs[defaultsKey].GetListValue().GetValues(),
		func(key *structpb.Value) bool { return key.GetStringValue() == "name" })
}

func outputs(inputs fields, id, arn string) *structpb.Struct {
	all := merge(inputs, fields{"id": structpb.NewStringValue(id), "arn": structpb.NewStringValue(cmp.Or(arn, id))})
	delete(all, defaultsKey)
	return &structpb.Struct{Fields: all}
}

func merge(parts ...fields) fields {
	all := fields{}
	for _, part := range parts {
		maps.Copy(all, part)
	}
	return all
}

func digest(text string) string { return fmt.Sprintf("%x", sha256.Sum256([]byte(text))) }
