// Package awsterms has the names that the lookups in awsdeps share with the declarations in internal/kinds.
//
// For example, a lookup finds an instance of the Auto Scaling group "web" in a security group. It reports a holder of
// type AutoScalingGroup, with AutoScalingGroupKey + "web" among its keys. The declaration of
// aws:autoscaling/group:Group builds the same key from Pulumi's state, which is how the pack knows that the holder is
// in the stack.
//
// The package has the holder types, the functions that build such keys, and the questions that a probe answers.
// They are kept out of awsdeps because they grow with every kind, and whatever awsdeps exports stays for good.
package awsterms

// The values of awsdeps.HolderType. They are printed in messages, and in JSON as a holder's `type`.
const (
	APIGateway          = "API Gateway domain"
	AutoScalingGroup    = "auto scaling group"
	CloudFront          = "CloudFront distribution"
	DBCluster           = "RDS cluster"
	DBInstance          = "RDS database"
	ECSService          = "ECS service"
	ECSTask             = "ECS task"
	EFSMountTarget      = "EFS mount target"
	EKSCluster          = "EKS cluster"
	Instance            = "instance"
	Interface           = "network interface"
	LambdaFunction      = "Lambda function"
	LaunchTemplate      = "launch template"
	Listener            = "listener"
	ListenerCertificate = "listener certificate"
	ListenerRule        = "listener rule"
	LoadBalancer        = "load balancer"
	NATGateway          = "NAT gateway"
	OtherResource       = "resource"
	PeeredVPC           = "peered VPC"
	SecurityGroupRule   = "rule of security group"
	VPCAssociation      = "VPC association"
	VPCEndpoint         = "VPC endpoint"

	AccessKey             = "access key"
	AttachedPolicy        = "attached policy"
	CacheCluster          = "ElastiCache cluster"
	CacheReplicationGroup = "ElastiCache group"
	Credential            = "credential"
	DBSnapshot            = "DB snapshot"
	ECSCluster            = "ECS cluster"
	EventTarget           = "target"
	Gateway               = "gateway"
	IAMGroup              = "IAM group"
	IAMRole               = "IAM role"
	IAMUser               = "IAM user"
	Image                 = "image"
	InlinePolicy          = "inline policy"
	JobQueue              = "job queue"
	NetworkACL            = "network ACL"
	S3Object              = "object"
	Record                = "record"
	RouteTable            = "route table"
	SecurityGroup         = "security group"
	Subnet                = "subnet"
	VersionedObject       = "versioned object"

	// These two are settings of the resource itself. They count as holders because they make AWS refuse the delete.
	DeletionProtection = "deletion protection"
	FinalSnapshot      = "final snapshot"
)

// LambdaInterfaceDescription starts the description of each network interface that Lambda creates.
const LambdaInterfaceDescription = "AWS Lambda VPC ENI"

// AttachedTo comes before the instance's id in the Detail of a network interface that is attached to an instance.
const AttachedTo = "attached to "
