package awsdeps

import (
	"context"
	"slices"
	"strings"

	"github.com/aws/aws-sdk-go-v2/aws"
	elb "github.com/aws/aws-sdk-go-v2/service/elasticloadbalancingv2"
	elbtypes "github.com/aws/aws-sdk-go-v2/service/elasticloadbalancingv2/types"

	"replaceguard/internal/awsterms"
	"replaceguard/internal/parallel"
)

var (
	describeTargetGroups = originalAction("elasticloadbalancing:DescribeTargetGroups")
	describeBalancers    = originalAction("elasticloadbalancing:DescribeLoadBalancers")
	describeRules        = originalAction("elasticloadbalancing:DescribeRules")
)

// TargetGroupHolders is the Lookup for target group ARNs.
func TargetGroupHolders(ctx context.Context, c *Client, arns []string, found *usageSet) {
	parallel.Do(
		func() { targetGroupForwarders(ctx, c, arns, found) },
		func() { c.startECSSearch(ctx, arns).trace(nil, found) },
		func() { c.autoScalingGroupReferences(ctx, arns, found) },
	)
}

// targetGroupForwarders finds only the listeners and rules among them.
func targetGroupForwarders(ctx context.Context, c *Client, arns []string, found *usageSet) {
	found.addGap(arns, HoldersUnseen, c.forwarders(ctx, arns, found))
}

// forwarders records whether the target groups exist, and the listeners and listener rules that forward to them.
func (c *Client) forwarders(ctx context.Context, arns []string, found *usageSet) error {
	groups, err := c.listTargetGroups(ctx)
	found.recordListing(arns, targetGroupOccupants(groups), err)
	listed := map[string]elbtypes.TargetGroup{}
	for _, group := range groups {
		listed[aws.ToString(group.TargetGroupArn)] = group
	}
	var balancers, vpcs []string
	for _, arn := range arns {
		group := listed[arn]
		balancers = append(balancers, group.LoadBalancerArns...)
		// An empty LoadBalancerArns is not trusted by itself: every load balancer in the group's VPC is then read.
		if len(group.LoadBalancerArns) == 0 && group.VpcId != nil {
			vpcs = append(vpcs, *group.VpcId)
		}
	}
	inSameVPC, listErr := c.balancersIn(ctx, vpcs)
	found.addGap(arns, HoldersUnseen, listErr)
	return c.eachListener(ctx, append(balancers, inSameVPC...), func(listener *elbtypes.Listener) error {
		holder := listenerHolder(listener)
		for _, target := range forwardedTo(listener.DefaultActions) {
			found.addHolder(target, holder)
		}
		canHaveRules := strings.Contains(holder.ID, ":listener/app/") || strings.Contains(holder.ID, ":listener/net/")
		if !canHaveRules {
			return nil
		}
		return c.ruleForwarders(ctx, holder, found)
	})
}

func (c *Client) ruleForwarders(ctx context.Context, listener Holder, found *usageSet) error {
	return eachPage(describeRules, func(token *string) (*string, error) {
		page, err := c.elb.DescribeRules(ctx, &elb.DescribeRulesInput{
			ListenerArn: &listener.ID, PageSize: aws.Int32(elbPageSize), Marker: token,
		})
		if err != nil {
			return nil, err
		}
		for _, rule := range page.Rules {
			if aws.ToBool(rule.IsDefault) {
				continue
			}
			arn := aws.ToString(rule.RuleArn)
			for _, target := range forwardedTo(rule.Actions) {
				found.addHolder(target, Holder{
					Type: awsterms.ListenerRule, ID: arn, Detail: arn, Keys: append([]string{arn}, listener.Keys...),
					Name: listener.Name + " priority " + aws.ToString(rule.Priority),
				})
			}
		}
		return page.NextMarker, nil
	})
}

func forwardedTo(actions []elbtypes.Action) (arns []string) {
	for _, action := range actions {
		arns = append(arns, aws.ToString(action.TargetGroupArn))
		if action.ForwardConfig != nil {
			for _, weighted := range action.ForwardConfig.TargetGroups {
				arns = append(arns, aws.ToString(weighted.TargetGroupArn))
			}
		}
	}
	return arns
}

func (c *Client) balancersIn(ctx context.Context, vpcs []string) (arns []string, err error) {
	if len(vpcs) == 0 {
		return nil, nil
	}
	err = eachPage(describeBalancers, func(token *string) (*string, error) {
		page, err := c.elb.DescribeLoadBalancers(ctx, &elb.DescribeLoadBalancersInput{
			PageSize: aws.Int32(elbPageSize), Marker: token,
		})
		if err != nil {
			return nil, err
		}
		for _, balancer := range page.LoadBalancers {
			if slices.Contains(vpcs, aws.ToString(balancer.VpcId)) {
				arns = append(arns, aws.ToString(balancer.LoadBalancerArn))
			}
		}
		return page.NextMarker, nil
	})
	return arns, err
}

// listTargetGroups lists the whole region, because a call with names or ARNs fails if any of them is missing.
func (c *Client) listTargetGroups(ctx context.Context) (groups []elbtypes.TargetGroup, err error) {
	err = eachPage(describeTargetGroups, func(token *string) (*string, error) {
		page, err := c.elb.DescribeTargetGroups(ctx, &elb.DescribeTargetGroupsInput{
			PageSize: aws.Int32(elbPageSize), Marker: token,
		})
		if err != nil {
			return nil, err
		}
		groups = append(groups, page.TargetGroups...)
		return page.NextMarker, nil
	})
	return groups, err
}

// TargetGroupNames is the Census of target groups.
func TargetGroupNames(ctx context.Context, c *Client, _ []string) ([]Occupant, error) {
	groups, err := c.listTargetGroups(ctx)
	return targetGroupOccupants(groups), err
}

func targetGroupOccupants(groups []elbtypes.TargetGroup) (occupants []Occupant) {
	for _, group := range groups {
		arn, name := aws.ToString(group.TargetGroupArn), aws.ToString(group.TargetGroupName)
		occupants = append(occupants, Occupant{ID: arn, Claim: name})
	}
	return occupants
}
