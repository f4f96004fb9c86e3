package awsread

import (
	"cmp"
	"context"
	"strings"

	"github.com/aws/aws-sdk-go-v2/aws"
	"github.com/aws/aws-sdk-go-v2/service/eventbridge"
)

var listTargets = alsoReads("events:ListTargetsByRule")

// BusName returns the name of an event bus that is given by name, by ARN or not at all.
func BusName(bus string) string {
	if _, name, isARN := strings.Cut(bus, ":event-bus/"); isARN {
		return name
	}
	return cmp.Or(bus, "default")
}

// TargetKey is the key of a rule's target among a holder's Keys.
func TargetKey(bus, rule, target string) string {
	return "target:" + BusName(bus) + "/" + rule + "/" + target
}

// EventRuleHolders is the Lookup for EventBridge rules, given as "name" on the default bus and "bus/name" on another.
func EventRuleHolders(ctx context.Context, c *Client, ids []string, found *Findings) {
	c.eachByName(ctx, ids, found, func(id string) error {
		rule := lastSegment(id)
		bus := strings.TrimSuffix(strings.TrimSuffix(id, rule), "/")
		return pages(listTargets, func(token *string) (*string, error) {
			page, err := c.events.ListTargetsByRule(ctx, &eventbridge.ListTargetsByRuleInput{Rule: &rule, EventBusName: optional(bus), NextToken: token})
			if err != nil {
				return nil, err
			}
			for _, target := range page.Targets {
				name := aws.ToString(target.Id)
				found.hold(id, Holder{Type: EventTarget, ID: name, Name: name, Detail: aws.ToString(target.Arn), Keys: []string{TargetKey(bus, rule, name)}})
			}
			return page.NextToken, nil
		})
	})
}
