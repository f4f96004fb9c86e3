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

// zoneHolders is the Lookup for hosted zone ids. The NS and SOA records of the zone itself hold nothing.
func zoneHolders(ctx context.Context, c *Client, ids []string, found *usageSet) {
	found.lookUpEach(ids, "", func(id string) error {
		inside, input, apex := found.contentsOf(id), &route53.ListResourceRecordSetsInput{HostedZoneId: &id}, ""
		return eachPage(listRecords, func(*string) (*string, error) {
			page, err := c.route53.ListResourceRecordSets(ctx, input)
			if err != nil {
				return nil, err
			}
			for _, record := range page.ResourceRecordSets {
				name := awsterms.PlainDomain(aws.ToString(record.Name))
				if apex == "" {
					// The list is sorted by name with its labels reversed, so the zone's own comes first.
					apex = name
				}
				if name != apex || record.Type != route53types.RRTypeNs && record.Type != route53types.RRTypeSoa {
					inside.add(recordHolder(id, name, string(record.Type), aws.ToString(record.SetIdentifier)))
				}
			}
			if !page.IsTruncated {
				return nil, nil
			}
			input.StartRecordName, input.StartRecordType, input.StartRecordIdentifier = page.NextRecordName, page.NextRecordType, page.NextRecordIdentifier
			return inside.nextToken(new(awsterms.RecordKey(id, aws.ToString(page.NextRecordName), string(page.NextRecordType), aws.ToString(page.NextRecordIdentifier)))), nil
		})
	})
}

func recordHolder(zone, name, typ, set string) Holder {
	detail := strings.TrimSpace(typ + " " + set)
	return Holder{Type: awsterms.Record, ID: name + " " + detail, Name: name, Detail: detail, Keys: []string{awsterms.RecordKey(zone, name, typ, set)}}
}
