package awsread

import (
	"context"
	"regexp"
	"strings"

	"github.com/aws/aws-sdk-go-v2/aws"
	"github.com/aws/aws-sdk-go-v2/service/ec2"
	ec2types "github.com/aws/aws-sdk-go-v2/service/ec2/types"
)

var describeEndpoints = reads("ec2:DescribeVpcEndpoints")

var endpointDescription = regexp.MustCompile(`^VPC Endpoint Interface (vpce-\w+)`)

func endpointOf(n *netInterface) string {
	if match := endpointDescription.FindStringSubmatch(n.description); match != nil {
		return match[1]
	}
	return ""
}

// traceEndpoints tells the endpoints that a service made from those that a person did. A failure here is no gap:
// the endpoint is seen and named all the same, and its note says that a service may manage it.
func (c *Client) traceEndpoints(ctx context.Context, interfaces []*netInterface, found *Findings) {
	var ids []string
	for _, n := range interfaces {
		ids = append(ids, endpointOf(n))
	}
	var listed collector[ec2types.VpcEndpoint]
	err := inBatches(distinct(ids), filterValues, func(batch []string) error {
		return pages(describeEndpoints, func(token *string) (*string, error) {
			page, err := c.ec2.DescribeVpcEndpoints(ctx, &ec2.DescribeVpcEndpointsInput{
				Filters: filter("vpc-endpoint-id", batch), MaxResults: aws.Int32(ec2PageSize), NextToken: token,
			})
			if err != nil {
				return nil, err
			}
			listed.add(page.VpcEndpoints...)
			return page.NextToken, nil
		})
	})
	described := map[string]*ec2types.VpcEndpoint{}
	for i, endpoint := range listed.items {
		described[aws.ToString(endpoint.VpcEndpointId)] = &listed.items[i]
	}
	for _, n := range interfaces {
		found.own(n, endpointHolder(n, described[endpointOf(n)], err))
	}
}

func endpointHolder(n *netInterface, endpoint *ec2types.VpcEndpoint, err error) Holder {
	id := endpointOf(n)
	holder := Holder{Type: VPCEndpoint, ID: id, Name: id, Keys: []string{id, n.id}}
	if endpoint != nil {
		holder.Keys = append(holder.Keys, managerKeys(ec2Tags(endpoint.Tags))...)
	}
	switch {
	case endpoint == nil && n.guardDuty, endpoint != nil && tagValue(endpoint.Tags, "GuardDutyManaged") == "true":
		holder.Grip, holder.Note = Loose, "is GuardDuty's, which recent providers take off a subnet by themselves"
	case endpoint == nil && err != nil:
		holder.Note = "perhaps an AWS service's (" + Explain(err) + ")"
	case endpoint == nil:
		holder.Note = "perhaps an AWS service's"
	case strings.EqualFold(string(endpoint.State), string(ec2types.StateDeleting)):
		holder.Grip, holder.Note = Loose, "is being deleted"
	case aws.ToBool(endpoint.RequesterManaged):
		holder.Note = "belongs to an AWS service"
	}
	return holder
}
