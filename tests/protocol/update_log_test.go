package protocol

import (
	"bytes"
	"context"
	"net"
	"strings"
	"sync"
	"testing"

	pulumirpc "github.com/pulumi/pulumi/sdk/v3/proto/go"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"google.golang.org/grpc"
	"google.golang.org/protobuf/types/known/emptypb"

	"replaceguard/internal/safetext"
	"replaceguard/plan"
	"replaceguard/policies"
	"replaceguard/tests/fakeaws"
)

// updateLog is the engine's side of the log.
type updateLog struct {
	pulumirpc.UnimplementedEngineServer
	mu   sync.Mutex
	text string
}

func (l *updateLog) Log(_ context.Context, entry *pulumirpc.LogRequest) (*emptypb.Empty, error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.text += entry.GetMessage()
	return &emptypb.Empty{}, nil
}

// logged plays an update, and returns what the pack wrote to its log.
func (s scenario) logged(t *testing.T) string {
	listener, err := new(net.ListenConfig).Listen(t.Context(), "tcp", "127.0.0.1:0")
	require.NoError(t, err)
	log, server := &updateLog{}, grpc.NewServer()
	pulumirpc.RegisterEngineServer(server, log)
	go func() { _ = server.Serve(listener) }()
	defer server.Stop()

	s.mode = updating
	r := s.setUp(t)
	_, err = r.wire.Handshake(t.Context(), &pulumirpc.AnalyzerHandshakeRequest{EngineAddress: listener.Addr().String()})
	require.NoError(t, err)
	r.play(t, r.engine)
	log.mu.Lock()
	defer log.mu.Unlock()
	assertFitToPrint(t, log.text)
	return log.text
}

func TestOnlyAFailureThatGoesAheadIsLogged(t *testing.T) {
	likely := scenario{command: unpreviewed, before: stack{fixed, api}, change: stack{redescribed(fixed)}}
	text := likely.logged(t)
	assert.Contains(t, text, "Fix: remove `name`")
	assert.True(t, strings.HasSuffix(text, "replaceguard delete-blocked: The delete may hang on ECS service prod/api.\n"), text)

	stopped, afterPreview, unheld := likely, likely, likely
	stopped.config, afterPreview.command, unheld.before = stopping, previewed, stack{fixed}
	for _, s := range []scenario{stopped, afterPreview, unheld} {
		assert.Empty(t, s.logged(t))
	}
}

func TestTheLogRepeatsNoLine(t *testing.T) {
	queue, table := declare(queueType, "jobs", "name: jobs"), autoNamedTable("orders")
	for last, s := range map[string]scenario{
		`name-collision: "web" may fail with InvalidGroup.Duplicate.`: {outside: stack{fixed.named("existing")}, change: stack{fixed}},
		`silent-delete: "tasks" may be deleted, with no error.`:       {before: stack{queue}, change: stack{queue.removed(), queue.named("tasks")}},
		`data-loss: "orders" will lose data.`:                         {before: stack{table}, change: stack{table.replacedBy("hashKey: other, name: orders-4d5e6f7")}},
	} {
		s.command = unpreviewed
		text := s.logged(t)
		assert.True(t, strings.HasSuffix(text, "replaceguard "+last+"\n"), text)
		for line := range strings.Lines(text) {
			assert.Equal(t, 1, strings.Count(text, line), line)
		}
	}
}

func TestWhatIsSaidOfAHang(t *testing.T) {
	for name, c := range map[string]struct {
		scenario
		says string
	}{
		"an outsider":           {scenario{before: stack{generated}, outside: stack{shop}}, "outside this stack"},
		"a holder of the stack": {scenario{before: stack{generated, api}}, "this stack: api"},
		"one that is going too": {scenario{before: stack{generated, host}, change: gone(host)}, "Let it run"},
		"a function":            {scenario{before: stack{generated}, outside: stack{worker}}, "The provider waits 45 minutes for Lambda"},
		"a denial":              {scenario{before: stack{generated}, faults: []fakeaws.Fault{{Action: listInterfaces, Code: "UnauthorizedOperation"}}}, listInterfaces},
		"nothing holds it":      {scenario{before: stack{generated}}, ""},
	} {
		t.Run(name, func(t *testing.T) {
			e := newEngine(c.scenario)
			c.startAWS(t, e.cloud).Setenv(t.Setenv)
			state, err := plan.Decode(bytes.NewReader(e.export(t)))
			require.NoError(t, err)
			now := plan.Stack{State: state, Catalog: policies.Catalog}.Update()
			for _, r := range append(c.change, generated) {
				change := now.Find(plan.URN(r.urn()))
				change.Op, change.Order = plan.Delete, plan.DeleteFirst
			}
			guard, said := policies.NewGuard(policies.NewConfig(nil), nil, &safetext.Secrets{}), ""
			for _, hang := range guard.ExplainHangs(t.Context(), now, []*plan.Change{now.Find(plan.URN(generated.urn()))}) {
				said += hang.Message + "\n"
			}
			assert.Contains(t, said, c.says)
			assertPinned(t, said)
		})
	}
}
