package analyzer

import (
	"context"
	"strings"
	"sync/atomic"
	"time"

	pulumirpc "github.com/pulumi/pulumi/sdk/v3/proto/go"
	"google.golang.org/grpc"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/credentials/insecure"
	"google.golang.org/grpc/status"

	"replaceguard/plan"
)

// engine is the way back to the CLI. Before the handshake, calls do nothing.
type engine struct {
	conn    atomic.Pointer[grpc.ClientConn]
	streams atomic.Int32
}

const engineTimeout = 5 * time.Second

// connect makes no connection until the first call.
func (e *engine) connect(address string) {
	if conn, err := grpc.NewClient(address, grpc.WithTransportCredentials(insecure.NewCredentials()), grpc.WithNoProxy()); err == nil && address != "" {
		e.conn.Store(conn)
	}
}

func (e *engine) close() {
	if conn := e.conn.Swap(nil); conn != nil {
		_ = conn.Close()
	}
}

// log writes to the running update's log. A passing message is left out of the summary at its end.
// The display shows only the first line of an entry at once, so each line is an entry, and the summary joins those of one stream.
func (e *engine) log(ctx context.Context, on plan.URN, message string, passing bool) {
	conn := e.conn.Load()
	if conn == nil {
		return
	}
	ctx, cancel := context.WithTimeout(ctx, engineTimeout)
	defer cancel()
	// The engine numbers the streams of its plugins' output from 1.
	const firstStream = 1 << 30
	entry := &pulumirpc.LogRequest{Urn: string(on), Severity: pulumirpc.LogSeverity_WARNING, Ephemeral: passing, StreamId: firstStream + e.streams.Add(1)}
	for line := range strings.Lines(message + "\n") {
		entry.Message = line
		if _, err := pulumirpc.NewEngineClient(conn).Log(ctx, entry); err != nil {
			return
		}
	}
}

// mayBeOld reports an engine that lacks a call which came well after the last change that matters here.
func (e *engine) mayBeOld(ctx context.Context) bool {
	conn := e.conn.Load()
	if conn == nil {
		return false
	}
	ctx, cancel := context.WithTimeout(ctx, engineTimeout)
	defer cancel()
	_, err := pulumirpc.NewEngineClient(conn).RequirePulumiVersion(ctx, &pulumirpc.RequirePulumiVersionRequest{PulumiVersionRange: ">=0.0.0"})
	return status.Code(err) == codes.Unimplemented
}
