package awsdeps

import (
	"context"
	"slices"
	"strings"

	"github.com/aws/aws-sdk-go-v2/aws"
	"github.com/aws/aws-sdk-go-v2/service/ec2"
	ec2types "github.com/aws/aws-sdk-go-v2/service/ec2/types"

	"replaceguard/internal/awsterms"
	"replaceguard/internal/parallel"
)

var (
	describeRouteTables    = addedAction("ec2:DescribeRouteTables")
	describeACLs           = addedAction("ec2:DescribeNetworkAcls")
	describeEgressGateways = addedAction("ec2:DescribeEgressOnlyInternetGateways")
	describeVPNGateways    = addedAction("ec2:DescribeVpnGateways")
)

// These two calls allow smaller pages than the rest of EC2.
const routeTablePageSize, egressGatewayPageSize = 100, 255

// vpcHolders is the Lookup for VPC ids. The default security group, the default network ACL and the main route table
// are not holders, because AWS deletes them with the VPC.
func vpcHolders(ctx context.Context, c *Client, ids []string, found *usageSet) {
	tasks := []func(){func() {
		vpcs, err := c.listVPCs(ctx, ids)
		found.recordListing(ids, vpcs, err)
	}}
	for _, find := range []func(context.Context, []string, *usageSet) error{
		c.subnetsIn, c.groupsIn, c.routeTablesIn, c.aclsIn, c.endpointsIn,
		c.internetGatewaysOf, c.egressGatewaysOf, c.vpnGatewaysOf,
	} {
		tasks = append(tasks, func() { found.addGap(ids, HoldersUnseen, find(ctx, ids, found)) })
	}
	parallel.Do(tasks...)
	for _, id := range ids {
		if found.hints[id].IncludeNested {
			c.addSubnetHolders(ctx, id, found)
		}
	}
}

// addSubnetHolders adds to a VPC the holders of the subnets that were found in it.
func (c *Client) addSubnetHolders(ctx context.Context, vpc string, found *usageSet) {
	var subnets []string
	for _, holder := range found.usages[vpc].Holders {
		if holder.Type == awsterms.Subnet {
			subnets = append(subnets, holder.ID)
		}
	}
	if len(subnets) == 0 {
		return
	}
	for _, usage := range c.Holders(ctx, SubnetHolders, subnets) {
		found.copyGaps(vpc, usage.Gaps)
		for _, holder := range usage.Holders {
			found.addHolder(vpc, holder)
		}
	}
}

func (c *Client) listVPCs(ctx context.Context, ids []string) ([]Occupant, error) {
	fetch := func(filters []ec2types.Filter, token *string) ([]Occupant, *string, error) {
		return c.pageOfVPCs(ctx, filters, token)
	}
	return listFiltered(describeVPCs, "vpc-id", ids, fetch)
}

func (c *Client) pageOfVPCs(ctx context.Context, filters []ec2types.Filter, token *string) (vpcs []Occupant, next *string, _ error) {
	page, err := c.ec2.DescribeVpcs(ctx, &ec2.DescribeVpcsInput{Filters: filters, MaxResults: aws.Int32(ec2PageSize), NextToken: token})
	if err != nil {
		return nil, nil, err
	}
	for _, vpc := range page.Vpcs {
		vpcs = append(vpcs, Occupant{ID: aws.ToString(vpc.VpcId), owner: aws.ToString(vpc.OwnerId)})
	}
	return vpcs, page.NextToken, nil
}

func (c *Client) subnetsIn(ctx context.Context, vpcs []string, found *usageSet) error {
	subnets, err := c.describeSubnets(ctx, "vpc-id", vpcs)
	for _, subnet := range subnets {
		found.addHolder(aws.ToString(subnet.VpcId), ec2Holder(awsterms.Subnet, subnet.SubnetId, subnet.Tags))
	}
	return err
}

func (c *Client) groupsIn(ctx context.Context, vpcs []string, found *usageSet) error {
	groups, err := c.listGroups(ctx, "vpc-id", vpcs)
	for _, group := range groups {
		holder := Holder{
			Type: awsterms.SecurityGroup, ID: group.ID, Name: group.Claim + " (" + group.ID + ")",
			Keys: []string{group.ID},
		}.withOrigin(group.origin)
		switch {
		case group.Claim == "default":
			continue
		case strings.HasPrefix(group.Claim, guardDutyGroup):
			holder.Grip, holder.Note = Loose, guardDutyNote
		case group.eksCluster != "":
			holder.Keys = append(holder.Keys, c.arn("eks", group.owner, "cluster/"+group.eksCluster))
			holder.Pinned = true
		}
		found.addHolder(group.Scope, holder)
	}
	return err
}

