package awsread

import (
	"github.com/aws/aws-sdk-go-v2/aws"
	ec2types "github.com/aws/aws-sdk-go-v2/service/ec2/types"
)

func tagValue(tags []ec2types.Tag, key string) string {
	for _, tag := range tags {
		if aws.ToString(tag.Key) == key {
			return aws.ToString(tag.Value)
		}
	}
	return ""
}

func ec2Tags(tags []ec2types.Tag) func(key string) string {
	return func(key string) string { return tagValue(tags, key) }
}

// managerTags hold the id of what made a resource. Only AWS can set a tag that begins with "aws:".
var managerTags = []string{
	"aws:cloudformation:stack-id", "aws:elasticmapreduce:job-flow-id", "aws:ec2:fleet-id", "aws:ec2spot:fleet-request-id",
}

func managerKeys(tag func(key string) string) (keys []string) {
	for _, name := range managerTags {
		if id := tag(name); id != "" {
			keys = append(keys, id)
		}
	}
	return keys
}
