package awsdeps

import (
	"context"
	"fmt"

	"github.com/aws/aws-sdk-go-v2/aws"
	elb "github.com/aws/aws-sdk-go-v2/service/elasticloadbalancingv2"
	elbtypes "github.com/aws/aws-sdk-go-v2/service/elasticloadbalancingv2/types"

	"replaceguard/internal/awsterms"
)

var describeListeners = originalAction("elasticloadbalancing:DescribeListeners")

// eachListener visits the listeners of some load balancers, concurrently. It is not an error if a load balancer or a
// listener is deleted meanwhile.
func (c *Client) eachListener(ctx context.Context, balancers []string, visit func(*elbtypes.Listener) error) error {
	return forAll(distinct(balancers), func(balancer string) error {
		var listeners []elbtypes.Listener
		listErr := eachPage(describeListeners, func(token *string) (*string, error) {
			page, err := c.elb.DescribeListeners(ctx, &elb.DescribeListenersInput{
				LoadBalancerArn: &balancer, PageSize: aws.Int32(elbPageSize), Marker: token,
			})
			if err != nil {
				return nil, err
			}
			listeners = append(listeners, page.Listeners...)
			return page.NextMarker, nil
		})
		err := forAll(listeners, func(l elbtypes.Listener) error { return ignoreNotFound(visit(&l)) })
		if err != nil {
			return err
		}
		return ignoreNotFound(listErr)
	})
}

// listenerHolder describes a listener. The load balancer is its last key, because deleting a load balancer deletes
// its listeners.
func listenerHolder(listener *elbtypes.Listener) Holder {
	arn, balancer := aws.ToString(listener.ListenerArn), aws.ToString(listener.LoadBalancerArn)
	return Holder{
		Type: awsterms.Listener, ID: arn, Detail: arn, Keys: []string{arn, balancer},
		Name: fmt.Sprintf("%s:%d", balancerName(balancer), aws.ToInt32(listener.Port)),
	}
}
