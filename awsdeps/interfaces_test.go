package awsdeps

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"replaceguard/internal/awsterms"
	"replaceguard/tests/fakeaws"
)

func withInterface(n fakeaws.Interface) func(*fakeaws.World) {
	n.Groups = inWeb
	return func(w *fakeaws.World) { w.AddInterface(n) }
}

func described(description, requester string) func(*fakeaws.World) {
	return withInterface(fakeaws.Interface{Description: description, Requester: requester})
}

func TestOwnersByDescription(t *testing.T) {
	testHolders(t, SecurityGroupHolders, web, []holderCase{
		{"load balancers", func(w *fakeaws.World) {
			w.AddBalancer(fakeaws.Balancer{Name: "shop", Groups: inWeb, Subnets: []string{front, back}})
			w.AddBalancer(fakeaws.Balancer{Name: "tcp", Type: "net", Groups: inWeb})
		}, "firm load balancer shop x2\nfirm load balancer tcp x1"},
		{"classic load balancer", described("ELB old-shop", "amazon-elb"), "firm load balancer old-shop x1"},
		{"deleted load balancer", withInterface(fakeaws.Interface{Description: "ELB app/shop/aa", Requester: "amazon-elb", Status: "available"}),
			"loose load balancer shop x1"},
		{"a user's interface that looks like a load balancer's", described("ELB app/shop/aa", ""), `firm network interface eni-* ["ELB app/shop/aa"] x1`},
		{"EFS", described("EFS mount target for fs-1 (fsmt-2)", "efs"), "firm EFS mount target fsmt-2 of fs-1 x1"},
		{"EFS without the mount target", described("EFS mount target for fs-1", "efs"), "firm EFS mount target fs-1 x1"},
		{"VPC endpoint", described("VPC Endpoint Interface vpce-1", "vpce"), "firm VPC endpoint vpce-1 x1"},
		{"NAT gateway", described("Interface for NAT Gateway nat-1", "nat"), "firm NAT gateway nat-1 x1"},
		{"EKS", described("Amazon EKS prod", "eks"), "firm EKS cluster prod x1"},
		{"no description", described("", ""), "firm network interface eni-* x1"},
		{"another service", described("ElastiCache sessions", "amazon-elasticache"), `untraced network interface eni-* ["ElastiCache sessions"] x1`},
		{"a service known by type", withInterface(fakeaws.Interface{Type: "transit_gateway"}), "untraced network interface eni-* x1"},
		{"hidden", withInterface(fakeaws.Interface{Hidden: true}), "untraced network interface eni-* x1"},
		{"a build", described("", "AROA1:AWSCodeBuild-1"), "loose network interface eni-* x1"},
		{"one that the provider removes", described("DMSNetworkInterface", "dms"), `loose network interface eni-* ["DMSNetworkInterface"] x1`},
	})
}

func TestInstanceOwners(t *testing.T) {
	instance := func(i fakeaws.Instance) func(*fakeaws.World) {
		i.Groups = inWeb
		return func(w *fakeaws.World) { w.AddInstance(i) }
	}
	secondary := func(n fakeaws.Interface, tags map[string]string) func(*fakeaws.World) {
		return func(w *fakeaws.World) {
			n.Instance, n.DeviceIndex = w.AddInstance(fakeaws.Instance{ID: "i-1", Groups: inOther, Tags: tags}), 1
			withInterface(n)(w)
		}
	}
	inGroup := map[string]string{"aws:autoscaling:groupName": "nodes"}
	testHolders(t, SecurityGroupHolders, web, []holderCase{
		{"named", instance(fakeaws.Instance{Tags: map[string]string{"Name": "bastion"}}), "firm instance bastion (i-*) x1"},
		{"terminating", instance(fakeaws.Instance{State: "shutting-down"}), "loose instance i-* x1"},
		{"stopped", instance(fakeaws.Instance{State: "stopped"}), "firm instance i-* x1"},
		{"run by Karpenter", instance(fakeaws.Instance{Tags: map[string]string{"karpenter.sh/nodepool": "a"}}), "loose instance i-* x1"},
		{"managed and hidden", instance(fakeaws.Instance{Hidden: true, Tags: map[string]string{"Name": "auto"}}), "loose instance auto (i-*) x1"},
		{"gone since", withInterface(fakeaws.Interface{Instance: "i-1"}), "loose instance i-1 x1"},
		{"Auto Scaling group", func(w *fakeaws.World) {
			w.AddAutoScalingGroup(fakeaws.AutoScalingGroup{Name: "nodes", Groups: inWeb, Running: 3})
		}, "firm auto scaling group nodes x3"},
		{"secondary", secondary(fakeaws.Interface{}, nil), "firm network interface eni-* [attached to i-1] x1"},
		{"secondary that goes with its instance", secondary(fakeaws.Interface{DeleteOnTermination: true}, nil),
			"firm network interface eni-* [attached to i-1] pinned x1"},
		{"pod interface on an Auto Scaling group's node", secondary(fakeaws.Interface{Description: "aws-K8S-i-1"}, inGroup), "firm auto scaling group nodes x1"},
	})
}

