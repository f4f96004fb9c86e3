package awsdeps

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"replaceguard/tests/fakeaws"
)

// heldGroups adds groups that an instance, a load balancer, a function, a database and a rule each hold.
func heldGroups(w *fakeaws.World, n int) (ids []string) {
	for range n {
		ids = append(ids, w.AddGroup(fakeaws.Group{}))
	}
	for _, id := range ids {
		w.AddInstance(fakeaws.Instance{Groups: []string{id}})
		w.Groups[0].Ingress = append(w.Groups[0].Ingress, fakeaws.Rule{Source: id})
	}
	w.AddBalancer(fakeaws.Balancer{Name: "shop", Groups: ids})
	w.AddFunction(fakeaws.Function{Name: "job", Groups: ids})
	w.AddDatabase(fakeaws.Database{Name: "orders", Groups: ids})
	return ids
}

func TestCallsGrowWithPagesAndNotWithGroups(t *testing.T) {
	for groups, mostCalls := range map[int]int{1: 12, 200: 12, 401: 25} {
		world := newWorld()
		ids := heldGroups(world, groups)
		server := serve(t, world)

		usages := connect(t, server, everything).Holders(t.Context(), SecurityGroupHolders, ids)

		t.Logf("%d groups: %d calls", groups, len(server.Calls()))
		assert.LessOrEqual(t, len(server.Calls()), mostCalls, "%d groups", groups)
		for _, id := range ids {
			assert.Empty(t, usages[id].Gaps)
			assert.Len(t, usages[id].Holders, 5)
			assert.Len(t, heldInterfaces(usages[id]), 4)
		}
	}
}

func TestBlockersOnlySkipsWhatMerelyDangles(t *testing.T) {
	server := serve(t, newWorld())
	client := connect(t, server, Options{IdleScan: generousDeadline, BlockersOnly: true})

	client.Holders(t.Context(), SecurityGroupHolders, inWeb)
	client.Holders(t.Context(), SubnetHolders, inFront)

	assert.Equal(t, []string{
		"ec2:DescribeNetworkInterfaces", "ec2:DescribeSecurityGroupVpcAssociations", "ec2:DescribeSecurityGroups", "ec2:DescribeSubnets",
	}, server.Calls().Actions())
}
