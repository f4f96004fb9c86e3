package awsdeps

import (
	"context"
	"strings"

	"github.com/aws/aws-sdk-go-v2/aws"
	"github.com/aws/aws-sdk-go-v2/service/route53"
	route53types "github.com/aws/aws-sdk-go-v2/service/route53/types"

	"replaceguard/internal/awsterms"
)

type route53API struct {
	ListResourceRecordSets operation[route53.ListResourceRecordSetsInput, route53.ListResourceRecordSetsOutput, route53.Options]
}

func newRoute53API(config aws.Config, settings Settings) route53API {
	client := route53.NewFromConfig(config, func(o *route53.Options) {
		settings.setEndpoint(&o.BaseEndpoint, &o.EndpointOptions.UseFIPSEndpoint, "route53")
		o.APIOptions = append(o.APIOptions, rateLimit{burst: 48, perSecond: 9.5}.apiOption())
	})
	return route53API{client.ListResourceRecordSets}
}

var listRecords = addedAction("route53:ListResourceRecordSets")

// zoneHolders is the Lookup for hosted zone ids. Every record is a holder, except the zone's own NS and SOA records.
func zoneHolders(ctx context.Context, c *Client, ids []string, found *usageSet) {
	found.lookUpEach(ids, "", func(id string) error {
		inside := found.contentsOf(id)
		return c.eachRecord(ctx, id, inside.nextToken, inside.add)
	})
}

// zoneInventory takes a hosted zone's id, and counts its records.
func zoneInventory(ctx context.Context, c *Client, store *dataStore) {
	records := newItemCounter(store)
	err := c.eachRecord(ctx, store.ID, records.nextToken, func(record Holder) {
		records.addUnlessDeclared(record.Keys[0], record.ID, 0)
	})
	records.finish(err, "NoSuchHostedZone")
}

// eachRecord calls visit for the records of a zone, except the zone's own NS and SOA records.
func (c *Client) eachRecord(ctx context.Context, id string, next tokenFilter, visit func(Holder)) error {
	input := &route53.ListResourceRecordSetsInput{HostedZoneId: &id}
	apex := ""
	return eachPage(listRecords, func(*string) (*string, error) {
		page, err := c.route53.ListResourceRecordSets(ctx, input)
		if err != nil {
			return nil, err
		}
		for _, record := range page.ResourceRecordSets {
			name := awsterms.PlainDomain(aws.ToString(record.Name))
			if apex == "" {
				// The list is sorted by name with its labels reversed, so the zone's own name comes first.
				apex = name
			}
			isNSOrSOA := record.Type == route53types.RRTypeNs || record.Type == route53types.RRTypeSoa
			if name != apex || !isNSOrSOA {
				visit(recordHolder(id, name, string(record.Type), aws.ToString(record.SetIdentifier)))
			}
		}
		if !page.IsTruncated && apex == "" {
			// Every zone has its own NS and SOA records, so a list without any record is not Route 53's.
			return nil, errNotAWS
		}
		if !page.IsTruncated {
			return nil, nil
		}
		if aws.ToString(page.NextRecordName) == "" {
			return next(missingMarker), nil
		}
		input.StartRecordName = page.NextRecordName
		input.StartRecordType = page.NextRecordType
		input.StartRecordIdentifier = page.NextRecordIdentifier
		// Route 53 has no page token. The next record stands in for it, so that eachPage notices a repeated page.
		name, set := aws.ToString(page.NextRecordName), aws.ToString(page.NextRecordIdentifier)
		return next(new(awsterms.RecordKey(id, name, string(page.NextRecordType), set))), nil
	})
}

func recordHolder(zone, name, typ, set string) Holder {
	detail := strings.TrimSpace(typ + " " + set)
	return Holder{
		Type: awsterms.Record, ID: name + " " + detail, Name: name, Detail: detail,
		Keys: []string{awsterms.RecordKey(zone, name, typ, set)},
	}
}
