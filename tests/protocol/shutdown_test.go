//go:build unix

package protocol

import (
	"io"
	"net"
	"os"
	"path/filepath"
	"testing"
	"time"

	pulumirpc "github.com/pulumi/pulumi/sdk/v3/proto/go"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"google.golang.org/grpc"

	"replaceguard/analyzer"
)

// patience only ends a test that has already failed.
const patience = 40 * time.Second

func TestThePackExitsWhenTheEngineDies(t *testing.T) {
	listener, err := new(net.ListenConfig).Listen(t.Context(), "tcp", "127.0.0.1:0")
	require.NoError(t, err)
	engine := grpc.NewServer()
	pulumirpc.RegisterEngineServer(engine, &updateLog{})
	go func() { _ = engine.Serve(listener) }()
	defer engine.Stop()

	s := scenario{mode: updating, command: unpreviewed, before: stack{generated}}
	e := newEngine(s)
	port, out := io.Pipe()
	ended := make(chan error, 1)
	go func() { ended <- analyzer.Serve(t.Context(), out, s.loader(e.export(t))) }()
	p := connect(t, port)
	_, err = p.wire.Handshake(t.Context(), &pulumirpc.AnalyzerHandshakeRequest{EngineAddress: listener.Addr().String()})
	require.NoError(t, err)
	p.start(t, s)
	p.register(t, e, e.steps[0], nil)
	require.Empty(t, ended)

	engine.Stop()

	select {
	case err := <-ended:
		assert.NoError(t, err)
	case <-time.After(patience):
		t.Fatal("the pack has outlived the engine")
	}
}

// After one Ctrl-C the engine cancels its plugins, and then goes on waiting for the delete that hangs.
func TestThePackGoesOnWatchingAfterCtrlC(t *testing.T) {
	bin := t.TempDir()
	export := filepath.Join(bin, "pulumi")
	require.NoError(t, os.WriteFile(export, []byte("#!/bin/sh\necho > \"$0.ran\"; echo '{}'\n"), 0o700))
	t.Setenv("PATH", bin)
	t.Setenv("PULUMI_BACKEND_URL", "file://"+bin)
	r := scenario{mode: updating, command: unpreviewed, before: stack{generated}}.setUp(t)
	r.register(t, r.engine, r.engine.steps[0], nil)

	require.NoError(t, r.Cancel(t.Context()))

	assert.Eventually(t, func() bool {
		_, err := os.Stat(export + ".ran")
		return err == nil
	}, patience, 50*time.Millisecond, "the pack no longer polls for deletes in progress")
}
