package awsdeps

import (
	"context"
	"maps"
	"slices"

	"github.com/aws/aws-sdk-go-v2/aws"
	"github.com/aws/aws-sdk-go-v2/service/ec2"
	ec2types "github.com/aws/aws-sdk-go-v2/service/ec2/types"

	"replaceguard/internal/awsterms"
	"replaceguard/internal/parallel"
)

var (
	describeGroups       = reads("ec2:DescribeSecurityGroups")
	describeAssociations = reads("ec2:DescribeSecurityGroupVpcAssociations")
	describeReferences   = reads("ec2:DescribeSecurityGroupReferences")
	describeVPCs         = reads("ec2:DescribeVpcs")
)

type securityGroup struct {
	Occupant
	permissions []Permission
	provenance  provenance
	nameTag     string
	// eksCluster names the cluster that EKS made the group for.
	eksCluster string
}

// SecurityGroupHolders is the Lookup for security group ids.
func SecurityGroupHolders(ctx context.Context, c *Client, ids []string, found *findings) {
	var own, inbound, outbound []securityGroup
	var ownErr error
	listing := func(into *[]securityGroup, by string) func() {
		return func() {
			var err error
			*into, err = c.listGroups(ctx, by, ids)
			found.miss(ids, HoldersUnseen, err)
		}
	}
	var associated []string
	var peersErr error
	parallel.Do(
		func() { own, ownErr = c.listGroups(ctx, "group-id", ids) },
		listing(&inbound, "ip-permission.group-id"),
		listing(&outbound, "egress.ip-permission.group-id"),
		func() { c.interfaceHolders(ctx, "group-id", ids, found) },
		func() { associated = c.vpcAssociations(ctx, ids, found) },
		func() { peersErr = c.peeredReferences(ctx, ids, found) },
		func() { c.launchTemplates(ctx, ids, found) },
	)
	vpcs := map[string]string{}
	var existing []Occupant
	for _, group := range own {
		vpcs[group.ID], existing = group.Scope, append(existing, group.Occupant)
	}
	found.confirm(ids, existing, ownErr)
	if vanished(peersErr) {
		// One missing group fails that call for all of them.
		peersErr = c.peeredReferences(ctx, slices.Sorted(maps.Keys(vpcs)), found)
	}
	found.miss(ids, DanglersUnseen, peersErr)
	for _, group := range slices.Concat(inbound, outbound) {
		for _, permission := range group.permissions {
			if target := permission.Source; target != group.ID {
				found.hold(target, ruleHolder(group, permission, vpcs[target], slices.Contains(associated, target)))
			}
		}
	}
}

// ruleHolder is a rule that names a group in targetVPC. Only a rule in the same VPC blocks the delete.
func ruleHolder(group securityGroup, permission Permission, targetVPC string, associated bool) Holder {
	holder := Holder{
		Type: awsterms.SecurityGroupRule, ID: group.ID, Name: group.Claim + " (" + group.ID + ")", Detail: permission.Traffic(),
		Keys: []string{group.ID}, Rule: &permission,
	}.from(group.provenance)
	switch {
	case targetVPC == group.Scope:
	case targetVPC == "" || associated:
		holder.Grip, holder.Note = Loose, "blocks only if it is in the same VPC"
	default:
		holder.Grip, holder.Note = Dangling, "is in another VPC and will go stale"
	}
	return holder
}

func (c *Client) listGroups(ctx context.Context, by string, ids []string) ([]securityGroup, error) {
	return listFiltered(describeGroups, by, ids, func(filters []ec2types.Filter, token *string) ([]securityGroup, *string, error) {
		return c.pageOfGroups(ctx, filters, token)
	})
}

func (c *Client) pageOfGroups(ctx context.Context, filters []ec2types.Filter, token *string) (groups []securityGroup, next *string, _ error) {
	page, err := c.ec2.DescribeSecurityGroups(ctx, &ec2.DescribeSecurityGroupsInput{Filters: filters, MaxResults: aws.Int32(ec2PageSize), NextToken: token})
	if err != nil {
		return nil, nil, err
	}
	for _, group := range page.SecurityGroups {
		occupant := Occupant{aws.ToString(group.GroupId), aws.ToString(group.VpcId), aws.ToString(group.GroupName), aws.ToString(group.OwnerId)}
		tags := ec2Tags(group.Tags)
		groups = append(groups, securityGroup{occupant, permissionsOf(&group), tags.provenance(), tags["Name"], tags["aws:eks:cluster-name"]})
	}
	return groups, page.NextToken, nil
}

