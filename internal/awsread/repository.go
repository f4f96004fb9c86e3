package awsread

import (
	"cmp"
	"context"

	"github.com/aws/aws-sdk-go-v2/aws"
	"github.com/aws/aws-sdk-go-v2/service/ecr"
)

var listImages = alsoReads("ecr:ListImages")

const imagePageSize = 20

// RepositoryHolders is the Lookup for ECR repository names.
func RepositoryHolders(ctx context.Context, c *Client, names []string, found *Findings) {
	c.eachByName(ctx, names, found, func(name string) error {
		inside := found.contentsOf(name)
		return pages(listImages, func(token *string) (*string, error) {
			page, err := c.ecr.ListImages(ctx, &ecr.ListImagesInput{RepositoryName: &name, MaxResults: aws.Int32(imagePageSize), NextToken: token})
			if err != nil {
				return nil, err
			}
			for _, image := range page.ImageIds {
				digest := aws.ToString(image.ImageDigest)
				inside.add(Holder{Type: Image, ID: digest, Name: cmp.Or(aws.ToString(image.ImageTag), digest)})
			}
			return inside.next(page.NextToken), nil
		})
	})
}