func TestFunctionOwners(t *testing.T) {
	testHolders(t, SecurityGroupHolders, web, []holderCase{
		{"functions that share an interface", func(w *fakeaws.World) {
			w.AddFunction(fakeaws.Function{Name: "first", Groups: []string{other, web}})
			w.AddFunction(fakeaws.Function{Name: "second", Groups: []string{other, web}})
			w.AddFunction(fakeaws.Function{Name: "unrelated", Groups: inOther})
		}, "firm Lambda function first x1\nfirm Lambda function second x1"},
		{"only published versions", func(w *fakeaws.World) {
			w.AddFunction(fakeaws.Function{Name: "api", Version: "1", Groups: inWeb})
			w.AddFunction(fakeaws.Function{Name: "api", Version: "2", Groups: inWeb})
			w.AddFunction(fakeaws.Function{Name: "api", Groups: inOther})
		}, "firm Lambda function api [published versions] pinned x1"},
		{"left behind", func(w *fakeaws.World) {
			w.AddFunction(fakeaws.Function{Name: "my-api", Groups: inWeb})
			w.Functions = nil
		}, "loose Lambda function my-api x1"},
	})
}

func TestDatabaseOwners(t *testing.T) {
	testHolders(t, SecurityGroupHolders, web, []holderCase{
		{"told apart by groups and zone", func(w *fakeaws.World) {
			w.AddDatabase(fakeaws.Database{Name: "orders", Groups: []string{other, web}})
			w.AddDatabase(fakeaws.Database{Name: "users", Groups: []string{other, web}, Zone: "us-east-1b"})
			w.AddDatabase(fakeaws.Database{Name: "unrelated", Groups: inOther})
		}, "firm RDS database orders x1\nfirm RDS database users x1"},
		{"members of a cluster", func(w *fakeaws.World) {
			w.AddDatabase(fakeaws.Database{Name: "writer", Cluster: "aurora", Groups: inWeb})
			w.AddDatabase(fakeaws.Database{Name: "reader", Cluster: "aurora", Groups: inWeb, Status: "deleting"})
		}, "firm RDS cluster aurora x2"},
		{"being deleted", func(w *fakeaws.World) {
			w.AddDatabase(fakeaws.Database{Name: "orders", Groups: inWeb, Status: "deleting"})
		},
			"loose RDS database orders x1"},
		{"left behind", described("RDSNetworkInterface", "amazon-rds"), `loose network interface eni-* ["RDSNetworkInterface"] x1`},
	})
}

