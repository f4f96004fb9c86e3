package awsread

import (
	"context"
	"regexp"
	"strconv"
	"strings"

	"github.com/aws/aws-sdk-go-v2/aws"
	"github.com/aws/aws-sdk-go-v2/service/route53"
	route53types "github.com/aws/aws-sdk-go-v2/service/route53/types"
)

var listRecords = alsoReads("route53:ListResourceRecordSets")

// RecordKey is the key of a record among a holder's Keys, however its name is spelled.
func RecordKey(zone, name, typ, set string) string {
	return "record:" + strings.Join([]string{lastSegment(zone), PlainDomain(name), strings.ToUpper(typ), set}, " ")
}

var octalEscape = regexp.MustCompile(`\\[0-3][0-7]{2}`)

// PlainDomain undoes Route 53's spelling, in which a wildcard is \052 and a name ends in a dot.
func PlainDomain(name string) string {
	return strings.ToLower(strings.TrimSuffix(octalEscape.ReplaceAllStringFunc(name, func(escape string) string {
		code, _ := strconv.ParseUint(escape[1:], 8, 8)
		return string([]byte{byte(code)})
	}), "."))
}

// ZoneHolders is the Lookup for hosted zone ids. The NS and SOA records of the zone itself hold nothing.
func ZoneHolders(ctx context.Context, c *Client, ids []string, found *Findings) {
	found.settleEach(ids, "", func(id string) error {
		inside, input, apex := found.contentsOf(id), &route53.ListResourceRecordSetsInput{HostedZoneId: &id}, ""
		return pages(listRecords, func(*string) (*string, error) {
			page, err := c.route53.ListResourceRecordSets(ctx, input)
			if err != nil {
				return nil, err
			}
			for _, record := range page.ResourceRecordSets {
				name := PlainDomain(aws.ToString(record.Name))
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
			return inside.next(new(RecordKey(id, aws.ToString(page.NextRecordName), string(page.NextRecordType), aws.ToString(page.NextRecordIdentifier)))), nil
		})
	})
}

func recordHolder(zone, name, typ, set string) Holder {
	detail := strings.TrimSpace(typ + " " + set)
	return Holder{Type: Record, ID: name + " " + detail, Name: name, Detail: detail, Keys: []string{RecordKey(zone, name, typ, set)}}
}
