package awsdeps

import (
	"context"
	"slices"
	"sync/atomic"

	"github.com/aws/aws-sdk-go-v2/aws"
	"github.com/aws/aws-sdk-go-v2/service/ec2"
	ec2types "github.com/aws/aws-sdk-go-v2/service/ec2/types"

	"replaceguard/internal/parallel"
)

var (
	describeGroups       = reads("ec2:DescribeSecurityGroups")
	describeAssociations = reads("ec2:DescribeSecurityGroupVpcAssociations")
	describeReferences   = reads("ec2:DescribeSecurityGroupReferences")
	describeVPCs         = reads("ec2:DescribeVpcs")
)

type securityGroup struct {
	id, name, vpc string
	permissions   []Permission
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
	var associated bool
	parallel.Do(
		func() { own, ownErr = c.listGroups(ctx, "group-id", ids) },
		listing(&inbound, "ip-permission.group-id"),
		listing(&outbound, "egress.ip-permission.group-id"),
		func() { c.interfaceHolders(ctx, "group-id", ids, found) },
		func() { associated = c.vpcAssociations(ctx, ids, found) },
		func() { c.peeredReferences(ctx, ids, found) },
		func() { c.launchTemplates(ctx, ids, found) },
	)
	vpcs := map[string]string{}
	for _, group := range own {
		vpcs[group.id] = group.vpc
	}
	found.miss(ids, HoldersUnseen, ownErr)
	if ownErr == nil {
		found.confirm(ids, func(id string) bool { _, listed := vpcs[id]; return listed })
	}
	for _, group := range slices.Concat(inbound, outbound) {
		for _, permission := range group.permissions {
			if permission.Source != group.id {
				found.hold(permission.Source, ruleHolder(group, permission, vpcs[permission.Source], associated))
			}
		}
	}
}

// ruleHolder is a rule that names a group in targetVPC. Only a rule in the same VPC blocks the delete.
func ruleHolder(group securityGroup, permission Permission, targetVPC string, anyAssociation bool) Holder {
	holder := Holder{
		Type: SecurityGroupRule, ID: group.id, Name: group.name + " (" + group.id + ")", Detail: permission.Traffic(),
		Keys: []string{group.id}, Rule: &permission,
	}
	switch {
	case targetVPC == group.vpc:
	case targetVPC == "" || anyAssociation:
		holder.Grip, holder.Note = Loose, "blocks only if it is in the same VPC"
	default:
		holder.Grip, holder.Note = Dangling, "is in another VPC and will go stale"
	}
	return holder
}

func (c *Client) listGroups(ctx context.Context, by string, ids []string) ([]securityGroup, error) {
	var groups collector[securityGroup]
	err := inBatches(ids, filterValues, func(batch []string) error {
		return pages(describeGroups, func(token *string) (*string, error) {
			page, err := c.ec2.DescribeSecurityGroups(ctx, &ec2.DescribeSecurityGroupsInput{
				Filters: filter(by, batch), MaxResults: aws.Int32(ec2PageSize), NextToken: token,
			})
			if err != nil {
				return nil, err
			}
			for _, group := range page.SecurityGroups {
				groups.add(securityGroup{aws.ToString(group.GroupId), aws.ToString(group.GroupName), aws.ToString(group.VpcId), permissionsOf(&group)})
			}
			return page.NextToken, nil
		})
	})
	return groups.items, err
}

func (c *Client) vpcAssociations(ctx context.Context, ids []string, found *findings) bool {
	var associated atomic.Bool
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
				holder := Holder{Type: VPCAssociation, ID: vpc, Name: vpc, Keys: []string{group + "," + vpc}}
				switch association.State {
				case ec2types.SecurityGroupVpcAssociationStateDisassociated, ec2types.SecurityGroupVpcAssociationStateAssociationFailed:
					continue
				case ec2types.SecurityGroupVpcAssociationStateDisassociating:
					holder.Grip, holder.Note = Loose, "is being removed"
				}
				associated.Store(true)
				found.hold(group, holder)
			}
			return page.NextToken, nil
		})
	}))
	return associated.Load()
}

func (c *Client) peeredReferences(ctx context.Context, ids []string, found *findings) {
	if c.options.BlockersOnly {
		return
	}
	found.miss(ids, DanglersUnseen, inBatches(ids, filterValues, func(batch []string) error {
		reply, err := c.ec2.DescribeSecurityGroupReferences(ctx, &ec2.DescribeSecurityGroupReferencesInput{GroupId: batch})
		if err != nil && len(batch) == 1 && vanished(err) {
			return nil
		} else if err != nil {
			return &callError{describeReferences, err}
		}
		for _, reference := range reply.SecurityGroupReferenceSet {
			vpc := aws.ToString(reference.ReferencingVpcId)
			found.hold(aws.ToString(reference.GroupId), Holder{
				Type: PeeredVPC, ID: vpc, Name: vpc, Grip: Dangling, Note: "has rules that will go stale",
			})
		}
		return nil
	}))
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
		occupants = append(occupants, Occupant{group.id, group.vpc, group.name})
		if group.vpc == fallback {
			occupants = append(occupants, Occupant{group.id, "", group.name})
		}
	}
	return occupants, err
}

// Permissions returns the rules that each of the groups has now. A group that does not exist has no entry.
func (c *Client) Permissions(ctx context.Context, ids []string) (map[string][]Permission, error) {
	groups, err := c.listGroups(ctx, "group-id", distinct(ids))
	permissions := map[string][]Permission{}
	for _, group := range groups {
		permissions[group.id] = group.permissions
	}
	return permissions, err
}
