package awsdeps

import (
	"cmp"
	"context"
	"errors"
	"maps"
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

// This file has the probes for keys whose first part is what the object lives in, such as a VPC or a load balancer.

// probeInVPCs makes a probe for a VPC's id and a name or range.
func probeInVPCs(listAll Census) probe {
	return func(ctx context.Context, c *Client, questions []*awsterms.Question) (objects []awsterms.Object) {
		listed, err := listAll(ctx, c, containersOf(questions))
		failAll(questions, err)
		for _, each := range listed {
			objects = append(objects, awsterms.Object{ID: each.ID, Parts: []string{each.Scope, strings.ToLower(each.Claim)}})
		}
		return objects
	}
}

// probePermissions takes the keys of awsterms.PermissionKey.
func probePermissions(ctx context.Context, c *Client, questions []*awsterms.Question) (objects []awsterms.Object) {
	byGroup, err := c.Permissions(ctx, containersOf(questions))
	for _, q := range questions {
		if _, found := byGroup[q.Parts[0]]; !found {
			q.Err = cmp.Or(err, errGroupNotFound)
		}
	}
	for group, permissions := range byGroup {
		for _, p := range permissions {
			objects = append(objects, awsterms.Object{Parts: awsterms.PermissionKey(group, p.Direction, p.Protocol, p.From, p.To, p.Source)})
		}
	}
	return objects
}

var errGroupNotFound = errors.New("its security group was not found with these credentials")

// probeForwarding takes a target group's ARN and a load balancer. It returns each listener and rule that forwards to the group.
func probeForwarding(ctx context.Context, c *Client, questions []*awsterms.Question) (objects []awsterms.Object) {
	groups, hints := containersOf(questions), map[string]Hint{}
	for _, group := range groups {
		hints[group] = Hint{}
	}
	found := newUsageSet(hints)
	targetGroupForwarders(ctx, c, groups, found)
	for _, q := range questions {
		if gaps := found.usages[q.Parts[0]].Gaps; len(gaps) > 0 {
			q.Err, q.NeedsNewerIAMPolicy = errors.New(gaps[0].Cause), gaps[0].NeedsNewerIAMPolicy
		}
	}
	for _, group := range groups {
		usage := found.usages[group]
		usage.sort()
		for _, holder := range usage.Holders {
			// The keys are the holder's own ARN, then its listener's if it is a rule, and last its load balancer's.
			inside := holder.Keys[1:]
			objects = append(objects, awsterms.Object{
				ID: holder.ID, Parts: []string{group, inside[len(inside)-1]}, Title: string(holder.Type) + " " + holder.Name, Inside: inside,
			})
		}
	}
	return objects
}

// probeListeners takes a load balancer's ARN and a port.
func probeListeners(ctx context.Context, c *Client, questions []*awsterms.Question) []awsterms.Object {
	return askEachContainer(questions, func(balancer string, inside []*awsterms.Question) []awsterms.Object {
		var listeners collector[*elbtypes.Listener]
		err := c.eachListener(ctx, []string{balancer}, func(listener *elbtypes.Listener) error {
			listeners.add(listener)
			return nil
		})
		byPort := map[string]awsterms.Object{}
		for _, listener := range listeners.items {
			var types []string
			for _, action := range listener.DefaultActions {
				types = append(types, string(action.Type))
			}
			byPort[strconv.Itoa(int(aws.ToInt32(listener.Port)))] = awsterms.Object{
				ID: aws.ToString(listener.ListenerArn), Digest: awsterms.ListenerDigest(types, forwardedTo(listener.DefaultActions)),
			}
		}
		return answerByName(inside, byPort, err)
	})
}

// probeListenerRules takes a listener's ARN and a priority.
func probeListenerRules(ctx context.Context, c *Client, questions []*awsterms.Question) []awsterms.Object {
	return askEachContainer(questions, func(listener string, inside []*awsterms.Question) []awsterms.Object {
		return probeListing(describeRules, inside, func(token *string, add func(string, *string)) (*string, error) {
			input := &elb.DescribeRulesInput{ListenerArn: &listener, PageSize: aws.Int32(elbPageSize), Marker: token}
			page, err := c.elb.DescribeRules(ctx, input)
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

// probeRoutes takes a route table's id and a destination.
func probeRoutes(ctx context.Context, c *Client, questions []*awsterms.Question) (objects []awsterms.Object) {
	tables, err := c.listRouteTables(ctx, "route-table-id", containersOf(questions))
	byTable := map[string]map[string]awsterms.Object{}
	for _, table := range tables {
		id := aws.ToString(table.RouteTableId)
		byTable[id] = map[string]awsterms.Object{}
		for _, route := range table.Routes {
			destination := aws.ToString(cmp.Or(route.DestinationCidrBlock, route.DestinationIpv6CidrBlock, route.DestinationPrefixListId))
			// A route that a gateway has propagated yields to a new one.
			if route.Origin == ec2types.RouteOriginCreateRoute {
				byTable[id][destination] = awsterms.Object{ID: id + "_" + destination}
			}
		}
	}
	for _, q := range questions {
		objects = append(objects, answerByName([]*awsterms.Question{q}, byTable[q.Parts[0]], err)...)
	}
	return objects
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

// probeRecords takes a zone's id, and a record's name, type and set identifier. The name may be relative to the zone.
// It returns the records of every type under each name, because a CNAME excludes them all.
func probeRecords(ctx context.Context, c *Client, questions []*awsterms.Question) []awsterms.Object {
	return askEachContainer(questions, func(zone string, inside []*awsterms.Question) []awsterms.Object {
		first, err := c.route53.ListResourceRecordSets(ctx, &route53.ListResourceRecordSetsInput{HostedZoneId: &zone})
		if err == nil && len(first.ResourceRecordSets) == 0 {
			// Every zone has its own NS and SOA records.
			err = errNotAWS
		}
		if err != nil {
			failAll(inside, failed(listRecords, ignoreNotFound(err)))
			return nil
		}
		// Route 53 lists the zone's own records first.
		apex := awsterms.PlainDomain(aws.ToString(first.ResourceRecordSets[0].Name))
		byName := map[string][]*awsterms.Question{}
		for _, q := range inside {
			q.Parts = slices.Clone(q.Parts)
			q.Parts[1] = fullDomain(q.Parts[1], apex)
			byName[q.Parts[1]] = append(byName[q.Parts[1]], q)
		}
		if !first.IsTruncated {
			return recordObjects(zone, first.ResourceRecordSets)
		}
		var objects collector[awsterms.Object]
		parallel.Each(fanOut, slices.Collect(maps.Keys(byName)), func(name string) {
			records, err := c.recordsNamed(ctx, zone, name)
			failAll(byName[name], err)
			objects.add(recordObjects(zone, records)...)
		})
		return objects.items
	})
}

func fullDomain(name, apex string) string {
	if name == apex || strings.HasSuffix(name, "."+apex) {
		return name
	}
	return strings.TrimPrefix(name+"."+apex, ".")
}

// recordsNamed reads only the page that starts at a name. A page has 300 records, and a name at most 100 of each type.
func (c *Client) recordsNamed(ctx context.Context, zone, name string) ([]route53types.ResourceRecordSet, error) {
	input := &route53.ListResourceRecordSetsInput{HostedZoneId: &zone, StartRecordName: new(strings.ReplaceAll(name, "*", `\052`))}
	page, err := c.route53.ListResourceRecordSets(ctx, input)
	if err != nil {
		return nil, failed(listRecords, err)
	}
	if page.IsTruncated && aws.ToString(page.NextRecordName) == "" {
		return nil, failed(listRecords, errMissingMarker)
	}
	if awsterms.PlainDomain(aws.ToString(page.NextRecordName)) == name {
		return nil, failed(listRecords, errPartialAnswer)
	}
	hasOtherName := func(record route53types.ResourceRecordSet) bool {
		return awsterms.PlainDomain(aws.ToString(record.Name)) != name
	}
	return slices.DeleteFunc(page.ResourceRecordSets, hasOtherName), nil
}

func recordObjects(zone string, records []route53types.ResourceRecordSet) (objects []awsterms.Object) {
	for _, record := range records {
		key := []string{zone, awsterms.PlainDomain(aws.ToString(record.Name)), string(record.Type), aws.ToString(record.SetIdentifier)}
		objects = append(objects, awsterms.Object{ID: strings.TrimSuffix(strings.Join(key, "_"), "_"), Parts: key})
	}
	return objects
}
