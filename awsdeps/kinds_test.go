package awsdeps

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"replaceguard/internal/awsterms"
	"replaceguard/tests/fakeaws"
)

func withListeners(listeners ...fakeaws.Listener) func(*fakeaws.World) {
	return func(w *fakeaws.World) {
		w.AddBalancer(fakeaws.Balancer{ARN: shop, Name: "shop"})
		for _, listener := range listeners {
			listener.Balancer = shop
			w.AddListener(listener)
		}
	}
}

func TestTargetGroupHolders(t *testing.T) {
	toBlue, toGreen, toBoth := []string{blue}, []string{green}, []string{green, blue}
	testHolders(t, TargetGroupHolders, blue, []holderCase{
		{"a listener of another group", withListeners(fakeaws.Listener{Forward: toGreen}), ""},
		{"default actions", withListeners(fakeaws.Listener{Forward: toBlue}, fakeaws.Listener{Port: 81, Forward: toBoth}),
			"firm listener shop:80\nfirm listener shop:81"},
		{"rules", withListeners(fakeaws.Listener{Rules: []fakeaws.ListenerRule{
			{Priority: 1, Forward: toBlue}, {Priority: 2, Forward: toGreen}, {Priority: 3, Forward: toBoth},
		}}), "firm listener rule shop:80 priority 1\nfirm listener rule shop:80 priority 3"},
		{"gateway load balancer", func(w *fakeaws.World) {
			w.AddListener(fakeaws.Listener{Balancer: w.AddBalancer(fakeaws.Balancer{Name: "inspect", Type: "gwy"}), Forward: toBlue})
		}, "firm listener inspect:80"},
		{"services and Auto Scaling groups", func(w *fakeaws.World) {
			w.AddService(fakeaws.Service{Name: "api", TargetGroups: toBlue, Running: 1})
			w.AddService(fakeaws.Service{Name: "canary", TargetGroups: toBoth, TaskSet: true})
			w.AddAutoScalingGroup(fakeaws.AutoScalingGroup{Name: "nodes", TargetGroups: toBoth})
			w.AddAutoScalingGroup(fakeaws.AutoScalingGroup{Name: "unrelated", TargetGroups: toGreen})
		}, "dangling ECS service default/api\ndangling ECS service default/canary\ndangling auto scaling group nodes"},
	})
}

func TestCertificateHolders(t *testing.T) {
	usedBy := func(users ...string) func(*fakeaws.World) {
		return func(w *fakeaws.World) { w.Certificates[0].InUseBy = users }
	}
	const ownedByAWS = "arn:aws:elasticloadbalancing:us-east-1:" + otherAccount + ":loadbalancer/app/prod-iad/"
	testHolders(t, CertificateHolders, site, []holderCase{
		{"a listener of another certificate", withListeners(fakeaws.Listener{Certificate: otherSite}), ""},
		{"default", withListeners(fakeaws.Listener{}, fakeaws.Listener{Port: 443, Certificate: site}), "firm listener shop:443"},
		{"in the list", withListeners(fakeaws.Listener{Port: 443, Certificate: otherSite, Certificates: []string{site}}),
			"firm listener certificate shop:443"},
		{"default and in the list", withListeners(fakeaws.Listener{Port: 443, Certificate: site, Certificates: []string{site}}),
			"firm listener shop:443\nloose listener certificate shop:443"},
		{"a load balancer that ACM has yet to forget", usedBy(shop), "loose load balancer shop"},
		{"classic load balancer", usedBy(elbPrefix + "loadbalancer/old"), "firm load balancer old"},
		{"CloudFront", usedBy("arn:aws:cloudfront::123456789012:distribution/E1"), "firm CloudFront distribution E1"},
		{"a distribution of AWS's own", usedBy("arn:aws:cloudfront::" + otherAccount + ":distribution/E1"),
			"untraced resource arn:aws:cloudfront::" + otherAccount + ":distribution/E1"},
		{"API Gateway", usedBy(ownedByAWS+"1", ownedByAWS+"2"), "loose API Gateway domain (through load balancers that AWS owns)"},
		{"anything else", usedBy("arn:aws:iot:us-east-1:123456789012:domain/a"), "firm resource arn:aws:iot:us-east-1:123456789012:domain/a"},
	})
}

