package awsdeps

import (
	"context"
	"strings"

	"replaceguard/internal/awsterms"

	"github.com/aws/aws-sdk-go-v2/aws"
	"github.com/aws/aws-sdk-go-v2/service/route53"
	route53types "github.com/aws/aws-sdk-go-v2/service/route53/types"
)

var listRecords = alsoReads("route53:ListResourceRecordSets")

// zoneHolders is the Lookup for hosted zone ids. The NS and SOA records of the zone itself hold nothing.
func zoneHolders(ctx context.Context, c *Client, ids []string, found *findings) {
	found.settleEach(ids, "", func(id string) error {
		inside, input, apex := found.contentsOf(id), &route53.ListResourceRecordSetsInput{HostedZoneId: &id}, ""
		return pages(listRecords, func(*string) (*string, error) {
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
			return inside.next(new(awsterms.RecordKey(id, aws.ToString(page.NextRecordName), string(page.NextRecordType), aws.ToString(page.NextRecordIdentifier)))), nil
		})
	})
}

func recordHolder(zone, name, typ, set string) Holder {
	detail := strings.TrimSpace(typ + " " + set)
	return Holder{Type: awsterms.Record, ID: name + " " + detail, Name: name, Detail: detail, Keys: []string{awsterms.RecordKey(zone, name, typ, set)}}
}