func (c *Client) routeTablesIn(ctx context.Context, vpcs []string, found *usageSet) error {
	isMain := func(association ec2types.RouteTableAssociation) bool { return aws.ToBool(association.Main) }
	tables, err := c.listRouteTables(ctx, "vpc-id", vpcs)
	for _, table := range tables {
		if !slices.ContainsFunc(table.Associations, isMain) {
			found.addHolder(aws.ToString(table.VpcId), ec2Holder(awsterms.RouteTable, table.RouteTableId, table.Tags))
		}
	}
	return err
}

func (c *Client) aclsIn(ctx context.Context, vpcs []string, found *usageSet) error {
	fetch := func(filters []ec2types.Filter, token *string) ([]ec2types.NetworkAcl, *string, error) {
		page, err := c.ec2.DescribeNetworkAcls(ctx, &ec2.DescribeNetworkAclsInput{
			Filters: filters, MaxResults: aws.Int32(ec2PageSize), NextToken: token,
		})
		if err != nil {
			return nil, nil, err
		}
		return page.NetworkAcls, page.NextToken, nil
	}
	acls, err := listFiltered(describeACLs, "vpc-id", vpcs, fetch)
	for _, acl := range acls {
		if !aws.ToBool(acl.IsDefault) {
			found.addHolder(aws.ToString(acl.VpcId), ec2Holder(awsterms.NetworkACL, acl.NetworkAclId, acl.Tags))
		}
	}
	return err
}

func (c *Client) endpointsIn(ctx context.Context, vpcs []string, found *usageSet) error {
	goneStates := []string{"deleted", "failed", "rejected", "expired"}
	endpoints, err := c.listEndpoints(ctx, "vpc-id", vpcs)
	for i, endpoint := range endpoints {
		if !slices.Contains(goneStates, strings.ToLower(string(endpoint.State))) {
			found.addHolder(aws.ToString(endpoint.VpcId), endpointHolder(&endpoints[i]))
		}
	}
	return err
}

// addGatewayAttachment records a gateway as a holder of a VPC, unless the gateway has been detached.
func (f *usageSet) addGatewayAttachment(vpc *string, state ec2types.AttachmentStatus, gateway Holder) {
	if state == ec2types.AttachmentStatusDetaching {
		gateway.Grip, gateway.Note = Loose, "is being detached"
	}
	if state != ec2types.AttachmentStatusDetached {
		f.addHolder(aws.ToString(vpc), gateway)
	}
}

func (c *Client) internetGatewaysOf(ctx context.Context, vpcs []string, found *usageSet) error {
	gateways, err := c.listInternetGateways(ctx, "attachment.vpc-id", vpcs)
	for _, gateway := range gateways {
		for _, attachment := range gateway.Attachments {
			holder := ec2Holder(awsterms.Gateway, gateway.InternetGatewayId, gateway.Tags)
			found.addGatewayAttachment(attachment.VpcId, attachment.State, holder)
		}
	}
	return err
}

// egressGatewaysOf lists the region, because the call cannot filter by VPC.
func (c *Client) egressGatewaysOf(ctx context.Context, _ []string, found *usageSet) error {
	return eachPage(describeEgressGateways, func(token *string) (*string, error) {
		page, err := c.ec2.DescribeEgressOnlyInternetGateways(ctx, &ec2.DescribeEgressOnlyInternetGatewaysInput{
			MaxResults: aws.Int32(egressGatewayPageSize), NextToken: token,
		})
		if err != nil {
			return nil, err
		}
		for _, gateway := range page.EgressOnlyInternetGateways {
			for _, attachment := range gateway.Attachments {
				holder := ec2Holder(awsterms.Gateway, gateway.EgressOnlyInternetGatewayId, gateway.Tags)
				found.addGatewayAttachment(attachment.VpcId, attachment.State, holder)
			}
		}
		return page.NextToken, nil
	})
}

func (c *Client) vpnGatewaysOf(ctx context.Context, vpcs []string, found *usageSet) error {
	return inBatches(vpcs, maxFilterValues, func(batch []string) error {
		reply, err := c.ec2.DescribeVpnGateways(ctx, &ec2.DescribeVpnGatewaysInput{
			Filters: ec2Filter("attachment.vpc-id", batch),
		})
		if err != nil {
			return failed(describeVPNGateways, err)
		}
		for _, gateway := range reply.VpnGateways {
			for _, attachment := range gateway.VpcAttachments {
				holder := ec2Holder(awsterms.Gateway, gateway.VpnGatewayId, gateway.Tags)
				found.addGatewayAttachment(attachment.VpcId, attachment.State, holder)
			}
		}
		return nil
	})
}
