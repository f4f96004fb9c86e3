package awsdeps

import (
	"context"

	"replaceguard/internal/awsread"
)

type findings awsread.Sink

// Lookup finds the holders of resources of one kind, given their ids. policies.Kinds has one for every kind.
type Lookup func(ctx context.Context, client *Client, ids []string, found *findings)

// SecurityGroupHolders is the Lookup for security group ids.
func SecurityGroupHolders(ctx context.Context, c *Client, ids []string, found *findings) {
	awsread.SecurityGroupHolders(ctx, c.inner(), ids, awsread.Unwrap(found))
}

// SubnetHolders is the Lookup for subnet ids.
func SubnetHolders(ctx context.Context, c *Client, ids []string, found *findings) {
	awsread.SubnetHolders(ctx, c.inner(), ids, awsread.Unwrap(found))
}

// TargetGroupHolders is the Lookup for target group ARNs.
func TargetGroupHolders(ctx context.Context, c *Client, arns []string, found *findings) {
	awsread.TargetGroupHolders(ctx, c.inner(), arns, awsread.Unwrap(found))
}

// CertificateHolders is the Lookup for certificate ARNs.
func CertificateHolders(ctx context.Context, c *Client, arns []string, found *findings) {
	awsread.CertificateHolders(ctx, c.inner(), arns, awsread.Unwrap(found))
}

// DBSubnetGroupHolders is the Lookup for DB subnet group names.
func DBSubnetGroupHolders(ctx context.Context, c *Client, names []string, found *findings) {
	awsread.DBSubnetGroupHolders(ctx, c.inner(), names, awsread.Unwrap(found))
}

// DBParameterGroupHolders is the Lookup for DB parameter group names.
func DBParameterGroupHolders(ctx context.Context, c *Client, names []string, found *findings) {
	awsread.DBParameterGroupHolders(ctx, c.inner(), names, awsread.Unwrap(found))
}

// DBClusterParameterGroupHolders is the Lookup for DB cluster parameter group names.
func DBClusterParameterGroupHolders(ctx context.Context, c *Client, names []string, found *findings) {
	awsread.DBClusterParameterGroupHolders(ctx, c.inner(), names, awsread.Unwrap(found))
}

// Occupant is an existing resource that takes up a name or a range.
type Occupant awsread.Occupant

// Census lists the occupants of some VPCs, where "" is the default one. A regional kind ignores them.
type Census func(ctx context.Context, client *Client, vpcs []string) ([]Occupant, error)

func viewOccupants(inner []awsread.Occupant, err error) ([]Occupant, error) {
	return viewEach(inner, func(o awsread.Occupant) Occupant { return Occupant(o) }), err
}

// SecurityGroupNames is the Census of security groups.
func SecurityGroupNames(ctx context.Context, c *Client, vpcs []string) ([]Occupant, error) {
	return viewOccupants(awsread.SecurityGroupNames(ctx, c.inner(), vpcs))
}

// SubnetRanges is the Census of subnets, with one occupant for each range.
func SubnetRanges(ctx context.Context, c *Client, vpcs []string) ([]Occupant, error) {
	return viewOccupants(awsread.SubnetRanges(ctx, c.inner(), vpcs))
}

// TargetGroupNames is the Census of target groups.
func TargetGroupNames(ctx context.Context, c *Client, vpcs []string) ([]Occupant, error) {
	return viewOccupants(awsread.TargetGroupNames(ctx, c.inner(), vpcs))
}

// DBSubnetGroupNames is the Census of DB subnet groups.
func DBSubnetGroupNames(ctx context.Context, c *Client, vpcs []string) ([]Occupant, error) {
	return viewOccupants(awsread.DBSubnetGroupNames(ctx, c.inner(), vpcs))
}

// DBParameterGroupNames is the Census of DB parameter groups.
func DBParameterGroupNames(ctx context.Context, c *Client, vpcs []string) ([]Occupant, error) {
	return viewOccupants(awsread.DBParameterGroupNames(ctx, c.inner(), vpcs))
}

// DBClusterParameterGroupNames is the Census of DB cluster parameter groups.
func DBClusterParameterGroupNames(ctx context.Context, c *Client, vpcs []string) ([]Occupant, error) {
	return viewOccupants(awsread.DBClusterParameterGroupNames(ctx, c.inner(), vpcs))
}
