package awsdeps

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"replaceguard/internal/awsterms"
	"replaceguard/tests/fakeaws"
)

type probed struct {
	name  string
	probe Probe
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
		{"role", ProbeRoles, taken, free, "Taken"},
		{"profile", ProbeInstanceProfiles, taken, free, "Taken"},
		{"policy", ProbePolicies, taken, free, policy},
		{"repository", ProbeRepositories, taken, free, "taken"},
		{"bucket", ProbeBuckets, taken, free, "taken"},
		{"secret", ProbeSecrets, taken, free, "arn:aws:secretsmanager:us-east-1:123456789012:secret:taken-AbCdEf"},
		{"log group", ProbeLogGroups, taken, free, "taken"},
		{"record", ProbeRecords, []string{zone, "*", "A", "blue"}, []string{zone, "*", "A", "green"}, zone + "_*.example.org_A_blue"},
		{"listener", ProbeListeners, []string{balancer, "81"}, []string{balancer, "82"}, listener},
		{"rule", ProbeListenerRules, []string{listener, "7"}, []string{listener, "8"}, "rule"},
	}
}

func (p probed) ask(t *testing.T, client *Client) (taken, free *awsterms.Question) {
	taken, free = &awsterms.Question{Parts: p.taken}, &awsterms.Question{Parts: p.free}
	p.probe(t.Context(), client, []*awsterms.Question{taken, free})
	return taken, free
}

func TestAProbeFindsItsKeyOnAnyPage(t *testing.T) {
	world := &fakeaws.World{}
	probes := addTaken(world)
	server := serve(t, world)
	server.SetPageSize(1)
	for _, p := range probes {
		taken, free := p.ask(t, connect(t, server, everything))
		require.NotNil(t, taken.Found, p.name)
		assert.Equal(t, p.id, taken.Found.ID, p.name)
		assert.Equal(t, &awsterms.Question{Parts: p.free}, free, p.name)
	}
}
