package awsdeps

import (
	"context"

	"github.com/aws/aws-sdk-go-v2/aws"
	"github.com/aws/aws-sdk-go-v2/service/eventbridge"

	"replaceguard/internal/awsterms"
)

type eventbridgeAPI struct {
	ListTargetsByRule operation[eventbridge.ListTargetsByRuleInput, eventbridge.ListTargetsByRuleOutput, eventbridge.Options]
}

func newEventBridgeAPI(config aws.Config, settings Settings) eventbridgeAPI {
	client := eventbridge.NewFromConfig(config, func(o *eventbridge.Options) {
		settings.setEndpoint(&o.BaseEndpoint, &o.EndpointOptions.UseFIPSEndpoint,
			"cloudwatchevents", "eventbridge", "events")
		o.APIOptions = append(o.APIOptions, rateLimit{burst: 45, perSecond: 45}.apiOption())
	})
	return eventbridgeAPI{client.ListTargetsByRule}
}

var listTargets = addedAction("events:ListTargetsByRule")

// eventRuleHolders is the Lookup for EventBridge rules, whose holders are their targets.
func eventRuleHolders(ctx context.Context, c *Client, ids []string, found *usageSet) {
	c.lookUpEachByName(ctx, ids, found, func(id string) error {
		bus, rule := awsterms.SplitRuleID(id)
		return eachPage(listTargets, func(token *string) (*string, error) {
			page, err := c.eventbridge.ListTargetsByRule(ctx, &eventbridge.ListTargetsByRuleInput{
				Rule: &rule, EventBusName: optional(bus), NextToken: token,
			})
			if err != nil {
				return nil, err
			}
			for _, target := range page.Targets {
				name := aws.ToString(target.Id)
				found.addHolder(id, Holder{
					Type: awsterms.EventTarget, ID: name, Name: name, Detail: aws.ToString(target.Arn),
					Keys: []string{awsterms.EventTargetKey(bus, rule, name)},
				})
			}
			return page.NextToken, nil
		})
	})
}
