package awsdeps

import (
	"cmp"
	"context"
	"slices"
	"strconv"
	"strings"

	"github.com/aws/aws-sdk-go-v2/aws"
	"github.com/aws/aws-sdk-go-v2/service/ec2"
	ec2types "github.com/aws/aws-sdk-go-v2/service/ec2/types"
	elb "github.com/aws/aws-sdk-go-v2/service/elasticloadbalancingv2"
	elbtypes "github.com/aws/aws-sdk-go-v2/service/elasticloadbalancingv2/types"
	"github.com/aws/aws-sdk-go-v2/service/route53"
	route53types "github.com/aws/aws-sdk-go-v2/service/route53/types"

	"replaceguard/internal/awsterms"
	"replaceguard/internal/parallel"
)

// ProbeListeners is the Probe for a load balancer's ARN and a port.
func ProbeListeners(ctx context.Context, c *Client, questions []*awsterms.Question) {
	byContainer(questions, func(balancer string, inside []*awsterms.Question) {
		var listeners collector[*elbtypes.Listener]
		err := c.eachListener(ctx, []string{balancer}, func(listener *elbtypes.Listener) error { listeners.add(listener); return nil })
		existing := map[string]*awsterms.Existing{}
		for _, listener := range listeners.items {
			var types []string
			for _, action := range listener.DefaultActions {
				types = append(types, string(action.Type))
			}
			existing[strconv.Itoa(int(aws.ToInt32(listener.Port)))] = &awsterms.Existing{
				ID: aws.ToString(listener.ListenerArn), Sketch: awsterms.ListenerSketch(types, forwardedTo(listener.DefaultActions)),
			}
		}
		answer(inside, existing, err)
	})
}

// ProbeListenerRules is the Probe for a listener's ARN and a priority.
func ProbeListenerRules(ctx context.Context, c *Client, questions []*awsterms.Question) {
	byContainer(questions, func(listener string, inside []*awsterms.Question) {
		probeListing(describeRules, inside, func(token *string, add func(string, *string)) (*string, error) {
			page, err := c.elb.DescribeRules(ctx, &elb.DescribeRulesInput{ListenerArn: &listener, PageSize: aws.Int32(elbPageSize), Marker: token})
			if err != nil {
				return nil, ignoreNotFound(err)
			}
			for _, rule := range page.Rules {
				add(aws.ToString(rule.Priority), rule.RuleArn)
			}
			return page.NextMarker, nil
		})
	})
}

// ProbeRoutes is the Probe for a route table's id and a destination. A propagated route yields to a new one.
func ProbeRoutes(ctx context.Context, c *Client, questions []*awsterms.Question) {
	var ids []string
	for _, q := range questions {
		ids = append(ids, q.Parts[0])
	}
	tables, err := c.listRouteTables(ctx, "route-table-id", distinct(ids))
	existing := map[string]map[string]*awsterms.Existing{}
	for _, table := range tables {
		id, routes := aws.ToString(table.RouteTableId), map[string]*awsterms.Existing{}
		for _, route := range table.Routes {
			to := cmp.Or(aws.ToString(route.DestinationCidrBlock), aws.ToString(route.DestinationIpv6CidrBlock), aws.ToString(route.DestinationPrefixListId))
			if route.Origin == ec2types.RouteOriginCreateRoute {
				routes[to] = &awsterms.Existing{ID: id + "_" + to}
			}
		}
		existing[id] = routes
	}
	for _, q := range questions {
		answer([]*awsterms.Question{q}, existing[q.Parts[0]], err)
	}
}

func (c *Client) listRouteTables(ctx context.Context, by string, ids []string) ([]ec2types.RouteTable, error) {
	return listFiltered(describeRouteTables, by, ids, func(filters []ec2types.Filter, token *string) ([]ec2types.RouteTable, *string, error) {
		page, err := c.ec2.DescribeRouteTables(ctx, &ec2.DescribeRouteTablesInput{Filters: filters, MaxResults: aws.Int32(routeTablePageSize), NextToken: token})
		if err != nil {
			return nil, nil, err
		}
		return page.RouteTables, page.NextToken, nil
	})
}

// ProbeRecords is the Probe for a zone's id, and a record's name, type and set identifier. The name may be relative to the zone.
func ProbeRecords(ctx context.Context, c *Client, questions []*awsterms.Question) {
	byContainer(questions, func(zone string, inside []*awsterms.Question) {
		first, err := c.route53.ListResourceRecordSets(ctx, &route53.ListResourceRecordSetsInput{HostedZoneId: &zone})
		if err != nil || len(first.ResourceRecordSets) == 0 {
			answer(inside, nil, failed(listRecords, ignoreNotFound(err)))
			return
		}
		apex := awsterms.PlainDomain(aws.ToString(first.ResourceRecordSets[0].Name))
		parallel.Each(fanOut, inside, func(q *awsterms.Question) {
			full := slices.Clone(q.Parts)
			if name := full[1]; name != apex && !strings.HasSuffix(name, "."+apex) {
				full[1] = strings.TrimPrefix(name+"."+apex, ".")
			}
			if q.Found = recordAmong(first.ResourceRecordSets, full); q.Found == nil && first.IsTruncated {
				q.Found, q.Err = c.findRecord(ctx, full)
			}
		})
	})
}

// findRecord needs one page, since Route 53 allows at most 100 records of one name and type.
func (c *Client) findRecord(ctx context.Context, key []string) (*awsterms.Existing, error) {
	page, err := c.route53.ListResourceRecordSets(ctx, &route53.ListResourceRecordSetsInput{
		HostedZoneId: &key[0], StartRecordName: new(strings.ReplaceAll(key[1], "*", `\052`)), StartRecordType: route53types.RRType(key[2]),
	})
	if err != nil {
		return nil, failed(listRecords, err)
	}
	return recordAmong(page.ResourceRecordSets, key), nil
}

func recordAmong(records []route53types.ResourceRecordSet, key []string) *awsterms.Existing {
	for _, record := range records {
		if awsterms.PlainDomain(aws.ToString(record.Name)) == key[1] && string(record.Type) == key[2] && aws.ToString(record.SetIdentifier) == key[3] {
			return &awsterms.Existing{ID: strings.TrimSuffix(strings.Join(key, "_"), "_"), Parts: key}
		}
	}
	return nil
}
