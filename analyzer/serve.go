package analyzer

import (
	"context"
	"fmt"
	"io"
	"math"
	"net"

	pulumirpc "github.com/pulumi/pulumi/sdk/v3/proto/go"
	"google.golang.org/grpc"

	"replaceguard/internal/parallel"
	"replaceguard/internal/pulumicli"
	"replaceguard/plan"
)

// StateLoader reads what the protocol leaves out: the stack's State, and the Flags of the running operation.
// An error means that the State could not be read. The Flags are valid even then.
type StateLoader func(ctx context.Context, organization, project, stack string) (plan.Stack, error)

// ExportState is the StateLoader that asks the Pulumi CLI.
func ExportState(ctx context.Context, organization, project, stack string) (loaded plan.Stack, err error) {
	parallel.Do(
		func() { loaded.State, err = stackName{organization, project, stack}.export(ctx) },
		func() { loaded.Flags = plan.EngineFlags() },
	)
	return loaded, err
}

type stackName struct{ organization, project, stack string }

// locate returns the directory in which to run the CLI, and the value for its --stack flag.
func (n stackName) locate() (dir, stack string, err error) {
	dir, err = plan.ProjectDir(n.project)
	// A DIY backend with the legacy layout has no organization, and takes only the stack's own name.
	if n.organization == "" {
		return dir, n.stack, err
	}
	return dir, n.organization + "/" + n.project + "/" + n.stack, err
}

// runtime returns the project's runtime, such as "nodejs", or "" if the project cannot be found.
func (n stackName) runtime() string {
	dir, _, err := n.locate()
	if err != nil {
		return ""
	}
	project := pulumicli.FindProject(dir)
	if project == nil || project.Name != n.project {
		return ""
	}
	return project.Runtime
}

func (n stackName) export(ctx context.Context) (*plan.State, error) {
	dir, stack, err := n.locate()
	if err != nil {
		return nil, err
	}
	return plan.Export(ctx, dir, stack)
}

func (n stackName) loadWith(ctx context.Context, load StateLoader) (plan.Stack, error) {
	return load(ctx, n.organization, n.project, n.stack)
}

// Serve listens on loopback, writes the port to out as the engine expects, and serves until ctx ends or the engine
// has gone.
func Serve(ctx context.Context, out io.Writer, load StateLoader) error {
	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", "127.0.0.1:0")
	if err != nil {
		return fmt.Errorf("listening for the engine: %w", err)
	}
	const window = 4 << 20
	transport := grpc.NewServer(
		// AnalyzeStack carries every resource in one message.
		grpc.MaxRecvMsgSize(math.MaxInt32),
		// Without fixed flow-control windows, gRPC sends a ping to measure the link on each of the engine's many calls.
		grpc.StaticStreamWindowSize(window), grpc.StaticConnWindowSize(window),
		grpc.NumStreamWorkers(2), grpc.ForceServerCodecV2(newShallowCodec()),
	)
	ctx, exit := context.WithCancel(ctx)
	defer exit()
	go saveMemoryOnceLarge(ctx)
	server := newServer(ctx, load)
	server.engine.onExit = exit
	pulumirpc.RegisterAnalyzerServer(transport, server)
	defer server.engine.close()
	defer server.stop()
	defer context.AfterFunc(ctx, transport.Stop)()

	_, port, _ := net.SplitHostPort(listener.Addr().String())
	if _, err := fmt.Fprintln(out, port); err != nil {
		return fmt.Errorf("telling the engine the port: %w", err)
	}
	err = transport.Serve(listener)
	if err != nil && ctx.Err() == nil {
		return fmt.Errorf("serving the engine: %w", err)
	}
	return nil
}
