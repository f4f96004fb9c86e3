package awsdeps

import (
	"context"
	"strings"

	"replaceguard/internal/awsterms"

	"github.com/aws/aws-sdk-go-v2/aws"
	"github.com/aws/aws-sdk-go-v2/service/eventbridge"
)

var listTargets = alsoReads("events:ListTargetsByRule")

// eventRuleHolders is the Lookup for EventBridge rules, given as "name" on the default bus and "bus/name" on another.
func eventRuleHolders(ctx context.Context, c *Client, ids []string, found *findings) {
	c.eachByName(ctx, ids, found, func(id string) error {
		rule := awsterms.LastSegment(id)
		bus := strings.TrimSuffix(strings.TrimSuffix(id, rule), "/")
		return pages(listTargets, func(token *string) (*string, error) {
			page, err := c.events.ListTargetsByRule(ctx, &eventbridge.ListTargetsByRuleInput{Rule: &rule, EventBusName: optional(bus), NextToken: token})
			if err != nil {
				return nil, err
			}
			for _, target := range page.Targets {
				name := aws.ToString(target.Id)
				found.hold(id, Holder{Type: awsterms.EventTarget, ID: name, Name: name, Detail: aws.ToString(target.Arn), Keys: []string{awsterms.TargetKey(bus, rule, name)}})
			}
			return page.NextToken, nil
		})
	})
}
