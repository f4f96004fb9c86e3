package awsdeps

import (
	"cmp"
	"context"
	"maps"
	"slices"

	"github.com/aws/aws-sdk-go-v2/aws"
	"github.com/aws/aws-sdk-go-v2/service/ec2"
	ec2types "github.com/aws/aws-sdk-go-v2/service/ec2/types"
)

var describeInternetGateways = addedAction("ec2:DescribeInternetGateways")

// internetGatewayHolders is the Lookup for internet gateway ids. AWS refuses to detach a gateway while anything in
// its VPC has a public address, so the holders are the owners of those addresses.
func internetGatewayHolders(ctx context.Context, c *Client, ids []string, found *usageSet) {
	gateways, err := c.listInternetGateways(ctx, "internet-gateway-id", ids)
	var existing []Occupant
	gatewayOf := map[string]string{}
	for _, gateway := range gateways {
		id := aws.ToString(gateway.InternetGatewayId)
		existing = append(existing, Occupant{ID: id, owner: aws.ToString(gateway.OwnerId)})
		for _, attachment := range gateway.Attachments {
			gatewayOf[aws.ToString(attachment.VpcId)] = id
		}
	}
	found.recordListing(ids, existing, err)

	interfaces, err := c.listInterfaces(ctx, "vpc-id", slices.Sorted(maps.Keys(gatewayOf)))
	found.addGap(slices.Collect(maps.Values(gatewayOf)), HoldersUnseen, err)
	interfaces = slices.DeleteFunc(interfaces, func(n *netInterface) bool { return len(n.publicAddresses) == 0 })
	c.publicAddressHolders(ctx, interfaces, gatewayOf, found)
}

// publicAddressHolders traces the interfaces as the lookup of their subnets would, and copies each owner to the
// gateway of the interface's VPC. gatewayOf maps the id of a VPC to the id of its gateway.
func (c *Client) publicAddressHolders(
	ctx context.Context, interfaces []*netInterface, gatewayOf map[string]string, found *usageSet,
) {
	subnets, byID := map[string]Hint{}, map[string]*netInterface{}
	for _, n := range interfaces {
		subnets[n.subnet] = Hint{}
		byID[n.id] = n
	}
	traced := newUsageSet(subnets)
	c.traceInterfaces(ctx, interfaces, c.newECSSearch(ctx, slices.Collect(maps.Keys(subnets))), traced)
	for _, n := range interfaces {
		found.copyGaps(gatewayOf[n.vpc], traced.usages[n.subnet].Gaps)
	}
	for _, usage := range traced.usages {
		for _, holder := range usage.Holders {
			for _, id := range holder.Interfaces {
				// An Elastic IP is a key only if it is the owner's one public address, because only then does
				// releasing it free the gateway.
				addresses := byID[id].publicAddresses
				if len(holder.Interfaces) == 1 && len(addresses) == 1 && addresses[0] != "" {
					holder.Keys = append(holder.Keys, addresses[0])
				}
				found.addHolder(gatewayOf[byID[id].vpc], holder)
			}
		}
	}
}

// publicAddresses returns the value of netInterface.publicAddresses. EC2 lists the primary address twice.
func publicAddresses(from *ec2types.NetworkInterface) (allocations []string) {
	byAddress := map[string]string{}
	note := func(association *ec2types.NetworkInterfaceAssociation) {
		if association != nil && aws.ToString(association.PublicIp) != "" {
			address := *association.PublicIp
			byAddress[address] = cmp.Or(byAddress[address], aws.ToString(association.AllocationId))
		}
	}
	note(from.Association)
	for _, address := range from.PrivateIpAddresses {
		note(address.Association)
	}
	return slices.Collect(maps.Values(byAddress))
}

func (c *Client) listInternetGateways(ctx context.Context, by string, ids []string) ([]ec2types.InternetGateway, error) {
	fetch := func(filters []ec2types.Filter, token *string) ([]ec2types.InternetGateway, *string, error) {
		page, err := c.ec2.DescribeInternetGateways(ctx, &ec2.DescribeInternetGatewaysInput{
			Filters: filters, MaxResults: aws.Int32(ec2PageSize), NextToken: token,
		})
		if err != nil {
			return nil, nil, err
		}
		return page.InternetGateways, page.NextToken, nil
	}
	return listFiltered(describeInternetGateways, by, ids, fetch)
}
