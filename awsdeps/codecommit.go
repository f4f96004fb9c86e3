package awsdeps

import (
	"context"

	"github.com/aws/aws-sdk-go-v2/aws"
	"github.com/aws/aws-sdk-go-v2/service/codecommit"
)

type codecommitAPI struct {
	ListBranches operation[codecommit.ListBranchesInput, codecommit.ListBranchesOutput, codecommit.Options]
}

func newCodeCommitAPI(config aws.Config, settings Settings) codecommitAPI {
	client := codecommit.NewFromConfig(config, func(o *codecommit.Options) {
		settings.setEndpoint(&o.BaseEndpoint, &o.EndpointOptions.UseFIPSEndpoint, "codecommit")
	})
	return codecommitAPI{client.ListBranches}
}

var listBranches = addedAction("codecommit:ListBranches")

// codeRepositoryInventory takes the name of a CodeCommit repository, and counts its branches.
func codeRepositoryInventory(ctx context.Context, c *Client, store *dataStore) {
	branches := newItemCounter(store)
	err := eachPage(listBranches, func(token *string) (*string, error) {
		page, err := c.codecommit.ListBranches(ctx, &codecommit.ListBranchesInput{
			RepositoryName: &store.ID, NextToken: token,
		})
		if err != nil {
			return nil, err
		}
		for _, name := range page.Branches {
			branches.add(name, name)
		}
		return branches.nextToken(page.NextToken), nil
	})
	branches.finish(err, "RepositoryDoesNotExistException")
}
