// Command languagehost stands in for pulumi-language-go and pulumi-language-nodejs, and is started under either name.
// Pulumi ships those hosts only in its own release archives, so a CLI that is built from its Go module has neither.
//
// It does the two things that the engine asks of a host for a policy pack: install the pack's dependencies, and run it.
// Like the real hosts, it runs a Go pack in the project's folder and a Node pack in the pack's own.
package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"

	"github.com/pulumi/pulumi/sdk/v3"
	"github.com/pulumi/pulumi/sdk/v3/go/common/util/rpcutil"
	pulumirpc "github.com/pulumi/pulumi/sdk/v3/proto/go"
	"google.golang.org/grpc"
	"google.golang.org/protobuf/types/known/emptypb"

	"replaceguard/tests/sandbox/serve"
)

func main() {
	serve.Plugin(func(server *grpc.Server) {
		pulumirpc.RegisterLanguageRuntimeServer(server, host{node: filepath.Base(os.Args[0]) == "pulumi-language-nodejs"})
	})
}

type host struct {
	pulumirpc.UnimplementedLanguageRuntimeServer
	node bool
}

func (host) GetPluginInfo(context.Context, *emptypb.Empty) (*pulumirpc.PluginInfo, error) {
	return &pulumirpc.PluginInfo{Version: "1.0.0"}, nil
}

func (h host) InstallDependencies(
	request *pulumirpc.InstallDependenciesRequest, server pulumirpc.LanguageRuntime_InstallDependenciesServer,
) error {
	folder := request.GetInfo().GetProgramDirectory()
	if h.node {
		return runIn(server.Context(), folder, "npm", "install", "--no-audit", "--no-fund", "--prefer-offline")
	}
	return runIn(server.Context(), folder, "go", "mod", "tidy")
}

func (h host) RunPlugin(request *pulumirpc.RunPluginRequest, server pulumirpc.LanguageRuntime_RunPluginServer) error {
	streams, stdout, stderr, err := rpcutil.MakeRunPluginStreams(server, false)
	if err != nil {
		return err
	}
	command := func(program string, args ...string) *exec.Cmd {
		// The engine ends a pack by cancelling this call, which kills the process.
		pack := exec.CommandContext(server.Context(), program, args...)
		pack.Env, pack.Stdout, pack.Stderr = request.GetEnv(), stdout, stderr
		return pack
	}
	run := runGoPack
	if h.node {
		run = runNodePack
	}
	return errors.Join(run(server.Context(), request, command), streams.Close())
}

// packCommand prepares a process that has the engine's environment and whose output goes to the engine.
type packCommand func(program string, args ...string) *exec.Cmd

func runGoPack(ctx context.Context, request *pulumirpc.RunPluginRequest, command packCommand) error {
	// The real host adds -trimpath, which here would compile the AWS SDK a second time for a clone of the repository.
	// The binary goes into the sandbox's Pulumi home, which the test removes.
	binary := filepath.Join(os.Getenv("PULUMI_HOME"), "compiled-pack")
	if err := runIn(ctx, request.GetInfo().GetProgramDirectory(), "go", "build", "-ldflags=-s -w", "-o", binary); err != nil {
		return err
	}
	pack := command(binary, request.GetArgs()...)
	pack.Dir = request.GetPwd()
	return pack.Run()
}

// runNodePack uses the same two parts of Pulumi's SDKs as the real host: the script in @pulumi/pulumi that loads a
// pack, and the proxy that answers the engine until the pack has started.
func runNodePack(ctx context.Context, request *pulumirpc.RunPluginRequest, command packCommand) error {
	folder := request.GetInfo().GetProgramDirectory()
	pack := command("node", filepath.Join(folder, "node_modules/@pulumi/pulumi/cmd/run-policy-pack"))
	pack.Args = append(pack.Args, request.GetArgs()...)
	pack.Args = append(pack.Args, folder)
	pack.Dir = folder

	proxy, toProxy, err := sdk.NewPolicyProxy(ctx, pack.Stdout)
	if err != nil {
		return err
	}
	pack.Stdout = toProxy
	if _, err := proxy.AwaitConfiguration(ctx); err != nil {
		return err
	}
	if err := pack.Start(); err != nil {
		proxy.Abort(err)
		return err
	}
	return proxy.Attach(ctx, pack)
}

func runIn(ctx context.Context, folder, program string, args ...string) error {
	command := exec.CommandContext(ctx, program, args...)
	command.Dir = folder
	if output, err := command.CombinedOutput(); err != nil {
		return fmt.Errorf("%s: %w\n%s", command, err, output)
	}
	return nil
}
