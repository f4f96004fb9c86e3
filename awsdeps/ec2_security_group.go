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
	describeSecurityGroups = originalAction("ec2:DescribeSecurityGroups")
	describeAssociations   = originalAction("ec2:DescribeSecurityGroupVpcAssociations")
	describeReferences     = originalAction("ec2:DescribeSecurityGroupReferences")
	describeVPCs           = originalAction("ec2:DescribeVpcs")
)

type securityGroup struct {
	Occupant
	permissions []Permission
	origin      origin
	nameTag     string
	// eksCluster names the cluster that EKS made the group for.
	eksCluster string
}

// SecurityGroupHolders is the Lookup for security group ids.
func SecurityGroupHolders(ctx context.Context, c *Client, ids []string, found *usageSet) {
	var own, inbound, outbound []securityGroup
	var ownErr error
	listing := func(into *[]securityGroup, by string) func() {
		return func() {
			var err error
			*into, err = c.listGroups(ctx, by, ids)
			found.addGap(ids, HoldersUnseen, err)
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
		func() { c.launchTemplateReferences(ctx, ids, found) },
	)
	vpcs := map[string]string{}
	var existing []Occupant
	for _, group := range own {
		vpcs[group.ID], existing = group.Scope, append(existing, group.Occupant)
	}
	found.recordListing(ids, existing, ownErr)
	if isNotFound(peersErr) {
		// One missing group fails that call for all of them.
		peersErr = c.peeredReferences(ctx, slices.Sorted(maps.Keys(vpcs)), found)
	}
	found.addGap(ids, DanglersUnseen, peersErr)
	for _, group := range slices.Concat(inbound, outbound) {
		for _, permission := range group.permissions {
			if target := permission.Source; target != group.ID {
				found.addHolder(target, ruleHolder(group, permission, vpcs[target], slices.Contains(associated, target)))
			}
		}
	}
}

// ruleHolder is a rule that names a group in targetVPC. Only a rule in the same VPC blocks the delete.
func ruleHolder(group securityGroup, permission Permission, targetVPC string, associated bool) Holder {
	holder := Holder{
		Type: awsterms.SecurityGroupRule, ID: group.ID, Name: group.Claim + " (" + group.ID + ")", Detail: permission.Traffic(),
		Keys: []string{group.ID}, Rule: &permission,
	}.withOrigin(group.origin)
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
	return listFiltered(describeSecurityGroups, by, ids, func(filters []ec2types.Filter, token *string) ([]securityGroup, *string, error) {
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
		groups = append(groups, securityGroup{occupant, permissionsOf(&group), tags.origin(), tags["Name"], tags["aws:eks:cluster-name"]})
	}
	return groups, page.NextToken, nil
}

// vpcAssociations records the other VPCs that share the groups, and returns the groups that have one.
func (c *Client) vpcAssociations(ctx context.Context, ids []string, found *usageSet) []string {
	var associated collector[string]
	found.addGap(ids, HoldersUnseen, inBatches(ids, maxFilterValues, func(batch []string) error {
		return eachPage(describeAssociations, func(token *string) (*string, error) {
			page, err := c.ec2.DescribeSecurityGroupVpcAssociations(ctx, &ec2.DescribeSecurityGroupVpcAssociationsInput{
				Filters: ec2Filter("group-id", batch), MaxResults: aws.Int32(ec2PageSize), NextToken: token,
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
				found.addHolder(group, holder)
			}
			return page.NextToken, nil
		})
	}))
	return associated.items
}

func (c *Client) peeredReferences(ctx context.Context, ids []string, found *usageSet) error {
	if c.options.BlockersOnly {
		return nil
	}
	return inBatches(ids, maxFilterValues, func(batch []string) error {
		reply, err := c.ec2.DescribeSecurityGroupReferences(ctx, &ec2.DescribeSecurityGroupReferencesInput{GroupId: batch})
		if err != nil {
			return &callError{describeReferences, err}
		}
		for _, reference := range reply.SecurityGroupReferenceSet {
			vpc := aws.ToString(reference.ReferencingVpcId)
			found.addHolder(aws.ToString(reference.GroupId), Holder{
				Type: awsterms.PeeredVPC, ID: vpc, Name: vpc, Grip: Dangling, Note: "has rules that will go stale",
			})
		}
		return nil
	})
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
