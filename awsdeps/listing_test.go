package awsdeps

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"

	"replaceguard/internal/awsterms"
	"replaceguard/internal/parallel"
	"replaceguard/tests/fakeaws"
)

// reading is one question for a lister, a describer or a quota, with the answer in words.
type reading struct {
	name string
	ask  func(context.Context, *Client) (string, awsterms.Failure)
	want string
}

func listing(name, id, want string) reading {
	return reading{name, func(ctx context.Context, c *Client) (string, awsterms.Failure) {
		asked := &awsterms.Listing{ID: id}
		c.List(ctx, name, []*awsterms.Listing{asked})
		var sizes []string
		for _, item := range asked.Items {
			sizes = append(sizes, fmt.Sprint(item.Size, item.SizedBy))
		}
		return fmt.Sprint(slices.Sorted(slices.Values(sizes))), asked.Failure
	}, want}
}

func description(name string, asked awsterms.Description, want string) reading {
	return reading{name, func(ctx context.Context, c *Client) (string, awsterms.Failure) {
		d := asked
		c.Describe(ctx, name, []*awsterms.Description{&d})
		return fmt.Sprintf("%d %s %s %v %s %s", d.Size, d.Version, d.ParameterGroup, d.Upgrades, d.WantedFamily, d.GroupFamily), d.Failure
	}, want}
}

func quotaReading(quota awsterms.Quota, want string) reading {
	return reading{quota.Code, func(ctx context.Context, c *Client) (string, awsterms.Failure) {
		value, failure := c.Quota(ctx, quota)
		return fmt.Sprint(value), failure
	}, want}
}

// addReadings adds something for every lister and describer to find, beside things that must not count.
func addReadings(w *fakeaws.World) []reading {
	for _, kind := range []string{"Role", "User"} {
		entity := w.AddEntity(kind, "counted")
		entity.Attached, entity.Inline = []string{"arn:a", "arn:b"}, []string{"short", "long"}
		entity.Documents = map[string]string{"short": `{ "a": "1+1" }`, "long": `{"Sid": "\u0041 <b>"}`}
	}
	rules := []fakeaws.Rule{{Source: "10.0.0.0/8"}, {Source: "10.1.0.0/16"}, {Source: "::/0"}, {Source: "sg-1"}, {Source: "pl-1"}}
	group := w.AddGroup(fakeaws.Group{Ingress: rules, Egress: rules[:1]})
	w.PrefixLists = []fakeaws.PrefixList{
		{ID: "pl-1", MaxEntries: 12}, {ID: "pl-2", Name: "com.amazonaws.global.ipv6.cloudfront.origin-facing", IPv6: true},
	}
	nic := w.AddInterface(fakeaws.Interface{Groups: []string{"sg-1", "sg-2"}})
	w.Addresses = []fakeaws.Address{{ID: "a"}, {ID: "b", Pool: "ipv4pool-ec2-1"}, {ID: "c", ManagedBy: "alb"}}
	w.SharedVPCs = map[string]string{w.AddVPC(): "999999999999"}
	w.Quotas = map[string]int{"L-F678F1CE": 12, "AttachedPoliciesPerRoleQuota": 25}
	volume := w.AddStore(fakeaws.Volume, "sized")
	volume.GiB = 40
	w.AddDatabase(fakeaws.Database{Name: "sized", Engine: "postgres", Version: "15.5", GiB: 30, ParameterGroup: "old"})
	w.AddDBCluster(fakeaws.DBCluster{Name: "sized", Engine: "aurora-postgresql", Version: "15.7", ParameterGroup: "old"})
	w.DBParameterGroups, w.DBClusterParameterGroups = append(w.DBParameterGroups, "next"), append(w.DBClusterParameterGroups, "next")
	w.Families = map[string]string{"next": "postgres14"}

	return []reading{
		listing("attached policies of roles", "counted", "[1 1]"), listing("attached policies of users", "counted", "[1 1]"),
		listing("attached policies of roles", "missing", "[]"),
		listing("inline policies of roles", "counted", "[11 14]"), listing("inline policies of users", "counted", "[11 14]"),
		listing("IPv4 ingress rules", group, "[0pl-1 1 1 1]"), listing("IPv6 ingress rules", group, "[0pl-1 1 1]"),
		listing("IPv4 egress rules", group, "[1]"), listing("IPv6 egress rules", group, "[]"),
		listing("IPv4 prefix lists", "pl-1", "[12]"), listing("IPv6 prefix lists", "pl-1", "[]"), listing("IPv6 prefix lists", "pl-2", "[55]"),
		listing("groups of interfaces", nic, "[1 1]"), listing("Elastic IPs", "", "[1]"), listing("VPCs", "", "[1]"),
		quotaReading(awsterms.Quota{Service: "vpc", Code: "L-F678F1CE"}, "12"),
		quotaReading(awsterms.Quota{Code: "L-0DA4ABF3", SummaryKey: "AttachedPoliciesPerRoleQuota"}, "25"),
		description("volumes", awsterms.Description{ID: volume.ID}, "40   []  "),
		description("RDS instances", awsterms.Description{ID: "db-sized", WantedVersion: "16", WantedGroup: "next"},
			"30 15.5 old [{15.7 false} {16.3 true}] postgres16 postgres14"),
		description("RDS clusters", awsterms.Description{ID: "Sized", WantedVersion: "16.3", WantedGroup: "next"},
			"0 15.7 old [{16.3 true}] aurora-postgresql16 postgres14"),
	}
}