func TestSubnetHolders(t *testing.T) {
	both := []string{back, front}
	testHolders(t, SubnetHolders, front, []holderCase{
		{"holders of another subnet", func(w *fakeaws.World) { w.AddInstance(fakeaws.Instance{Subnet: back}) }, ""},
		{"interfaces traced to their owners", func(w *fakeaws.World) {
			w.AddInstance(fakeaws.Instance{Subnet: front})
			w.AddBalancer(fakeaws.Balancer{Name: "shop", Subnets: both})
			w.AddFunction(fakeaws.Function{Name: "job", Groups: inWeb, Subnets: both})
			w.AddService(fakeaws.Service{Name: "api", Groups: inWeb, Subnets: both, Running: 4})
			w.AddDatabase(fakeaws.Database{Name: "orders", Groups: inWeb, Subnets: inFront})
		}, "firm ECS service default/api x2\nfirm Lambda function job x1\nfirm RDS database orders x1\nfirm instance i-* x1\nfirm load balancer shop x1"},
		{"owners that run elsewhere and could launch here", func(w *fakeaws.World) {
			w.AddService(fakeaws.Service{Name: "api", Groups: inWeb, Subnets: both, Running: 1})
			w.AddAutoScalingGroup(fakeaws.AutoScalingGroup{Name: "nodes", Subnets: both, Running: 1})
			w.AddLaunchTemplate(fakeaws.LaunchTemplate{Name: "card", Subnet: front})
		}, "dangling ECS service default/api\ndangling auto scaling group nodes\ndangling launch template card (lt-*)"},
		{"an Auto Scaling group that runs here", func(w *fakeaws.World) {
			w.AddAutoScalingGroup(fakeaws.AutoScalingGroup{Name: "nodes", Subnets: both, Running: 2})
		},
			"firm auto scaling group nodes x1"},
		{"a leftover interface beside a database in another zone", func(w *fakeaws.World) {
			w.AddDatabase(fakeaws.Database{Name: "orders", Groups: inWeb, Subnets: both, Zone: "us-east-1b"})
			withInterface(fakeaws.Interface{Description: "RDSNetworkInterface", Subnet: front})(w)
		}, "loose RDS database orders x1"},
	})
}

func addDatabases(w *fakeaws.World) {
	w.AddDatabase(fakeaws.Database{Name: "orders", SubnetGroup: "main", ParameterGroup: "main"})
	w.AddDatabase(fakeaws.Database{Name: "old", SubnetGroup: "main", ParameterGroup: "main", Status: "deleting"})
	w.AddDatabase(fakeaws.Database{Name: "writer", Cluster: "aurora", SubnetGroup: "main", ParameterGroup: "main"})
	w.AddDBCluster(fakeaws.DBCluster{Name: "aurora", SubnetGroup: "main", ParameterGroup: "main"})
	w.AddDBCluster(fakeaws.DBCluster{Name: "empty", SubnetGroup: "main", ParameterGroup: "default"})
}

func TestDBGroupHolders(t *testing.T) {
	for name, c := range map[string]struct {
		lookup Lookup
		want   string
	}{
		"subnet group":            {DBSubnetGroupHolders, "firm RDS cluster aurora\nfirm RDS cluster empty\nloose RDS database old\nfirm RDS database orders"},
		"parameter group":         {DBParameterGroupHolders, "loose RDS database old\nfirm RDS database orders\nfirm RDS database writer"},
		"cluster parameter group": {DBClusterParameterGroupHolders, "firm RDS cluster aurora"},
	} {
		testHolders(t, c.lookup, "main", []holderCase{{name, addDatabases, c.want}})
		testHolders(t, c.lookup, "spare", []holderCase{{"unused " + name, addDatabases, ""}})
	}
}

