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
	describeRouteTables    = alsoReads("ec2:DescribeRouteTables")
	describeACLs           = alsoReads("ec2:DescribeNetworkAcls")
	describeEgressGateways = alsoReads("ec2:DescribeEgressOnlyInternetGateways")
	describeVPNGateways    = alsoReads("ec2:DescribeVpnGateways")
)

// These calls take less than the rest of EC2.
const routeTablePageSize, egressGatewayPageSize = 100, 255

// vpcHolders is the Lookup for VPC ids. The default group, ACL and main route table go with the VPC, and hold nothing.
func vpcHolders(ctx context.Context, c *Client, ids []string, found *findings) {
	tasks := []func(){func() {
		vpcs, err := c.listVPCs(ctx, ids)
		found.confirm(ids, vpcs, err)
	}}
	for _, find := range []func(context.Context, []string, *findings) error{
		c.subnetsIn, c.groupsIn, c.routeTablesIn, c.aclsIn, c.endpointsIn, c.internetGatewaysOf, c.egressGatewaysOf, c.vpnGatewaysOf,
	} {
		tasks = append(tasks, func() { found.miss(ids, HoldersUnseen, find(ctx, ids, found)) })
	}
	parallel.Do(tasks...)
}

func (c *Client) listVPCs(ctx context.Context, ids []string) ([]Occupant, error) {
	return listFiltered(describeVPCs, "vpc-id", ids, func(filters []ec2types.Filter, token *string) (vpcs []Occupant, _ *string, _ error) {
		page, err := c.ec2.DescribeVpcs(ctx, &ec2.DescribeVpcsInput{Filters: filters, MaxResults: aws.Int32(ec2PageSize), NextToken: token})
		if err != nil {
			return nil, nil, err
		}
		for _, vpc := range page.Vpcs {
			vpcs = append(vpcs, Occupant{ID: aws.ToString(vpc.VpcId), owner: aws.ToString(vpc.OwnerId)})
		}
		return vpcs, page.NextToken, nil
	})
}

// tagged is a holder that EC2 knows by its id.
func tagged(typ HolderType, id *string, listed []ec2types.Tag) Holder {
	tags := ec2Tags(listed)
	holder := Holder{Type: typ, ID: aws.ToString(id), Name: aws.ToString(id), Keys: []string{aws.ToString(id)}}.from(tags.provenance())
	if name := tags["Name"]; name != "" {
		holder.Name = name + " (" + holder.ID + ")"
	}
	return holder
}

func (c *Client) subnetsIn(ctx context.Context, vpcs []string, found *findings) error {
	subnets, err := c.describeSubnets(ctx, "vpc-id", vpcs)
	for _, subnet := range subnets {
		found.hold(aws.ToString(subnet.VpcId), tagged(awsterms.Subnet, subnet.SubnetId, subnet.Tags))
	}
	return err
}

func (c *Client) groupsIn(ctx context.Context, vpcs []string, found *findings) error {
	groups, err := c.listGroups(ctx, "vpc-id", vpcs)
	for _, group := range groups {
		holder := Holder{Type: awsterms.SecurityGroup, ID: group.ID, Name: group.Claim + " (" + group.ID + ")", Keys: []string{group.ID}}.from(group.provenance)
		switch {
		case group.Claim == "default":
			continue
		case strings.HasPrefix(group.Claim, guardDutyGroup):
			holder.Grip, holder.Note = Loose, guardDutyNote
		case group.eksCluster != "":
			holder.Keys, holder.Pinned = append(holder.Keys, c.arn("eks", group.owner, "cluster/"+group.eksCluster)), true
		}
		found.hold(group.Scope, holder)
	}
	return err
}

func (c *Client) routeTablesIn(ctx context.Context, vpcs []string, found *findings) error {
	tables, err := c.listRouteTables(ctx, "vpc-id", vpcs)
	for _, table := range tables {
		if !slices.ContainsFunc(table.Associations, func(a ec2types.RouteTableAssociation) bool { return aws.ToBool(a.Main) }) {
			found.hold(aws.ToString(table.VpcId), tagged(awsterms.RouteTable, table.RouteTableId, table.Tags))
		}
	}
	return err
}

