package policies

import (
	"slices"

	"replaceguard/awsdeps"
	"replaceguard/internal/props"
	"replaceguard/plan"
)

// Type tokens that more than one table names.
const (
	typeDBCluster           = "aws:rds/cluster:Cluster"
	typeDBInstance          = "aws:rds/instance:Instance"
	typeDefaultGroup        = "aws:ec2/defaultSecurityGroup:DefaultSecurityGroup"
	typeEgressRule          = "aws:vpc/securityGroupEgressRule:SecurityGroupEgressRule"
	typeEKSCluster          = "aws:eks/cluster:Cluster"
	typeEndpoint            = "aws:ec2/vpcEndpoint:VpcEndpoint"
	typeFleet               = "aws:autoscaling/group:Group"
	typeFleetAttachment     = "aws:autoscaling/attachment:Attachment"
	typeFunction            = "aws:lambda/function:Function"
	typeGroup               = "aws:ec2/securityGroup:SecurityGroup"
	typeGroupAttachment     = "aws:ec2/networkInterfaceSecurityGroupAttachment:NetworkInterfaceSecurityGroupAttachment"
	typeIngressRule         = "aws:vpc/securityGroupIngressRule:SecurityGroupIngressRule"
	typeInstance            = "aws:ec2/instance:Instance"
	typeInterface           = "aws:ec2/networkInterface:NetworkInterface"
	typeListener            = "aws:lb/listener:Listener"
	typeListenerCertificate = "aws:lb/listenerCertificate:ListenerCertificate"
	typeListenerRule        = "aws:lb/listenerRule:ListenerRule"
	typeLoadBalancer        = "aws:lb/loadBalancer:LoadBalancer"
	typeClassicBalancer     = "aws:elb/loadBalancer:LoadBalancer"
	typeMountTarget         = "aws:efs/mountTarget:MountTarget"
	typeNATGateway          = "aws:ec2/natGateway:NatGateway"
	typeNodeGroup           = "aws:eks/nodeGroup:NodeGroup"
	typeRule                = "aws:ec2/securityGroupRule:SecurityGroupRule"
	typeService             = "aws:ecs/service:Service"
	typeTemplate            = "aws:ec2/launchTemplate:LaunchTemplate"
	typeVPC                 = "aws:ec2/vpc:Vpc"
	typeVPCAssociation      = "aws:vpc/securityGroupVpcAssociation:SecurityGroupVpcAssociation"
	typeEndpointAssociation = "aws:ec2/securityGroupAssociation:SecurityGroupAssociation"
)

// referrer says how one type of Pulumi resource refers to a kind.
type referrer struct {
	typ string
	as  awsdeps.HolderType
	// properties are the top-level inputs that hold the reference.
	properties []string
	// byName is a property that holds the resource's name instead of its id.
	byName string
	// namesOnly is set when the reference by itself holds nothing.
	namesOnly bool
	// mayBeEmpty is set when an empty list removes the reference. Other providers' code drops or refuses one.
	mayBeEmpty bool
	// slow says why a released reference lingers.
	slow string
}

func refers(typ string, as awsdeps.HolderType, properties ...string) referrer {
	return referrer{typ: typ, as: as, properties: properties}
}

func (r referrer) onlyNaming() referrer { r.namesOnly = true; return r }

func (r referrer) emptiable() referrer { r.mayBeEmpty = true; return r }

func (r referrer) slowly(why string) referrer { r.slow = why; return r }

const lambdaLingers = "Lambda can take 45 minutes to release its interfaces"

// referrerFor returns the kind's entry for a resource. For a type outside the table, every input counts.
func (k *Kind) referrerFor(change *plan.Change) (entry referrer, listed bool) {
	typ := canonical(change.Type)
	if i := slices.IndexFunc(k.referrers, func(r referrer) bool { return r.typ == typ }); i >= 0 {
		return k.referrers[i], true
	}
	return referrer{typ: typ, as: awsdeps.OtherResource}, false
}

