package main

import (
	"context"
	"errors"
	"os"
	"path/filepath"

	pulumirpc "github.com/pulumi/pulumi/sdk/v3/proto/go"
	"golang.org/x/sync/errgroup"
	"google.golang.org/grpc"
	"google.golang.org/grpc/credentials/insecure"
	"google.golang.org/protobuf/types/known/emptypb"
	"google.golang.org/protobuf/types/known/structpb"
)

// host runs Main.yaml, or else a Node.js program. Pulumi's own YAML host takes minutes to build, and needs a provider's whole schema.
type host struct {
	pulumirpc.UnimplementedLanguageRuntimeServer
}

func (host) GetPluginInfo(context.Context, *emptypb.Empty) (*pulumirpc.PluginInfo, error) {
	return &pulumirpc.PluginInfo{Version: "1.0.0"}, nil
}

func (host) GetRequiredPackages(context.Context, *pulumirpc.GetRequiredPackagesRequest) (*pulumirpc.GetRequiredPackagesResponse, error) {
	return &pulumirpc.GetRequiredPackagesResponse{
		Packages: []*pulumirpc.PackageDependency{{Kind: "resource", Name: "aws", Version: providerVersion}},
	}, nil
}

func (host) Run(ctx context.Context, request *pulumirpc.RunRequest) (*pulumirpc.RunResponse, error) {
	if _, err := os.Stat(filepath.Join(request.GetInfo().GetProgramDirectory(), nodeProgram)); err == nil {
		return &pulumirpc.RunResponse{}, runNode(ctx, request)
	}
	resources, err := loadProgram(filepath.Join(request.GetInfo().GetProgramDirectory(), "Main.yaml"))
	if err != nil {
		return nil, err
	}
	connection, err := grpc.NewClient(request.GetMonitorAddress(), grpc.WithTransportCredentials(insecure.NewCredentials()))
	if err != nil {
		return nil, err
	}
	monitor := pulumirpc.NewResourceMonitorClient(connection)
	err = registerAll(ctx, monitor, request.GetProject()+"-"+request.GetStack(), resources)
	return &pulumirpc.RunResponse{}, errors.Join(err, connection.Close())
}

// registerAll registers each resource once the resources that it refers to are registered, as Pulumi's SDKs do.
func registerAll(ctx context.Context, monitor pulumirpc.ResourceMonitorClient, stackName string, resources program) error {
	stack, err := monitor.RegisterResource(ctx, &pulumirpc.RegisterResourceRequest{Type: "pulumi:pulumi:Stack", Name: stackName})
	if err != nil {
		return err
	}
	group, groupCtx := errgroup.WithContext(ctx)
	for name, r := range resources {
		group.Go(func() error {
			request, err := resources.request(groupCtx, name)
			if err != nil {
				return err
			}
			request.Parent = stack.GetUrn()
			r.registered, err = monitor.RegisterResource(groupCtx, request)
			if err == nil {
				close(r.done)
			}
			return err
		})
	}
	if err := group.Wait(); err != nil {
		return err
	}
	_, err = monitor.RegisterResourceOutputs(ctx, &pulumirpc.RegisterResourceOutputsRequest{
		Urn:     stack.GetUrn(),
		Outputs: &structpb.Struct{},
	})
	return err
}
