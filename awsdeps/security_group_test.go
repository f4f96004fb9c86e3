package awsdeps

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"replaceguard/tests/fakeaws"
)

func TestSecurityGroupHolders(t *testing.T) {
	https := []fakeaws.Rule{{From: 443, To: 443, Source: web}}
	testHolders(t, SecurityGroupHolders, web, []holderCase{
		{"holders of another group", func(w *fakeaws.World) {
			w.AddInstance(fakeaws.Instance{Groups: inOther})
			w.AddService(fakeaws.Service{Name: "api", Groups: inOther, Running: 1})
			w.AddLaunchTemplate(fakeaws.LaunchTemplate{Name: "nodes", Groups: inOther})
			w.Groups[0].Ingress = []fakeaws.Rule{{Source: other}}
		}, ""},
		{"a rule that names its own group", func(w *fakeaws.World) { w.Groups[0].Ingress = https }, ""},
		{"rules in both directions", func(w *fakeaws.World) {
			w.AddGroup(fakeaws.Group{Name: "db", Ingress: append(https[:1:1], fakeaws.Rule{From: 22, To: 22, Source: "10.0.0.0/8"})})
			w.AddGroup(fakeaws.Group{Name: "proxy", Ingress: https, Egress: []fakeaws.Rule{{Protocol: "-1", Source: web}}})
			w.AddGroup(fakeaws.Group{Name: "worker", Egress: []fakeaws.Rule{{Protocol: "udp", From: 10, To: 20, Source: web}}})
		}, "firm rule of security group db (sg-*) [ingress tcp 443]\n" +
			"firm rule of security group proxy (sg-*) [egress of all traffic]\n" +
			"firm rule of security group proxy (sg-*) [ingress tcp 443]\n" +
			"firm rule of security group worker (sg-*) [egress udp 10-20]"},
		{"a rule in another VPC", func(w *fakeaws.World) { w.AddGroup(fakeaws.Group{Name: "far", VPC: "vpc-2", Ingress: https}) },
			"dangling rule of security group far (sg-*) [ingress tcp 443]"},
		{"a rule in a VPC that shares the group", func(w *fakeaws.World) {
			w.Groups[0].Associations = []fakeaws.Association{{VPC: "vpc-2"}}
			w.AddGroup(fakeaws.Group{Name: "far", VPC: "vpc-2", Ingress: https})
		}, "firm VPC association vpc-2\nloose rule of security group far (sg-*) [ingress tcp 443]"},
		{"associations by state", func(w *fakeaws.World) {
			for _, state := range []string{"associating", "association-failed", "disassociating", "disassociated", "disassociation-failed"} {
				w.Groups[0].Associations = append(w.Groups[0].Associations, fakeaws.Association{VPC: "vpc-" + state, State: state})
			}
		}, "firm VPC association vpc-associating\nloose VPC association vpc-disassociating\nfirm VPC association vpc-disassociation-failed"},
		{"a peered VPC", func(w *fakeaws.World) { w.Groups[0].PeeredVPCs = []string{"vpc-peer"} }, "dangling peered VPC vpc-peer"},
		{"launch templates", func(w *fakeaws.World) {
			w.AddLaunchTemplate(fakeaws.LaunchTemplate{Name: "card", Groups: inWeb, Subnet: front})
			w.AddLaunchTemplate(fakeaws.LaunchTemplate{Name: "plain", Groups: inWeb})
		}, "dangling launch template card (lt-*)\ndangling launch template plain (lt-*)"},
	})
}

func TestGroupsInOneBatchDoNotAffectEachOther(t *testing.T) {
	const gone = "sg-000000000000000cc"
	world := newWorld()
	world.Groups[0].PeeredVPCs = []string{"vpc-peer"}
	world.Groups[1].Associations = []fakeaws.Association{{VPC: "vpc-3"}}
	world.AddGroup(fakeaws.Group{Name: "far", VPC: "vpc-2", Egress: []fakeaws.Rule{{Protocol: "-1", Source: web}}})

	usages := connect(t, serve(t, world), everything).Holders(t.Context(), SecurityGroupHolders, []string{web, other, gone, web})

	assert.Equal(t, []string{"dangling peered VPC vpc-peer", "dangling rule of security group far (sg-*) [egress of all traffic]"}, summaries(usages[web]))
	assert.Empty(t, usages[web].Gaps)
	assert.Equal(t, []string{"firm VPC association vpc-3"}, summaries(usages[other]))
	assert.Equal(t, &Usage{Missing: true, Account: fakeaws.Account}, usages[gone])
}

func TestPermissionsAreNormalized(t *testing.T) {
	world := newWorld()
	world.Groups[0].Ingress = []fakeaws.Rule{{From: 80, To: 81, Source: "10.0.0.0/8"}, {Protocol: "58", From: -1, To: -1, Source: "2001:DB8:0::/32"}}
	world.Groups[0].Egress = []fakeaws.Rule{{Protocol: "-1", Source: "pl-1"}, {Protocol: "50", From: -1, To: -1, Source: other}}

	permissions, err := connect(t, serve(t, world), everything).Permissions(t.Context(), []string{web, other, "sg-gone"})

	require.NoError(t, err)
	assert.ElementsMatch(t, []Permission{
		{Ingress, "tcp", 80, 81, "10.0.0.0/8"}, {Ingress, "icmpv6", -1, -1, "2001:db8::/32"},
		{Egress, AllProtocols, 0, 0, "pl-1"}, {Egress, "50", 0, 0, other},
	}, permissions[web])
	assert.Contains(t, permissions, other)
	assert.NotContains(t, permissions, "sg-gone")
	assert.Equal(t, Permission{Ingress, AllProtocols, 0, 0, other}, NewPermission(Ingress, "ALL", 1, 2, otherAccount+"/"+other))
}
