package kinds

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"replaceguard/internal/props"
	"replaceguard/internal/props/propstest"
	"replaceguard/plan"
)

const (
	balancerToken = "aws:lb/loadBalancer:LoadBalancer"
	targetsToken  = "aws:lb/targetGroup:TargetGroup"
	subnetToken   = "aws:ec2/subnet:Subnet"
	imagesToken   = "aws:ecr/repository:Repository"
	auroraToken   = "aws:rds/cluster:Cluster"
	databaseToken = "aws:rds/instance:Instance"
)

func recorded(token, inputs string) *plan.Record {
	values := func() props.Value { return propstest.Value("{" + inputs + "}") }
	return &plan.Record{URN: plan.URN(token), Type: token, ID: token, Custom: true, Inputs: values, Outputs: values}
}

func TestWhatReplaces(t *testing.T) {
	const network, application, gateway = "loadBalancerType: network, ", "loadBalancerType: application, ", "loadBalancerType: gateway, "
	const a, ab, ac = "subnetMappings: [{subnetId: a}]", "subnetMappings: [{subnetId: a}, {subnetId: b}]", "subnetMappings: [{subnetId: a}, {subnetId: c}]"
	for _, c := range []struct{ token, before, after, want string }{
		{targetsToken, "targetControlPort: 3000", "targetControlPort: 3001", "targetControlPort"},
		{targetsToken, "targetControlPort: 3000", "", "targetControlPort"},
		{targetsToken, "", "targetControlPort: 3000", "targetControlPort"},
		{targetsToken, "targetControlPort: 0", "", ""},
		{targetsToken, "", "", ""},

		{subnetToken, "ipv4IpamPoolId: a, ipv4NetmaskLength: 24", "ipv4IpamPoolId: b, ipv4NetmaskLength: 25", "ipv4IpamPoolId ipv4NetmaskLength"},
		{subnetToken, "ipv6IpamPoolId: a, ipv6NetmaskLength: 60", "ipv6IpamPoolId: b", "ipv6IpamPoolId ipv6NetmaskLength"},
		{subnetToken, "", "", ""},

		{imagesToken, "encryptionConfigurations: [{encryptionType: AES256}]", "encryptionConfigurations: []", ""},
		{imagesToken, "encryptionConfigurations: [{encryptionType: KMS, kmsKey: a}]", "encryptionConfigurations: [{encryptionType: KMS}]", ""},
		{imagesToken, "encryptionConfigurations: [{encryptionType: AES256}]", "encryptionConfigurations: [{encryptionType: KMS}]", "encryptionConfigurations"},
		{auroraToken, "snapshotIdentifier: a", "snapshotIdentifier: ''", ""},
		{auroraToken, "snapshotIdentifier: a", "snapshotIdentifier: b", "snapshotIdentifier"},
		{databaseToken, "availabilityZone: a", "availabilityZone: ''", ""},
		{databaseToken, "availabilityZone: a", "availabilityZone: b", "availabilityZone"},

		{balancerToken, network + "subnets: [a, b]", "subnets: [a]", "subnets"},
		{balancerToken, network + "subnets: [a, b]", "subnets: [a, c]", "subnets"},
		{balancerToken, network + "subnets: [a, b]", "subnets: [b, a]", ""},
		{balancerToken, network + "subnets: [a]", "subnets: [a, UNKNOWN]", ""},
		{balancerToken, application + "subnets: [a, b]", "subnets: [a, c]", ""},

		{balancerToken, network + ab, a, "subnetMappings"},
		{balancerToken, network + ab, ac, ""},
		{balancerToken, network + a, ab, ""},
		{balancerToken, network + a, "subnetMappings: [{subnetId: a, allocationId: e}, {subnetId: b}]", "subnetMappings"},
		{balancerToken, network + ab, "subnetMappings: []", ""},
		{balancerToken, application + ab, ac, ""},
		{balancerToken, application + ab, "subnetMappings: [{subnetId: c}]", "subnetMappings"},
		{balancerToken, application + ab, a, ""},
		{balancerToken, application + a, ab, ""},
		{balancerToken, gateway + ab, ac, ""},

		{balancerToken, network, "securityGroups: [a]", "securityGroups"},
		{balancerToken, network + "securityGroups: [a]", "securityGroups: []", "securityGroups"},
		{balancerToken, network + "securityGroups: [a]", "securityGroups: [UNKNOWN]", ""},
		{balancerToken, application, "securityGroups: [a]", ""},

		{balancerToken, network + "secondaryIpsAutoAssignedPerSubnet: 2", "secondaryIpsAutoAssignedPerSubnet: 1", "secondaryIpsAutoAssignedPerSubnet"},
		{balancerToken, network + "secondaryIpsAutoAssignedPerSubnet: 2", "secondaryIpsAutoAssignedPerSubnet: 3", ""},
	} {
		old := recorded(c.token, "targetType: instance, "+c.before)
		after := propstest.Value("{" + c.after + "}")
		if c.token == balancerToken {
			after = after.With("loadBalancerType", old.Property("loadBalancerType"))
		}
		differing := Catalog().Traits(c.token).Differing(old, after)
		assert.Equal(t, c.want, strings.Join(differing, " "), "%s to %s", c.before, c.after)
	}
}

// The engine asks the provider with an unknown value, for which it replaces no load balancer.
func TestADeleteFirstTakesNoLoadBalancerAlong(t *testing.T) {
	for _, property := range []string{"subnetMappings", "subnets", "securityGroups"} {
		source, balancer := recorded(subnetToken, ""), recorded(balancerToken, "loadBalancerType: network")
		balancer.Dependencies, balancer.PropertyDependencies = []plan.URN{source.URN}, map[string][]plan.URN{property: {source.URN}}
		p := plan.Stack{State: &plan.State{Records: []*plan.Record{source, balancer}}, Catalog: Catalog().Traits}.Update()
		assert.Equal(t, plan.No, p.DeletedAhead(p.Find(balancer.URN), p.Find(source.URN)), property)
	}
}