func (c *Client) aclsIn(ctx context.Context, vpcs []string, found *findings) error {
	acls, err := listFiltered(describeACLs, "vpc-id", vpcs, func(filters []ec2types.Filter, token *string) ([]ec2types.NetworkAcl, *string, error) {
		page, err := c.ec2.DescribeNetworkAcls(ctx, &ec2.DescribeNetworkAclsInput{Filters: filters, MaxResults: aws.Int32(ec2PageSize), NextToken: token})
		if err != nil {
			return nil, nil, err
		}
		return page.NetworkAcls, page.NextToken, nil
	})
	for _, acl := range acls {
		if !aws.ToBool(acl.IsDefault) {
			found.hold(aws.ToString(acl.VpcId), tagged(awsterms.NetworkACL, acl.NetworkAclId, acl.Tags))
		}
	}
	return err
}

func (c *Client) endpointsIn(ctx context.Context, vpcs []string, found *findings) error {
	endpoints, err := c.listEndpoints(ctx, "vpc-id", vpcs)
	for i, endpoint := range endpoints {
		if !slices.Contains([]string{"deleted", "failed", "rejected", "expired"}, strings.ToLower(string(endpoint.State))) {
			found.hold(aws.ToString(endpoint.VpcId), endpointHolder(&endpoints[i]))
		}
	}
	return err
}

// holdAttached records a gateway's attachment, in whatever state it is.
func (f *findings) holdAttached(vpc *string, state ec2types.AttachmentStatus, gateway Holder) {
	if state == ec2types.AttachmentStatusDetaching {
		gateway.Grip, gateway.Note = Loose, "is being detached"
	}
	if state != ec2types.AttachmentStatusDetached {
		f.hold(aws.ToString(vpc), gateway)
	}
}

func (c *Client) internetGatewaysOf(ctx context.Context, vpcs []string, found *findings) error {
	gateways, err := c.listInternetGateways(ctx, "attachment.vpc-id", vpcs)
	for _, gateway := range gateways {
		for _, attachment := range gateway.Attachments {
			found.holdAttached(attachment.VpcId, attachment.State, tagged(awsterms.Gateway, gateway.InternetGatewayId, gateway.Tags))
		}
	}
	return err
}

// egressGatewaysOf lists the region, because the call cannot filter by VPC.
func (c *Client) egressGatewaysOf(ctx context.Context, _ []string, found *findings) error {
	return pages(describeEgressGateways, func(token *string) (*string, error) {
		page, err := c.ec2.DescribeEgressOnlyInternetGateways(ctx, &ec2.DescribeEgressOnlyInternetGatewaysInput{
			MaxResults: aws.Int32(egressGatewayPageSize), NextToken: token,
		})
		if err != nil {
			return nil, err
		}
		for _, gateway := range page.EgressOnlyInternetGateways {
			for _, attachment := range gateway.Attachments {
				found.holdAttached(attachment.VpcId, attachment.State, tagged(awsterms.Gateway, gateway.EgressOnlyInternetGatewayId, gateway.Tags))
			}
		}
		return page.NextToken, nil
	})
}

func (c *Client) vpnGatewaysOf(ctx context.Context, vpcs []string, found *findings) error {
	return inBatches(vpcs, filterValues, func(batch []string) error {
		reply, err := c.ec2.DescribeVpnGateways(ctx, &ec2.DescribeVpnGatewaysInput{Filters: filter("attachment.vpc-id", batch)})
		if err != nil {
			return failed(describeVPNGateways, err)
		}
		for _, gateway := range reply.VpnGateways {
			for _, attachment := range gateway.VpcAttachments {
				found.holdAttached(attachment.VpcId, attachment.State, tagged(awsterms.Gateway, gateway.VpnGatewayId, gateway.Tags))
			}
		}
		return nil
	})
}
