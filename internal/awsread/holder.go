// Package awsread asks AWS what still uses a resource. It only reads, batches its calls, and knows nothing of Pulumi.
package awsread

import "slices"

// HolderType says what sort of thing a holder is, in words fit for a message.
type HolderType string

// The types of holder.
const (
	APIGateway          HolderType = "API Gateway domain"
	AutoScalingGroup    HolderType = "auto scaling group"
	CloudFront          HolderType = "CloudFront distribution"
	DBCluster           HolderType = "RDS cluster"
	DBInstance          HolderType = "RDS database"
	ECSService          HolderType = "ECS service"
	ECSTask             HolderType = "ECS task"
	EFSMountTarget      HolderType = "EFS mount target"
	EKSCluster          HolderType = "EKS cluster"
	Instance            HolderType = "instance"
	Interface           HolderType = "network interface"
	LambdaFunction      HolderType = "Lambda function"
	LaunchTemplate      HolderType = "launch template"
	Listener            HolderType = "listener"
	ListenerCertificate HolderType = "listener certificate"
	ListenerRule        HolderType = "listener rule"
	LoadBalancer        HolderType = "load balancer"
	NATGateway          HolderType = "NAT gateway"
	OtherResource       HolderType = "resource"
	PeeredVPC           HolderType = "peered VPC"
	SecurityGroupRule   HolderType = "rule of security group"
	VPCAssociation      HolderType = "VPC association"
	VPCEndpoint         HolderType = "VPC endpoint"

	AccessKey       HolderType = "access key"
	AttachedPolicy  HolderType = "attached policy"
	CacheCluster    HolderType = "ElastiCache cluster"
	CacheGroup      HolderType = "ElastiCache group"
	Credential      HolderType = "credential"
	DBSnapshot      HolderType = "DB snapshot"
	ECSCluster      HolderType = "ECS cluster"
	EventTarget     HolderType = "target"
	Gateway         HolderType = "gateway"
	IAMGroup        HolderType = "IAM group"
	IAMRole         HolderType = "IAM role"
	IAMUser         HolderType = "IAM user"
	Image           HolderType = "image"
	InlinePolicy    HolderType = "inline policy"
	JobQueue        HolderType = "job queue"
	NetworkACL      HolderType = "network ACL"
	Object          HolderType = "object"
	Record          HolderType = "record"
	RouteTable      HolderType = "route table"
	SecurityGroup   HolderType = "security group"
	Subnet          HolderType = "subnet"
	VersionedObject HolderType = "versioned object"

	// These two are not things but settings, under which AWS refuses the delete.
	Protection    HolderType = "deletion protection"
	FinalSnapshot HolderType = "final snapshot"
)

// Grip says how a holder holds on.
type Grip int

// The grips.
const (
	// Firm holds until someone changes or deletes the holder.
	Firm Grip = iota
	// Loose holds now but may let go by itself: it is being deleted, draining or short-lived.
	Loose
	// Untraced holds on behalf of a long-lived service whose resource could not be identified.
	Untraced
	// Dangling only names the resource: the delete works, and the holder breaks later.
	Dangling
)

// Prefixes of the keys that stand for things known only by name.
const (
	FleetKey     = "fleet:"
	NodeGroupKey = "nodes:"
)

// Holder is one thing that uses a resource.
type Holder struct {
	Type HolderType
	// ID is an ARN or an EC2 id where one is known.
	ID     string
	Name   string
	Detail string
	// Keys are ids and ARNs of the resources that could control the holder, the most specific first.
	Keys       []string
	Interfaces []string
	Instances  []string
	Grip       Grip
	// Note says why the grip is not firm, or why the holder is pinned.
	Note string
	// Pinned is set when only deleting the owner, not changing it, would release the resource.
	Pinned bool
	// Rule is the permission, when the holder is a rule.
	Rule *Permission
	// Manager is what its tags say manages it, such as "Pulumi stack shop/prod".
	Manager string
}

// Absorb adds the interfaces and instances of another sighting of the same holder.
func (h *Holder) Absorb(other Holder) {
	h.Interfaces, h.Instances = distinct(slices.Concat(h.Interfaces, other.Interfaces)), distinct(slices.Concat(h.Instances, other.Instances))
}

// Usage is what is known of one resource's holders.
type Usage struct {
	Holders []Holder
	// Gaps lists what could not be looked up. Without holders and gaps, and if found, the resource is clear.
	Gaps []Gap
	// Found is set when AWS confirmed the resource, and Missing when it answered without it.
	Found, Missing bool
	// Account is the account that answered, when the resource is missing.
	Account string
	// Owner is the account that a found resource belongs to, where its id does not say.
	Owner string
	// More is set when a listing of contents stopped early, because what it had found settles the answer.
	More bool
}
