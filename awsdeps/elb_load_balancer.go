package awsdeps

import (
	"context"
	"strings"

	"github.com/aws/aws-sdk-go-v2/aws"
	elb "github.com/aws/aws-sdk-go-v2/service/elasticloadbalancingv2"
)

var describeBalancerAttributes = addedAction("elasticloadbalancing:DescribeLoadBalancerAttributes")

// loadBalancerHolders is the Lookup for load balancer ARNs. The only holder that it looks for is deletion protection.
func loadBalancerHolders(ctx context.Context, c *Client, arns []string, found *usageSet) {
	found.lookUpEach(arns, "", func(arn string) error {
		reply, err := c.elb.DescribeLoadBalancerAttributes(ctx, &elb.DescribeLoadBalancerAttributesInput{
			LoadBalancerArn: &arn,
		})
		if err != nil {
			return failed(describeBalancerAttributes, err)
		}
		for _, attribute := range reply.Attributes {
			if aws.ToString(attribute.Key) == "deletion_protection.enabled" && aws.ToString(attribute.Value) == "true" {
				found.addHolder(arn, deletionProtection)
			}
		}
		return nil
	})
}

// balancerName takes the name out of ".../loadbalancer/app/NAME/id" or a classic ".../loadbalancer/NAME".
func balancerName(arn string) string {
	parts := strings.Split(arn, "/")
	if len(parts) > 2 {
		return parts[2]
	}
	return parts[len(parts)-1]
}
