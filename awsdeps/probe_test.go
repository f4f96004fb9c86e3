package awsdeps

import (
	"errors"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"replaceguard/internal/awsterms"
	"replaceguard/tests/fakeaws"
)

type probed struct {
	name string
	// taken and free differ in their last part.
	taken, free []string
	id          string
}

// addTaken gives the world something under one key of each probe, behind another that fills a page.
func addTaken(w *fakeaws.World) []probed {
	for _, name := range []string{"aardvark", "Taken"} {
		w.AddEntity("Role", name)
		w.AddEntity("InstanceProfile", name)
	}
	w.AddPolicy("aardvark")
	w.AddRepository("aardvark")
	w.AddRepository("taken")
	w.AddBucket("taken")
	w.AddSecret("taken", false)
	w.LogGroups = []string{"taken/not", "taken"}
	policy := w.AddPolicy("Taken")
	zone := w.AddZone(fakeaws.Zone{Name: "example.org", Records: []fakeaws.Record{{Name: "*.example.org", Type: "A", Set: "blue"}}})
	balancer := w.AddBalancer(fakeaws.Balancer{Name: "probed"})
	listener := w.AddListener(fakeaws.Listener{Balancer: balancer, Port: 81, Rules: []fakeaws.ListenerRule{{ARN: "rule", Priority: 7}}})
	taken, free := []string{"taken"}, []string{"free"}
	return []probed{
		{"roles", taken, free, "Taken"},
		{"instance profiles", taken, free, "Taken"},
		{"policies", taken, free, policy},
		{"repositories", taken, free, "taken"},
		{"buckets", taken, free, "taken"},
		{"secrets", taken, free, "arn:aws:secretsmanager:us-east-1:123456789012:secret:taken-AbCdEf"},
		{"log groups", taken, free, "taken"},
		{"records", []string{zone, "*", "A", "blue"}, []string{zone, "*", "A", "green"}, zone + "_*.example.org_A_blue"},
		{"listeners", []string{balancer, "81"}, []string{balancer, "82"}, listener},
		{"listener rules", []string{listener, "7"}, []string{listener, "8"}, "rule"},
	}
}

func (p probed) ask(t *testing.T, client *Client) {
	client.Probe(t.Context(), p.name, []*awsterms.Question{{Parts: p.taken}})
}

func TestAProbeFindsItsKeyOnAnyPage(t *testing.T) {
	world := &fakeaws.World{}
	probes := addTaken(world)
	server := serve(t, world)
	server.SetPageSize(1)
	for _, p := range probes {
		taken, free := &awsterms.Question{Parts: p.taken}, &awsterms.Question{Parts: p.free}
		objects := connect(t, server, everything).Probe(t.Context(), p.name, []*awsterms.Question{taken, free})
		require.NoError(t, errors.Join(taken.Err, free.Err), p.name)
		require.Len(t, objects, 1, p.name)
		assert.Equal(t, p.id, objects[0].ID, p.name)
		assert.Equal(t, taken.Parts, objects[0].Parts, p.name)
	}
}
