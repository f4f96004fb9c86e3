package awsdeps

import (
	"context"
	"maps"
	"net/http"
	"regexp"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"replaceguard/internal/awsterms"
	"replaceguard/internal/parallel"
	"replaceguard/tests/fakeaws"
)

type mishap struct {
	fault fakeaws.Fault
	// cause is empty where it differs from one protocol to another.
	cause string
}

const unreadable = "gave an answer that could not be read"

var mishaps = map[string]mishap{
	"denied":                   {fakeaws.Fault{Code: "AccessDenied"}, "was denied (AccessDenied): allow it for these credentials"},
	"throttled":                {fakeaws.Fault{Code: "Throttling"}, "was throttled (Throttling)"},
	"cut short":                {fakeaws.Fault{Halved: true}, ""},
	"never answered":           {fakeaws.Fault{Hang: true}, "AWS did not answer before the deadline"},
	"an error with status 200": {fakeaws.Fault{Code: "Forbidden", Status: http.StatusOK}, ""},
	"a foreign error":          {fakeaws.Fault{Body: "<ErrorResponse><Error><Code>Blocked</Code></Error></ErrorResponse>"}, unreadable},
	"foreign JSON":             {fakeaws.Fault{Body: `{"gateway": "sign in"}`}, unreadable},
	"another thing's 404":      {fakeaws.Fault{Code: "NoSuchKey", Status: http.StatusNotFound}, "failed (NoSuchKey)"},
	"a gateway's 404":          {fakeaws.Fault{Code: "RouteNotFound", Status: http.StatusNotFound}, "failed (RouteNotFound)"},
}

// befall makes one action misbehave. It returns a context whose deadline ends a call that is never answered.
func (m mishap) befall(t *testing.T, server *fakeaws.Server, action string) context.Context {
	m.fault.Action = action
	server.Inject(m.fault)
	if !m.fault.Hang {
		return t.Context()
	}
	ctx, cancel := context.WithCancel(t.Context())
	t.Cleanup(cancel)
	go func() {
		for ctx.Err() == nil && len(server.Calls().Of(action)) == 0 {
			time.Sleep(5 * time.Millisecond)
		}
		// The calls beside it usually end in this time, and the verdict must be right either way.
		time.AfterFunc(200*time.Millisecond, cancel)
	}()
	return expiring{ctx}
}

// expiring ends as a deadline does, whenever it is cancelled.
type expiring struct{ context.Context }

func (e expiring) Err() error {
	if e.Context.Err() != nil {
		return context.DeadlineExceeded
	}
	return nil
}

// Value hides the inner context, whose own error derived ones would take.
func (expiring) Value(any) any { return nil }

// Most of a case is waiting, for a retry or a deadline.
const casesAtOnce = 16

func TestEachCallOfALookupFailingAlone(t *testing.T) {
	type call struct {
		subject
		action string
		whole  *Usage
	}
	ask := func(ctx context.Context, server *fakeaws.Server, s subject) *Usage {
		hint := Hint{FinalSnapshot: "last", IsExpected: func(Holder) bool { return true }}
		return connect(t, server, everything).HoldersWithHints(ctx, s.lookup, map[string]Hint{s.id: hint})[s.id]
	}
	var calls []call
	for _, s := range subjects {
		server := serve(t, busyWorld())
		whole := ask(t.Context(), server, s)
		for _, action := range server.Calls().Actions() {
			calls = append(calls, call{s, action, whole})
		}
	}
	for _, name := range slices.Sorted(maps.Keys(mishaps)) {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			parallel.Each(casesAtOnce, calls, func(c call) {
				server, where := serve(t, busyWorld()), c.name+"/"+c.action
				usage := ask(mishaps[name].befall(t, server, c.action), server, c.subject)

				assert.False(t, usage.Missing, where)
				assert.Subset(t, firm(c.whole), firm(usage), "%s: a failure makes no holder firmer", where)
				if len(usage.Gaps) == 0 {
					assert.Equal(t, summaries(c.whole), summaries(usage), "%s: only a failure that changes nothing may go unmentioned", where)
					assert.True(t, usage.Found, where)
					return
				}
				assert.Contains(t, causes(usage), mishaps[name].cause, where)
				if !mishaps[name].fault.Hang {
					assert.Contains(t, causes(usage), c.action, where)
				}
				if !hides(usage, HoldersUnseen) {
					assert.Equal(t, blocks(c.whole), blocks(usage), where)
					assert.Equal(t, heldInterfaces(c.whole), heldInterfaces(usage), where)
				}
				if !hides(usage, HoldersUnseen) && !hides(usage, OwnersUnseen) {
					assert.Equal(t, firm(c.whole), firm(usage), where)
				}
			})
		})
	}
}

func TestEachCallOfAProbeFailingAlone(t *testing.T) {
	world := &fakeaws.World{}
	asked := addTaken(world)
	for name := range probes {
		if !slices.ContainsFunc(asked, func(p probed) bool { return p.name == name }) {
			asked = append(asked, probed{name: name, taken: []string{"container", "a"}})
		}
	}
	for _, p := range asked {
		server := serve(t, world)
		p.ask(t, connect(t, server, everything))
		assert.NotEmpty(t, server.Calls(), p.name)
		for _, action := range server.Calls().Actions() {
			parallel.Each(casesAtOnce, slices.Collect(maps.Keys(mishaps)), func(name string) {
				server, taken := serve(t, world), &awsterms.Question{Parts: p.taken}
				ctx := mishaps[name].befall(t, server, action)
				objects := connect(t, server, everything).Probe(ctx, p.name, []*awsterms.Question{taken})
				assert.True(t, taken.Err != nil || len(objects) == 1 && objects[0].Doubt != "", "%s: %s is %s, and the key is called free", p.name, action, name)
			})
		}
	}
}

// backupActions list backups, and say nothing about what a resource contains.
var backupActions = regexp.MustCompile(`(Snapshots|Backups|ListRecoveryPointsByResource)$`)

func TestEachCallOfAnInventoryFailingAlone(t *testing.T) {
	type call struct {
		storeExample
		action string
	}
	world := &fakeaws.World{}
	var calls []call
	for _, e := range addStoreExamples(world) {
		server := serve(t, world)
		e.ask(t.Context(), connect(t, server, everything))
		for _, action := range server.Calls().Actions() {
			calls = append(calls, call{e, action})
		}
	}
	for name, m := range mishaps {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			parallel.Each(casesAtOnce, calls, func(c call) {
				server, where := serve(t, world), c.Inventory+"/"+c.action
				answer := c.ask(m.befall(t, server, c.action), connect(t, server, everything))

				assert.False(t, answer.Empty || answer.Missing, where)
				err := answer.Err
				if backupActions.MatchString(c.action) {
					err = answer.BackupErr
					// The deadline that ends a hanging call can end the others too.
					assert.True(t, answer.Err == nil || m.fault.Hang, "%s: %v", where, answer.Err)
				}
				assert.ErrorContains(t, err, m.cause, where)
				if !m.fault.Hang {
					assert.ErrorContains(t, err, c.action, where)
				}
			})
		})
	}
}

func TestTagsThatCannotBeReadNameNoManager(t *testing.T) {
	for name, m := range mishaps {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			server := serve(t, busyWorld())
			client, holder := connect(t, server, everything), &Holder{ID: shop}
			client.FillManagedBy(m.befall(t, server, "tag:GetResources"), []*Holder{holder})
			assert.Equal(t, &Holder{ID: shop}, holder)
			assert.True(t, client.taggingFailed.Load())
		})
	}
}