// The policies find a holder's resource in the stack by these keys.
func TestKeysAreWhatTheProviderRecords(t *testing.T) {
	nodeGroup := map[string]string{"eks:cluster-name": "prod", "eks:nodegroup-name": "pool"}
	for name, add := range map[string]func(w *fakeaws.World) (key string){
		"balancer": func(w *fakeaws.World) string { return w.AddBalancer(fakeaws.Balancer{Name: "shop", Groups: inWeb}) },
		"service": func(w *fakeaws.World) string {
			return w.AddService(fakeaws.Service{Name: "api", Groups: inWeb, Running: 1})
		},
		"function":  func(w *fakeaws.World) string { return w.AddFunction(fakeaws.Function{Name: "api", Groups: inWeb}) },
		"database":  func(w *fakeaws.World) string { return w.AddDatabase(fakeaws.Database{Name: "orders", Groups: inWeb}) },
		"instance":  func(w *fakeaws.World) string { return w.AddInstance(fakeaws.Instance{Groups: inWeb}) },
		"interface": func(w *fakeaws.World) string { return w.AddInterface(fakeaws.Interface{Groups: inWeb}) },
		"Auto Scaling group": func(w *fakeaws.World) string {
			return awsterms.AutoScalingGroupKey + w.AddAutoScalingGroup(fakeaws.AutoScalingGroup{Name: "a", Groups: inWeb, Running: 1})
		},
		"node group": func(w *fakeaws.World) string {
			w.AddAutoScalingGroup(fakeaws.AutoScalingGroup{Name: "a", Groups: inWeb, Running: 1, Tags: nodeGroup})
			return awsterms.NodeGroupKey + "prod:pool"
		},
		"database cluster": func(w *fakeaws.World) string {
			w.AddDatabase(fakeaws.Database{Name: "writer", Cluster: "aurora", Groups: inWeb})
			return w.AddDBCluster(fakeaws.DBCluster{Name: "aurora"})
		},
	} {
		t.Run(name, func(t *testing.T) {
			world := newWorld()
			key := add(world)
			holders := usageOf(t, serve(t, world), SecurityGroupHolders, web).Holders
			require.Len(t, holders, 1)
			assert.Contains(t, holders[0].Keys, key)
		})
	}
}

func TestBalancerKeyUsesTheRegionsPartition(t *testing.T) {
	for region, partition := range map[string]string{
		"eu-west-1": "aws", "cn-north-1": "aws-cn", "us-gov-west-1": "aws-us-gov", "eusc-de-east-1": "aws-eusc", "us-isob-east-1": "aws-iso-b",
	} {
		holder := (&Client{Region: region}).ownerByDescription(&netInterface{description: "ELB net/a/1", managed: true, account: otherAccount})
		assert.Equal(t, fmt.Sprintf("arn:%s:elasticloadbalancing:%s:%s:loadbalancer/net/a/1", partition, region, otherAccount), holder.ID)
	}
}

// Whatever its description, an interface has a holder that blocks, with a name, and can be found by its own id.
func FuzzOwnerByDescription(f *testing.F) {
	for _, seed := range []string{
		"", "ELB ", "ELB app/shop/50dc6c495c0c9188", "ELB app//", "ELB old", "ELB gwy/a/b\n", "EFS mount target for fs-1 (", "Amazon EKS ",
		"EFS mount target for fs-1 (fsmt-2)", "VPC Endpoint Interface vpce-1", "Interface for NAT Gateway nat-", "Amazon EKS a/b:c",
		"aws-K8S-i-1", "\x1b[31m<{%fg 1%}>", "\xff\xfe",
	} {
		f.Add(seed, true)
		f.Add(seed, false)
	}
	client := &Client{Region: fakeaws.Region}
	f.Fuzz(func(t *testing.T, description string, managed bool) {
		holder := client.ownerByDescription(&netInterface{id: "eni-1", description: description, managed: managed})
		assert.NotEqual(t, Dangling, holder.Grip)
		assert.NotEmpty(t, holder.Name)
		assert.NotEmpty(t, holder.ID)
		assert.Contains(t, holder.Keys, "eni-1")
		link := holder.ConsoleURL(fakeaws.Region)
		assert.False(t, strings.ContainsFunc(link, func(r rune) bool { return r <= ' ' || r > '~' }), link)
	})
}
