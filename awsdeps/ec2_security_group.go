package awsdeps

import (
	"context"
	"maps"
	"slices"
	"strings"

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

// securityGroup is a listed group. In its Occupant, Scope is the VPC and Claim is the group's name.
type securityGroup struct {
	Occupant
	permissions []Permission
	origin      origin
	nameTag     string
	// eksCluster is set when EKS created the group, and names the cluster.
	eksCluster string
}

// SecurityGroupHolders is the Lookup for security group ids. It finds the owners of network interfaces, the rules of
// other groups and VPC associations, which block the delete. It also finds launch templates, idle ECS services and
// peered VPCs, which only refer to the group.
func SecurityGroupHolders(ctx context.Context, c *Client, ids []string, found *usageSet) {
	groupsWithRules := func(filter string) []securityGroup {
		groups, err := c.listGroups(ctx, filter, ids)
		found.addGap(ids, HoldersUnseen, err)
		return groups
	}
	var targets, withIngress, withEgress []securityGroup
	var associated []string
	var targetsErr, peersErr error
	parallel.Do(
		func() { targets, targetsErr = c.listGroups(ctx, "group-id", ids) },
		func() { withIngress = groupsWithRules("ip-permission.group-id") },
		func() { withEgress = groupsWithRules("egress.ip-permission.group-id") },
		func() { c.interfaceHolders(ctx, "group-id", ids, found) },
		func() { associated = c.vpcAssociations(ctx, ids, found) },
		func() { peersErr = c.peeredReferences(ctx, ids, found) },
		func() { c.launchTemplateReferences(ctx, ids, found) },
	)

	vpcOf := map[string]string{}
	var existing []Occupant
	for _, group := range targets {
		vpcOf[group.ID] = group.Scope
		existing = append(existing, group.Occupant)
	}
	found.recordListing(ids, existing, targetsErr)

	if strings.HasSuffix(errorCode(peersErr), ".NotFound") {
		// One missing group fails DescribeSecurityGroupReferences for all the groups, so ask about those that exist.
		peersErr = c.peeredReferences(ctx, slices.Sorted(maps.Keys(vpcOf)), found)
	}
	found.addGap(ids, DanglersUnseen, peersErr)

	for _, group := range slices.Concat(withIngress, withEgress) {
		for _, permission := range group.permissions {
			// A rule that refers to its own group is deleted with the group.
			if target := permission.Source; target != group.ID {
				isAssociated := slices.Contains(associated, target)
				found.addHolder(target, ruleHolder(group, permission, vpcOf[target], isAssociated))
			}
		}
	}
}

// ruleHolder describes a rule of group that refers to another group, which is in targetVPC. Only a rule in the same
// VPC blocks the delete. That is uncertain if targetVPC is unknown, or if the other group is associated with further
// VPCs.
func ruleHolder(group securityGroup, permission Permission, targetVPC string, associated bool) Holder {
	holder := Holder{
		Type: awsterms.SecurityGroupRule, ID: group.ID, Name: group.Claim + " (" + group.ID + ")",
		Detail: permission.Traffic(),
		Keys:   []string{group.ID}, Rule: &permission,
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
	fetch := func(filters []ec2types.Filter, token *string) ([]securityGroup, *string, error) {
		return c.pageOfGroups(ctx, filters, token)
	}
	return listFiltered(describeSecurityGroups, by, ids, fetch)
}

func (c *Client) pageOfGroups(
	ctx context.Context, filters []ec2types.Filter, token *string,
) (groups []securityGroup, next *string, _ error) {
	page, err := c.ec2.DescribeSecurityGroups(ctx, &ec2.DescribeSecurityGroupsInput{
		Filters: filters, MaxResults: aws.Int32(ec2PageSize), NextToken: token,
	})
	if err != nil {
		return nil, nil, err
	}
	for _, group := range page.SecurityGroups {
		occupant := Occupant{
			ID:    aws.ToString(group.GroupId),
			Scope: aws.ToString(group.VpcId),
			Claim: aws.ToString(group.GroupName),
			owner: aws.ToString(group.OwnerId),
		}
		tags := ec2Tags(group.Tags)
		groups = append(groups, securityGroup{
			Occupant:    occupant,
			permissions: permissionsOf(&group),
			origin:      tags.origin(),
			nameTag:     tags["Name"],
			eksCluster:  tags["aws:eks:cluster-name"],
		})
	}
	return groups, page.NextToken, nil
}

// vpcAssociations records each association of the groups with another VPC as a holder. It returns the ids of the
// groups that have such an association.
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
				case ec2types.SecurityGroupVpcAssociationStateDisassociated,
					ec2types.SecurityGroupVpcAssociationStateAssociationFailed:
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

// peeredReferences finds the peered VPCs whose rules refer to the groups. They are Dangling holders.
func (c *Client) peeredReferences(ctx context.Context, ids []string, found *usageSet) error {
	if c.options.BlockersOnly {
		return nil
	}
	return inBatches(ids, maxFilterValues, func(batch []string) error {
		reply, err := c.ec2.DescribeSecurityGroupReferences(ctx, &ec2.DescribeSecurityGroupReferencesInput{
			GroupId: batch,
		})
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
