package awsdeps

import (
	"cmp"
	"context"

	"github.com/aws/aws-sdk-go-v2/aws"
	"github.com/aws/aws-sdk-go-v2/service/ecr"
	ecrtypes "github.com/aws/aws-sdk-go-v2/service/ecr/types"

	"replaceguard/internal/awsterms"
)

type ecrAPI struct {
	DescribeRepositories operation[ecr.DescribeRepositoriesInput, ecr.DescribeRepositoriesOutput, ecr.Options]
	ListImages           operation[ecr.ListImagesInput, ecr.ListImagesOutput, ecr.Options]
}

func newECRAPI(config aws.Config, settings Settings) ecrAPI {
	client := ecr.NewFromConfig(config, func(o *ecr.Options) {
		settings.setEndpoint(&o.BaseEndpoint, &o.EndpointOptions.UseFIPSEndpoint, "ecr")
	})
	return ecrAPI{client.DescribeRepositories, client.ListImages}
}

var listImages = addedAction("ecr:ListImages")

const imagePageSize = 20

// repositoryHolders is the Lookup for ECR repository names.
func repositoryHolders(ctx context.Context, c *Client, names []string, found *usageSet) {
	c.lookUpEachByName(ctx, names, found, func(name string) error {
		inside := found.contentsOf(name)
		err := c.listImages(ctx, inside, nil, Holder{Type: awsterms.Image})
		if err != nil || len(inside.sampled) > 0 {
			return err
		}
		// The default listing leaves out archived images. AWS does not document whether they block the delete.
		archived := &ecrtypes.ListImagesFilter{ImageStatus: ecrtypes.ImageStatusFilterArchived}
		return c.listImages(ctx, inside, archived, Holder{Type: awsterms.Image, Grip: Loose, Note: "is archived"})
	})
}

// listImages adds each image that matches the filter, as a copy of holder with the image's digest and tag.
func (c *Client) listImages(
	ctx context.Context, inside *contents, filter *ecrtypes.ListImagesFilter, holder Holder,
) error {
	return eachPage(listImages, func(token *string) (*string, error) {
		page, err := c.ecr.ListImages(ctx, &ecr.ListImagesInput{
			RepositoryName: &inside.id, Filter: filter, MaxResults: aws.Int32(imagePageSize), NextToken: token,
		})
		if err != nil {
			return nil, err
		}
		for _, image := range page.ImageIds {
			holder.ID = aws.ToString(image.ImageDigest)
			holder.Name = cmp.Or(aws.ToString(image.ImageTag), holder.ID)
			inside.add(holder)
		}
		return inside.nextToken(page.NextToken), nil
	})
}
