package analyzer

import (
	"context"
	"strings"
	"sync/atomic"
	"time"

	pulumirpc "github.com/pulumi/pulumi/sdk/v3/proto/go"
	"google.golang.org/grpc"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/connectivity"
	"google.golang.org/grpc/credentials/insecure"
	"google.golang.org/grpc/status"

	"replaceguard/plan"
)

// engine is the pack's client of the Pulumi engine. Its methods do nothing until the handshake has given an address.
type engine struct {
	conn    atomic.Pointer[grpc.ClientConn]
	streams atomic.Int32
	// onExit, if set, is called when the engine has gone.
	onExit func()
}

const engineTimeout = 5 * time.Second

// connect opens the connection in the background.
func (e *engine) connect(address string) {
	if address == "" {
		return
	}
	conn, err := grpc.NewClient(address, grpc.WithTransportCredentials(insecure.NewCredentials()), grpc.WithNoProxy())
	if err != nil {
		return
	}
	e.conn.Store(conn)
	go func() {
		if waitForExit(conn) && e.onExit != nil {
			e.onExit()
		}
	}()
}

// waitForExit returns true once the engine, which has answered before, refuses a connection. A CLI that is killed cannot
// end its plugins, and a pack that watches a delete would then export the state and call AWS for ever.
// It returns false if the pack closes the connection first.
func waitForExit(conn *grpc.ClientConn) bool {
	hasAnswered := false
	for {
		state := conn.GetState()
		switch state {
		case connectivity.Idle:
			conn.Connect()
		case connectivity.Connecting:
		case connectivity.Ready:
			hasAnswered = true
		case connectivity.TransientFailure:
			if hasAnswered {
				return true
			}
		case connectivity.Shutdown:
			return false
		}
		conn.WaitForStateChange(context.Background(), state)
	}
}

func (e *engine) close() {
	if conn := e.conn.Swap(nil); conn != nil {
		_ = conn.Close()
	}
}

// log shows a warning on a resource while the update runs. An ephemeral message is left out of the final summary.
// While the update runs, the CLI shows only the first line of a log entry, so log sends each line as its own entry.
// The entries share a stream id, which makes the summary join them again.
func (e *engine) log(ctx context.Context, on plan.URN, message string, ephemeral bool) {
	conn := e.conn.Load()
	if conn == nil {
		return
	}
	ctx, cancel := context.WithTimeout(ctx, engineTimeout)
	defer cancel()
	// The engine numbers the streams of its plugins' output from 1, so the pack's streams start far above those.
	const firstStream = 1 << 30
	entry := &pulumirpc.LogRequest{
		Urn:       string(on),
		Severity:  pulumirpc.LogSeverity_WARNING,
		Ephemeral: ephemeral,
		StreamId:  firstStream + e.streams.Add(1),
	}
	for line := range strings.Lines(message + "\n") {
		entry.Message = line
		if _, err := pulumirpc.NewEngineClient(conn).Log(ctx, entry); err != nil {
			return
		}
	}
}

// mayBeOld reports whether the engine lacks the RequirePulumiVersion call. That call is newer than FirstCLIWithDryRun,
// so an engine that has the call also sends everything that the pack needs.
func (e *engine) mayBeOld(ctx context.Context) bool {
	conn := e.conn.Load()
	if conn == nil {
		return false
	}
	ctx, cancel := context.WithTimeout(ctx, engineTimeout)
	defer cancel()
	anyVersion := &pulumirpc.RequirePulumiVersionRequest{PulumiVersionRange: ">=0.0.0"}
	_, err := pulumirpc.NewEngineClient(conn).RequirePulumiVersion(ctx, anyVersion)
	return status.Code(err) == codes.Unimplemented
}