// naming returns the property of values that names the target, or "".
func (r referrer) naming(values props.Value, target *plan.Record) string {
	properties := r.properties
	if properties == nil {
		properties = slices.DeleteFunc(values.Keys(), func(key string) bool { return key == "tags" || key == "tagsAll" })
	}
	for _, property := range properties {
		name := target.ID
		if property == r.byName {
			name = target.Property("name").Text()
		}
		if values.Get(property).Has(func(leaf props.Value) bool { return leaf.Text() == target.ID || name != "" && leaf.Text() == name }) {
			return property
		}
	}
	return ""
}

// named returns the property through which the state refers to the target. A secret is judged by its dependencies.
func (r referrer) named(holder *plan.Record, target *plan.Record) string {
	if property := r.naming(holder.Inputs(), target); property != "" {
		return property
	}
	for _, property := range r.properties {
		if holder.Inputs().Get(property).Has(props.Value.Sealed) && slices.Contains(holder.PropertyDependencies[property], target.URN) {
			return property
		}
	}
	return ""
}

func replacing(names ...string) []plan.Property {
	var properties []plan.Property
	for _, name := range names {
		properties = append(properties, plan.Property{Name: name})
	}
	return properties
}

// holderTraits lists, for types that hold a kind, the references whose change replaces them.
// The engine deletes such a holder ahead of a delete-first; any other stays in place and blocks it.
var holderTraits = map[string]*plan.Traits{
	typeInstance: {Replacing: append(replacing("subnetId", "ami", "availabilityZone", "networkInterfaces", "primaryNetworkInterface", "launchTemplate"),
		plan.Property{Name: "securityGroups", OnlyWhenKnown: true})},
	typeInterface:           {Replacing: replacing("subnetId")},
	typeGroupAttachment:     {Replacing: replacing("securityGroupId", "networkInterfaceId")},
	typeEndpointAssociation: {Replacing: replacing("securityGroupId", "vpcEndpointId")},
	typeVPCAssociation:      {Replacing: replacing("securityGroupId", "vpcId")},
	typeDefaultGroup:        {Replacing: replacing("vpcId")},
	typeRule: {AlwaysDeleteFirst: true, InPlace: []string{"description"}, Replacing: replacing("securityGroupId", "sourceSecurityGroupId",
		"type", "protocol", "fromPort", "toPort", "cidrBlocks", "ipv6CidrBlocks", "prefixListIds", "self")},
	typeIngressRule:         {Replacing: replacing("securityGroupId")},
	typeEgressRule:          {Replacing: replacing("securityGroupId")},
	typeLoadBalancer:        {Named: true, Replacing: replacing("name", "internal", "loadBalancerType", "subnetMappings")},
	typeListener:            {Replacing: replacing("loadBalancerArn")},
	typeListenerRule:        {Replacing: replacing("listenerArn")},
	typeListenerCertificate: {Replacing: replacing("listenerArn", "certificateArn")},
	typeService:             {Named: true, Replacing: replacing("name", "cluster", "launchType")},
	typeFunction:            {Named: true, Replacing: replacing("name")},
	typeFleet:               {Named: true, Replacing: replacing("name")},
	typeMountTarget:         {AlwaysDeleteFirst: true, Replacing: replacing("subnetId", "fileSystemId")},
	typeEndpoint:            {Replacing: replacing("vpcId", "serviceName")},
	typeNATGateway:          {Replacing: replacing("subnetId", "allocationId")},
	typeDBInstance:          {Replacing: replacing("engine", "kmsKeyId", "availabilityZone")},
	typeDBCluster:           {Replacing: replacing("dbSubnetGroupName", "engine", "kmsKeyId")},
}

// launchers create instances, load balancers or interfaces that the stack does not list one by one.
var launchers = []string{
	"aws:cloudformation/stack:Stack", "aws:cloudformation/stackSet:StackSet", "aws:elasticbeanstalk/environment:Environment",
	"aws:batch/computeEnvironment:ComputeEnvironment", "aws:emr/cluster:Cluster", "aws:ec2/fleet:Fleet",
	"aws:ec2/spotFleetRequest:SpotFleetRequest", "aws:servicecatalog/provisionedProduct:ProvisionedProduct",
	"aws:cloudcontrol/resource:Resource", "aws:ecs/taskSet:TaskSet", "aws:lambda/invocation:Invocation",
}