// vpcAssociations records the other VPCs that share the groups, and returns the groups that have one.
func (c *Client) vpcAssociations(ctx context.Context, ids []string, found *findings) []string {
	var associated collector[string]
	found.miss(ids, HoldersUnseen, inBatches(ids, filterValues, func(batch []string) error {
		return pages(describeAssociations, func(token *string) (*string, error) {
			page, err := c.ec2.DescribeSecurityGroupVpcAssociations(ctx, &ec2.DescribeSecurityGroupVpcAssociationsInput{
				Filters: filter("group-id", batch), MaxResults: aws.Int32(ec2PageSize), NextToken: token,
			})
			if err != nil {
				return nil, err
			}
			for _, association := range page.SecurityGroupVpcAssociations {
				group, vpc := aws.ToString(association.GroupId), aws.ToString(association.VpcId)
				holder := Holder{Type: awsterms.VPCAssociation, ID: vpc, Name: vpc, Keys: []string{group + "," + vpc}}
				switch association.State {
				case ec2types.SecurityGroupVpcAssociationStateDisassociated, ec2types.SecurityGroupVpcAssociationStateAssociationFailed:
					continue
				case ec2types.SecurityGroupVpcAssociationStateDisassociating:
					holder.Grip, holder.Note = Loose, "is being removed"
				}
				associated.add(group)
				found.hold(group, holder)
			}
			return page.NextToken, nil
		})
	}))
	return associated.items
}

func (c *Client) peeredReferences(ctx context.Context, ids []string, found *findings) error {
	if c.options.BlockersOnly {
		return nil
	}
	return inBatches(ids, filterValues, func(batch []string) error {
		reply, err := c.ec2.DescribeSecurityGroupReferences(ctx, &ec2.DescribeSecurityGroupReferencesInput{GroupId: batch})
		if err != nil {
			return &callError{describeReferences, err}
		}
		for _, reference := range reply.SecurityGroupReferenceSet {
			vpc := aws.ToString(reference.ReferencingVpcId)
			found.hold(aws.ToString(reference.GroupId), Holder{
				Type: awsterms.PeeredVPC, ID: vpc, Name: vpc, Grip: Dangling, Note: "has rules that will go stale",
			})
		}
		return nil
	})
}

// SecurityGroupNames is the Census of security groups. It lists whole VPCs because AWS compares names
// without case and its filters do not.
func SecurityGroupNames(ctx context.Context, c *Client, vpcs []string) ([]Occupant, error) {
	fallback := ""
	if slices.Contains(vpcs, "") {
		reply, err := c.ec2.DescribeVpcs(ctx, &ec2.DescribeVpcsInput{Filters: filter("is-default", []string{"true"})})
		if err != nil {
			return nil, &callError{describeVPCs, err}
		}
		for _, vpc := range reply.Vpcs {
			fallback = aws.ToString(vpc.VpcId)
		}
	}
	named := slices.DeleteFunc(distinct(append(slices.Clip(vpcs), fallback)), func(vpc string) bool { return vpc == "" })
	groups, err := c.listGroups(ctx, "vpc-id", named)
	var occupants []Occupant
	for _, group := range groups {
		occupants = append(occupants, group.Occupant)
		if group.Scope == fallback {
			occupants = append(occupants, Occupant{ID: group.ID, Claim: group.Claim})
		}
	}
	return occupants, err
}

// Permissions returns the rules that each of the groups has now. A group that does not exist has no entry.
func (c *Client) Permissions(ctx context.Context, ids []string) (map[string][]Permission, error) {
	groups, err := c.listGroups(ctx, "group-id", distinct(ids))
	permissions := map[string][]Permission{}
	for _, group := range groups {
		permissions[group.ID] = group.permissions
	}
	return permissions, err
}
