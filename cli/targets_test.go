package cli

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"replaceguard/tests/fakeaws"
)

func namedGroups(w *fakeaws.World) {
	w.AddGroup(fakeaws.Group{ID: "sg-11111111", Name: "api-4d5e6f7", Tags: map[string]string{"Name": "Shop API"}})
	w.AddGroup(fakeaws.Group{ID: "sg-33333333", Name: "db", VPC: "vpc-1"})
	w.AddGroup(fakeaws.Group{ID: "sg-44444444", Name: "DB", VPC: "vpc-2"})
	w.AddGroup(fakeaws.Group{ID: "sg-55555555", Name: "vpc-endpoints"})
}

func TestHoldersTakesAGroupsName(t *testing.T) {
	serve(t, namedGroups, balancer).SetPageSize(2)
	for name, id := range map[string]string{
		"web": web, " WEB\r": web, "api-4d5e6f7": "sg-11111111", "api": "sg-11111111", "shop api": "sg-11111111", "vpc-endpoints": "sg-55555555",
	} {
		report := parse[holdersReport](t, run(t, "holders", "--json", name, id))
		require.Len(t, report.Resources, 1, name)
		assert.Equal(t, id, report.Resources[0].ID, name)
	}
	got := run(t, "holders", "web")
	assert.Equal(t, 1, got.code)
	assert.Contains(t, got.out, "security group web ("+web+") in us-east-1: held\n└── load balancer shop")
}

func TestHoldersNeverGuessesAtAName(t *testing.T) {
	server := serve(t, namedGroups)
	assertRefused(t, run(t, "holders", "db"), `"db" could be any of 2 security groups, so give its id: sg-44444444 (DB in vpc-2), sg-33333333 (db in vpc-1)`)
	assertRefused(t, run(t, "holders", "w*"), "nor the name of a security group in us-east-1")
	assertRefused(t, run(t, "holders", "web", "--region", "eu-west-1"), "nor the name of a security group in eu-west-1")

	server.SetPageSize(1)
	server.Inject(fakeaws.Fault{Action: "ec2:DescribeSecurityGroups", Page: 4, Code: "AccessDenied"})
	assertRefused(t, run(t, "holders", "db"), "ec2:DescribeSecurityGroups was denied")
}

func TestHoldersSaysWhoseAHolderIs(t *testing.T) {
	server := serve(t, func(w *fakeaws.World) {
		w.Tag(w.AddBalancer(fakeaws.Balancer{Name: "shop", Groups: inWeb}), map[string]string{"sst:app": "shop", "sst:stage": "prod\u202e"})
	})
	assert.Contains(t, run(t, "holders", web).out, `load balancer shop, tagged for SST app shop stage prod\u202e`)
	asJSON := run(t, "holders", "--json", web)
	assert.Equal(t, "SST app shop stage prod\u202e", parse[holdersReport](t, asJSON).Resources[0].Holders[0].ManagedBy)
	assert.NotContains(t, asJSON.out, "\u202e")

	server.Inject(fakeaws.Fault{Action: "tag:GetResources", Code: "AccessDeniedException"})
	denied := parse[holdersReport](t, run(t, "holders", "--json", web)).Resources[0]
	assert.Equal(t, []string{"held", "shop", ""}, []string{string(denied.Status), denied.Holders[0].Name, denied.Holders[0].ManagedBy})
	assert.Empty(t, denied.NotChecked)
}

func TestHoldersOfAVPCIncludeWhatIsInItsSubnets(t *testing.T) {
	var vpc string
	server := serve(t, func(w *fakeaws.World) {
		vpc = w.AddVPC()
		subnets := []string{w.AddSubnet(fakeaws.Subnet{VPC: vpc}), w.AddSubnet(fakeaws.Subnet{VPC: vpc})}
		w.AddBalancer(fakeaws.Balancer{Name: "shop", Subnets: subnets})
		w.AddEndpoint(fakeaws.Endpoint{VPC: vpc, Subnet: subnets[0]})
		w.AddBalancer(fakeaws.Balancer{Name: "elsewhere"})
	})
	interfaces := func() (counts []string) {
		for _, holder := range parse[holdersReport](t, run(t, "holders", "--json", vpc)).Resources[0].Holders {
			counts = append(counts, fmt.Sprint(holder.Type, " ", len(holder.Interfaces)))
		}
		return counts
	}
	assert.ElementsMatch(t, []string{"subnet 0", "subnet 0", "load balancer 2", "VPC endpoint 1"}, interfaces())

	server.Inject(fakeaws.Fault{Action: "ec2:DescribeNetworkInterfaces", Code: "UnauthorizedOperation"})
	denied := run(t, "holders", vpc)
	assert.Equal(t, 1, denied.code)
	assert.Contains(t, denied.out, "Not checked: ec2:DescribeNetworkInterfaces")
}
