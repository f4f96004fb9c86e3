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
	input := &ecr.ListImagesInput{RepositoryName: &inside.id, Filter: filter, MaxResults: aws.Int32(imagePageSize)}
	return c.eachImage(ctx, input, inside.nextToken, func(digest, name string) {
		holder.ID, holder.Name = digest, name
		inside.add(holder)
	})
}

// eachImage calls visit once for each tag of an image. An image without a tag has its digest for a name.
func (c *Client) eachImage(
	ctx context.Context, input *ecr.ListImagesInput, next tokenFilter, visit func(digest, name string),
) error {
	return eachPage(listImages, func(token *string) (*string, error) {
		input.NextToken = token
		page, err := c.ecr.ListImages(ctx, input)
		if err != nil {
			return nil, err
		}
		for _, image := range page.ImageIds {
			digest := aws.ToString(image.ImageDigest)
			visit(digest, cmp.Or(aws.ToString(image.ImageTag), digest))
		}
		return next(page.NextToken), nil
	})
}

// repositoryInventory takes a repository's name, and counts its images, archived ones included.
func repositoryInventory(ctx context.Context, c *Client, store *dataStore) {
	const pageSize = 1000
	input := &ecr.ListImagesInput{
		RepositoryName: &store.ID, MaxResults: aws.Int32(pageSize),
		Filter: &ecrtypes.ListImagesFilter{ImageStatus: ecrtypes.ImageStatusFilterAny},
	}
	images := newItemCounter(store)
	err := c.eachImage(ctx, input, images.nextToken, func(digest, name string) {
		images.addUnlessDeclared(awsterms.ImageKey(digest), name, 0)
	})
	images.finish(err, "RepositoryNotFoundException")
}
