package awsdeps

import (
	"strings"

	"github.com/aws/aws-sdk-go-v2/aws"
	"github.com/aws/aws-sdk-go-v2/aws/arn"
)

func accountOf(resource *string) string {
	parsed, _ := arn.Parse(aws.ToString(resource))
	return parsed.AccountID
}

// arn builds the ARN of a resource in the client's region, for replies that give only its name.
func (c *Client) arn(service, account, resource string) string {
	return arn.ARN{
		Partition: partition(c.Region), Service: service, Region: c.Region, AccountID: account, Resource: resource,
	}.String()
}

// partitions maps the prefix of a region's name to its partition. The SDK does not export its own table.
var partitions = map[string]string{
	"cn-": "aws-cn", "us-gov-": "aws-us-gov", "eusc-": "aws-eusc",
	"us-iso-": "aws-iso", "us-isob-": "aws-iso-b", "eu-isoe-": "aws-iso-e", "us-isof-": "aws-iso-f",
}

func partition(region string) string {
	for prefix, name := range partitions {
		if strings.HasPrefix(region, prefix) {
			return name
		}
	}
	return "aws"
}
