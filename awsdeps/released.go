package awsdeps

import (
	"context"

	"replaceguard/internal/awsterms"
)

// This file has the names that a release exported and that the pack itself no longer uses. They stay so that other
// programs keep compiling.

// Some holder types. A lookup can return others, such as "IAM role".
const (
	APIGateway          HolderType = awsterms.APIGateway
	AutoScalingGroup    HolderType = awsterms.AutoScalingGroup
	CloudFront          HolderType = awsterms.CloudFront
	DBCluster           HolderType = awsterms.DBCluster
	DBInstance          HolderType = awsterms.DBInstance
	ECSService          HolderType = awsterms.ECSService
	ECSTask             HolderType = awsterms.ECSTask
	EFSMountTarget      HolderType = awsterms.EFSMountTarget
	EKSCluster          HolderType = awsterms.EKSCluster
	Instance            HolderType = awsterms.Instance
	Interface           HolderType = awsterms.Interface
	LambdaFunction      HolderType = awsterms.LambdaFunction
	LaunchTemplate      HolderType = awsterms.LaunchTemplate
	Listener            HolderType = awsterms.Listener
	ListenerCertificate HolderType = awsterms.ListenerCertificate
	ListenerRule        HolderType = awsterms.ListenerRule
	LoadBalancer        HolderType = awsterms.LoadBalancer
	NATGateway          HolderType = awsterms.NATGateway
	OtherResource       HolderType = awsterms.OtherResource
	PeeredVPC           HolderType = awsterms.PeeredVPC
	SecurityGroupRule   HolderType = awsterms.SecurityGroupRule
	VPCAssociation      HolderType = awsterms.VPCAssociation
	VPCEndpoint         HolderType = awsterms.VPCEndpoint
)

// Prefixes of the entries in Holder.Keys for resources that are known only by name. FleetKey is for an Auto Scaling
// group, and NodeGroupKey is for an EKS node group.
const (
	FleetKey     = awsterms.AutoScalingGroupKey
	NodeGroupKey = awsterms.NodeGroupKey
)

// Census lists the existing resources of one kind in some VPCs, with the name or IP range that each has. The VPC ""
// is the default VPC. A kind whose names are unique in the whole region ignores vpcs.
type Census func(ctx context.Context, client *Client, vpcs []string) ([]Occupant, error)
