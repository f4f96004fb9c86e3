package awsdeps

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"replaceguard/internal/awsterms"
	"replaceguard/tests/fakeaws"
)

const (
	zone, network, gateway = "ZSHOP", "vpc-shop", "igw-shop"
	hosts                  = "arn:aws:ecs:us-east-1:123456789012:cluster/hosts"
	spot                   = "arn:aws:ecs:us-east-1:123456789012:capacity-provider/spot"
	guarded                = elbPrefix + "loadbalancer/app/guarded/aa"
	readOnly               = "arn:aws:iam::123456789012:policy/read"
)

// addTeardown adds one of each kind that holds its own contents or settings, or has a service to itself, with all that can hold it.
func addTeardown(w *fakeaws.World) {
	w.AddBucket("files").Objects = []fakeaws.Object{{Key: "a b+c\x01"}}
	*w.AddRepository("images") = []string{"v1"}
	w.Zones = map[string]*fakeaws.Zone{zone: {Name: "example.com", Records: []fakeaws.Record{{Name: "*.example.com", Type: "NS"}}}}
	w.AddService(fakeaws.Service{Cluster: "hosts", Name: "idle", Provider: "spot"})
	w.AddTask(fakeaws.Task{Cluster: "hosts", ID: "once"})
	w.AddCapacityProvider("spot")
	*w.AddCluster("hosts") = fakeaws.Cluster{
		Services: w.Clusters["hosts"].Services, Tasks: w.Clusters["hosts"].Tasks, Providers: []string{"spot"},
		Instances: []string{w.AddInstance(fakeaws.Instance{Tags: map[string]string{"aws:autoscaling:groupName": "hosts"}})},
	}
	w.AddDatabase(fakeaws.Database{Name: "ledger", Protected: true, OptionGroup: "audit"})
	w.AddDBCluster(fakeaws.DBCluster{Name: "stock", Protected: true})
	w.AddDatabase(fakeaws.Database{Name: "stock-1", Cluster: "stock"})
	w.OptionGroups = []string{"audit"}
	w.Snapshots = []fakeaws.Snapshot{{Name: "kept", OptionGroup: "audit"}, {Name: "nightly", OptionGroup: "audit", Database: "ledger"}}
	w.AddBalancer(fakeaws.Balancer{ARN: guarded, Name: "guarded", Protected: true, VPC: network})
	w.AddTable("orders", true)

	w.AddGroup(fakeaws.Group{Name: "default", VPC: network})
	w.AddGroup(fakeaws.Group{Name: "k8s", VPC: network})
	w.AddGroup(fakeaws.Group{Name: guardDutyGroup + "-" + network, VPC: network})
	w.AddSubnet(fakeaws.Subnet{ID: "subnet-a", VPC: network})
	w.Endpoints = append(w.Endpoints, fakeaws.Endpoint{ID: "vpce-a", VPC: network}, fakeaws.Endpoint{ID: "vpce-gone", VPC: network, State: "deleted"})
	for _, id := range []string{"rtb-main", "rtb-a", "acl-main", "acl-a", gateway, "eigw-a", "vgw-a"} {
		w.VPCParts = append(w.VPCParts, fakeaws.VPCPart{ID: id, VPC: network, Default: strings.HasSuffix(id, "main")})
	}
	w.AddInterface(fakeaws.Interface{VPC: network, Subnet: "subnet-a", Address: "eipalloc-a", Description: "Interface for NAT Gateway nat-a"})
	w.AddInterface(fakeaws.Interface{VPC: network, Subnet: "subnet-a"})

	attached := []string{w.AddPolicy("read")}
	*w.AddEntity("Group", "team") = fakeaws.Entity{Attached: attached}
	*w.AddEntity("Role", "app") = fakeaws.Entity{Attached: attached, Inline: []string{"audit", "logs"}}
	*w.AddEntity("User", "deployer") = fakeaws.Entity{
		Attached: attached, Inline: []string{"audit"}, AccessKeys: []string{"AKIAFAKEFAKEWXYZ"}, Password: true,
		Devices: []string{"arn:aws:iam::123456789012:mfa/phone"}, Certificates: []string{"C1"}, SSHKeys: []string{"S1"}, Logins: []string{"L1"},
	}

	w.Environments, w.LaunchConfigurations = []string{"spare", "jobs"}, []string{"spare", "web"}
	w.AddQueue(fakeaws.Queue{Name: "slow", Environment: "spare"})
	w.AddQueue(fakeaws.Queue{Name: "fast", Environment: "jobs"})
	w.AddAutoScalingGroup(fakeaws.AutoScalingGroup{Name: "web", LaunchConfiguration: "web"})
	*w.AddRule("orders/nightly"), *w.AddRule("nightly") = []string{"report"}, []string{"other"}
	w.CacheSubnetGroups, w.CacheParameterGroups = []string{"spare", "main"}, []string{"spare", "main"}
	w.AddCache(fakeaws.Cache{Name: "sessions", SubnetGroup: "main"})
	w.AddCache(fakeaws.Cache{Name: "carts-001", Group: "carts", SubnetGroup: "main", ParameterGroup: "main"})
	w.AddCache(fakeaws.Cache{Name: "carts-002", Group: "carts", SubnetGroup: "main", ParameterGroup: "main"})
}