func TestEveryListerAndDescriberFindsWhatCounts(t *testing.T) {
	world := &fakeaws.World{}
	readings := addReadings(world)
	client := connect(t, serve(t, world), everything)
	var names []string
	for _, r := range readings {
		got, failure := r.ask(t.Context(), client)
		assert.NoError(t, failure.Err, r.name)
		assert.Equal(t, r.want, got, r.name)
		names = append(names, r.name)
	}
	assert.Subset(t, names, slices.Concat(slices.Collect(maps.Keys(listers)), slices.Collect(maps.Keys(describers))))
}

func TestEachCallOfAReadingFailingAloneIsReported(t *testing.T) {
	start := func() (*fakeaws.Server, []reading) {
		world := &fakeaws.World{}
		readings := addReadings(world)
		return serve(t, world), readings
	}
	type call struct {
		reading
		action, mishap string
	}
	var calls []call
	_, readings := start()
	for _, r := range readings {
		server, _ := start()
		r.ask(t.Context(), connect(t, server, everything))
		for _, action := range server.Calls().Actions() {
			for name := range mishaps {
				calls = append(calls, call{r, action, name})
			}
		}
	}
	parallel.Each(4*casesAtOnce, calls, func(c call) {
		server, _ := start()
		where := c.name + "/" + c.action + "/" + c.mishap
		_, failure := c.ask(mishaps[c.mishap].befall(t, server, c.action), connect(t, server, everything))
		if assert.Error(t, failure.Err, where) {
			assert.Contains(t, failure.Err.Error(), mishaps[c.mishap].cause, where)
		}
		isNewAction := slices.Contains(addedActions, Action(c.action))
		assert.Equal(t, c.mishap == "denied" && isNewAction, failure.NeedsNewerIAMPolicy, where)
	})
}

func TestAQuotaIsNeverTakenFromTheDefault(t *testing.T) {
	vpcs := awsterms.Quota{Service: "vpc", Code: "L-F678F1CE"}
	server := serve(t, &fakeaws.World{Quotas: map[string]int{vpcs.Code: fakeaws.NoQuota}})
	value, failure := connect(t, server, everything).Quota(t.Context(), vpcs)
	assert.Zero(t, value)
	assert.EqualError(t, failure.Err, "AWS reports none")
}

func TestAQuotaIsNotReadFromAWSWhenOtherServicesGoToAnEmulator(t *testing.T) {
	server := serve(t, &fakeaws.World{})
	settings := settingsFor(server.URL)
	delete(settings.Endpoints, quotasEndpointName)
	client, err := Connect(t.Context(), settings, everything)
	assert.NoError(t, err)
	_, failure := client.Quota(t.Context(), awsterms.Quota{Service: "vpc", Code: "L-F678F1CE"})
	assert.ErrorContains(t, failure.Err, "`endpoints`")
	assert.Empty(t, server.Calls().Actions())
}
