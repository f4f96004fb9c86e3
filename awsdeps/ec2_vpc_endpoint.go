package awsdeps

import (
	"context"
	"regexp"
	"slices"
	"strings"

	"github.com/aws/aws-sdk-go-v2/aws"
	"github.com/aws/aws-sdk-go-v2/service/ec2"
	ec2types "github.com/aws/aws-sdk-go-v2/service/ec2/types"

	"replaceguard/internal/awsterms"
)

var describeEndpoints = addedAction("ec2:DescribeVpcEndpoints")

var endpointDescription = regexp.MustCompile(`^VPC Endpoint Interface (vpce-\w+)`)

// endpointOf returns the id of the VPC endpoint that owns the interface, or "".
func endpointOf(n *netInterface) string {
	if match := endpointDescription.FindStringSubmatch(n.description); match != nil {
		return match[1]
	}
	return ""
}

// traceEndpoints describes the interfaces' VPC endpoints, to learn whether an AWS service created them. A failure is
// not a gap, because the interface already names its endpoint. The holder's note then says that a service may own it.
func (c *Client) traceEndpoints(ctx context.Context, interfaces []*netInterface, found *usageSet) {
	var ids []string
	for _, n := range interfaces {
		ids = append(ids, endpointOf(n))
	}
	listed, err := c.listEndpoints(ctx, "vpc-endpoint-id", distinct(ids))
	described := map[string]*ec2types.VpcEndpoint{}
	for i, endpoint := range listed {
		described[aws.ToString(endpoint.VpcEndpointId)] = &listed[i]
	}
	for _, n := range interfaces {
		holder := undescribedEndpoint(n, err)
		if endpoint := described[endpointOf(n)]; endpoint != nil {
			holder = endpointHolder(endpoint)
		}
		holder.Keys = slices.Insert(holder.Keys, 1, n.id)
		found.addInterfaceOwner(n, holder)
	}
}

func (c *Client) listEndpoints(ctx context.Context, by string, ids []string) ([]ec2types.VpcEndpoint, error) {
	fetch := func(filters []ec2types.Filter, token *string) ([]ec2types.VpcEndpoint, *string, error) {
		page, err := c.ec2.DescribeVpcEndpoints(ctx, &ec2.DescribeVpcEndpointsInput{
			Filters: filters, MaxResults: aws.Int32(ec2PageSize), NextToken: token,
		})
		if err != nil {
			return nil, nil, err
		}
		return page.VpcEndpoints, page.NextToken, nil
	}
	return listFiltered(describeEndpoints, by, ids, fetch)
}

const guardDutyNote = "is GuardDuty's, which recent providers remove by themselves"

func undescribedEndpoint(n *netInterface, err error) Holder {
	id := endpointOf(n)
	holder := Holder{Type: awsterms.VPCEndpoint, ID: id, Name: id, Keys: []string{id}, Note: "perhaps an AWS service's"}
	if n.guardDuty {
		holder.Grip, holder.Note = Loose, guardDutyNote
	} else if err != nil {
		holder.Note += " (" + Explain(err) + ")"
	}
	return holder
}

func endpointHolder(endpoint *ec2types.VpcEndpoint) Holder {
	id, tags := aws.ToString(endpoint.VpcEndpointId), ec2Tags(endpoint.Tags)
	holder := Holder{Type: awsterms.VPCEndpoint, ID: id, Name: id, Keys: []string{id}}.withOrigin(tags.origin())
	switch {
	case tags["GuardDutyManaged"] == "true":
		holder.Grip, holder.Note = Loose, guardDutyNote
	case strings.EqualFold(string(endpoint.State), string(ec2types.StateDeleting)):
		holder.Grip, holder.Note = Loose, "is being deleted"
	case aws.ToBool(endpoint.RequesterManaged):
		holder.Note = "belongs to an AWS service"
	}
	return holder
}