func TestHoldersOfATeardown(t *testing.T) {
	for name, want := range map[string][]string{
		"bucket":        {"firm object a b+c\x01"},
		"repository":    {"firm image v1"},
		"zone":          {"firm record *.example.com [NS]"},
		"ECS cluster":   {"firm ECS service hosts/idle", "loose ECS task hosts/once", "firm auto scaling group hosts"},
		"RDS instance":  {"firm deletion protection enabled"},
		"RDS cluster":   {"firm RDS database stock-1", "firm deletion protection enabled"},
		"load balancer": {"firm deletion protection enabled"},
		"table":         {"firm deletion protection enabled"},
		"VPC": {
			"firm VPC endpoint vpce-a", "firm gateway eigw-a", "firm gateway igw-shop", "firm gateway vgw-a", "firm network ACL acl-a", "firm route table rtb-a",
			"loose security group GuardDutyManagedSecurityGroup-vpc-shop (sg-*)", "firm security group k8s (sg-*)", "firm subnet subnet-a",
		},
		"gateway": {"firm NAT gateway nat-a x1"},
		"policy":  {"firm IAM group team", "firm IAM role app", "firm IAM user deployer"},
		"role":    {"firm attached policy read", "firm inline policy audit", "firm inline policy logs"},
		"user": {
			"firm access key ...WXYZ", "firm attached policy read", "firm credential MFA device phone", "firm credential SSH key S1", "firm credential console password",
			"firm credential for codecommit.amazonaws.com L1", "firm credential signing certificate C1", "firm inline policy audit",
		},
		"compute environment":  {"firm job queue fast"},
		"launch configuration": {"firm auto scaling group web"},
		"capacity provider":    {"firm ECS cluster hosts", "firm ECS service hosts/idle"},
		"option group": {
			"firm DB snapshot kept", "firm DB snapshot nightly [automated, and kept until it expires or its database is deleted] pinned", "firm RDS database ledger",
		},
		"rule":                  {"firm target report [arn:aws:sqs:us-east-1:123456789012:report]"},
		"cache subnet group":    {"firm ElastiCache cluster sessions", "firm ElastiCache group carts"},
		"cache parameter group": {"firm ElastiCache group carts"},
	} {
		s := subjects[slices.IndexFunc(subjects, func(s subject) bool { return s.name == name })]
		testHolders(t, s.lookup, s.id, []holderCase{{name, addTeardown, strings.Join(want, "\n")}})
	}
}

func bucketOf(objects int) *fakeaws.World {
	w := newWorld()
	bucket := w.AddBucket("files")
	for i := range objects {
		bucket.Objects = append(bucket.Objects, fakeaws.Object{Key: fmt.Sprintf("%05d", i)})
	}
	return w
}

func TestAListingStopsAtTheFirstPageThatSettlesIt(t *testing.T) {
	for _, c := range []struct {
		name                string
		own, pages, holders int
		more                bool
	}{
		{"none is expected", 0, 1, sampleSize, true},
		{"the first stranger is on the third page", 1500, 3, 1500 + sampleSize, true},
		{"all are expected", 5000, 6, 5000, false},
	} {
		t.Run(c.name, func(t *testing.T) {
			server := serve(t, bucketOf(5000))
			hint := Hint{IsExpected: func(h Holder) bool { return h.Name < fmt.Sprintf("%05d", c.own) }}

			usage := connect(t, server, everything).HoldersWithHints(t.Context(), bucketHolders, map[string]Hint{"files": hint})["files"]

			assert.Len(t, server.Calls().Of("s3:ListBucketVersions"), c.pages)
			assert.Len(t, usage.Holders, c.holders)
			assert.Equal(t, c.more, usage.Truncated)
		})
	}
}

func TestABucketsVersions(t *testing.T) {
	holding := func(objects ...fakeaws.Object) func(*fakeaws.World) {
		return func(w *fakeaws.World) { w.AddBucket("files").Objects = objects }
	}
	testHolders(t, bucketHolders, "files", []holderCase{
		{"empty", holding(), ""},
		{"two versions", holding(fakeaws.Object{Key: "a", Version: "2"}, fakeaws.Object{Key: "a", Version: "1"}), "firm versioned object a"},
		{
			"only a marker", holding(fakeaws.Object{Key: "a", Version: "marker", Marker: true}),
			"firm versioned object a [deleted, but its versions or delete markers remain]",
		},
		{"in another region", func(w *fakeaws.World) {
			*w.AddBucket("files") = fakeaws.Bucket{Region: "eu-west-1", Objects: []fakeaws.Object{{Key: "a"}}}
		}, "firm object a"},
	})
}

func TestOnlyTheDenialOfANewerActionIsUngranted(t *testing.T) {
	for _, c := range []struct {
		action, code string
		want         bool
	}{
		{"ec2:DescribeRouteTables", "UnauthorizedOperation", true}, {"ec2:DescribeSubnets", "UnauthorizedOperation", false},
		{"ec2:DescribeRouteTables", "OptInRequired", false},
	} {
		server := serve(t, busyWorld())
		server.Inject(fakeaws.Fault{Action: c.action, Code: c.code})
		assert.Equal(t, c.want, usageOf(t, server, vpcHolders, network).Gaps[0].NeedsNewerIAMPolicy, c)
	}
}

func TestAClearedSortIsNotAskedFor(t *testing.T) {
	server := serve(t, busyWorld())
	connect(t, server, everything).HoldersWithHints(t.Context(), roleHolders, map[string]Hint{"app": {IgnoredTypes: []HolderType{awsterms.AttachedPolicy}}})
	assert.Equal(t, []string{"iam:ListRolePolicies", "sts:GetCallerIdentity"}, server.Calls().Actions())
}

func TestAnArchivedImageMayHoldItsRepository(t *testing.T) {
	testHolders(t, repositoryHolders, "images", []holderCase{
		{"alone", func(w *fakeaws.World) { *w.AddRepository("images") = []string{fakeaws.Archived + "v1"} }, "loose image archived-v1"},
		{"beside an active one", func(w *fakeaws.World) { *w.AddRepository("images") = []string{fakeaws.Archived + "v1", "v2"} }, "firm image v2"},
	})
}