func TestCensuses(t *testing.T) {
	world := newWorld()
	world.Groups[1].Name, world.Groups[1].VPC = "w?b*", "vpc-1"
	world.Subnets[0].IPv6CIDR = "2001:db8::/64"
	world.AddSubnet(fakeaws.Subnet{CIDR: "10.0.3.0/24"})
	server := serve(t, world)
	server.SetPageSize(1)
	client := connect(t, server, everything)
	dbGroups := [][3]string{{"main", "", "main"}, {"spare", "", "spare"}}

	for name, c := range map[string]struct {
		census Census
		vpc    string
		want   [][3]string
	}{
		"groups of a VPC":           {SecurityGroupNames, "vpc-1", [][3]string{{other, "vpc-1", "w?b*"}}},
		"groups of the default VPC": {SecurityGroupNames, "", [][3]string{{web, fakeaws.DefaultVPC, "web"}, {web, "", "web"}}},
		"subnets":                   {SubnetRanges, "vpc-1", [][3]string{{front, "vpc-1", "10.0.1.0/24"}, {front, "vpc-1", "2001:db8::/64"}, {back, "vpc-1", "10.0.2.0/24"}}},
		"target groups":             {TargetGroupNames, "vpc-1", [][3]string{{blue, "", "blue"}, {green, "", "green"}}},
		"DB subnet groups":          {DBSubnetGroupNames, "", dbGroups},
		"DB parameter groups":       {DBParameterGroupNames, "", dbGroups},
		"cluster parameter groups":  {DBClusterParameterGroupNames, "", dbGroups},
	} {
		t.Run(name, func(t *testing.T) {
			occupants, err := c.census(t.Context(), client, []string{c.vpc})
			require.NoError(t, err)
			var got [][3]string
			for _, occupant := range occupants {
				got = append(got, [3]string{occupant.ID, occupant.Scope, occupant.Claim})
			}
			assert.Equal(t, c.want, got)
		})
	}
}

func TestWildcardsInAFilterStayText(t *testing.T) {
	world := newWorld()
	world.AddGroup(fakeaws.Group{ID: "sg-1", Name: "odd", VPC: `vpc-\*`})
	client := connect(t, serve(t, world), everything)

	for vpc, want := range map[string]int{"*": 0, "vpc-*": 0, "vpc-000000000000000?d": 0, `vpc-\*`: 1, fakeaws.DefaultVPC: 2} {
		occupants, err := SecurityGroupNames(t.Context(), client, []string{vpc})
		require.NoError(t, err)
		assert.Len(t, occupants, want, vpc)
	}
}

func TestConsoleURL(t *testing.T) {
	for _, c := range []struct {
		holder       Holder
		region, want string
	}{
		{Holder{Type: awsterms.Instance, ID: "i-1"}, "eu-west-1", "https://console.aws.amazon.com/ec2/home?region=eu-west-1#InstanceDetails:instanceId=i-1"},
		{Holder{Type: awsterms.AutoScalingGroup, ID: "a b"}, "cn-north-1", "https://console.amazonaws.cn/ec2/home?region=cn-north-1#AutoScalingGroupDetails:id=a%20b"},
		{Holder{Type: awsterms.ECSService, ID: "arn:a/b"}, "us-gov-west-1", "https://console.amazonaws-us-gov.com/go/view?arn=arn%3Aa%2Fb"},
		{Holder{Type: awsterms.EFSMountTarget, ID: "fsmt-1", Interfaces: []string{"eni-1"}}, "eu-west-1",
			"https://console.aws.amazon.com/ec2/home?region=eu-west-1#NetworkInterface:networkInterfaceId=eni-1"},
		{Holder{Type: awsterms.APIGateway}, "eu-west-1", ""},
		{Holder{Type: awsterms.Instance, ID: "i-1"}, "us-iso-east-1", ""},
	} {
		assert.Equal(t, c.want, c.holder.ConsoleURL(c.region))
	}
}
