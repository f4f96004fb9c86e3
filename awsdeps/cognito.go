package awsdeps

import (
	"context"

	"github.com/aws/aws-sdk-go-v2/aws"
	cognito "github.com/aws/aws-sdk-go-v2/service/cognitoidentityprovider"
	cognitotypes "github.com/aws/aws-sdk-go-v2/service/cognitoidentityprovider/types"

	"replaceguard/internal/awsterms"
)

type cognitoAPI struct {
	DescribeUserPool operation[cognito.DescribeUserPoolInput, cognito.DescribeUserPoolOutput, cognito.Options]
}

func newCognitoAPI(config aws.Config, settings Settings) cognitoAPI {
	client := cognito.NewFromConfig(config, func(o *cognito.Options) {
		settings.setEndpoint(&o.BaseEndpoint, &o.EndpointOptions.UseFIPSEndpoint,
			"cognitoidp", "cognitoidentityprovider")
		o.APIOptions = append(o.APIOptions, rateLimit{burst: 14, perSecond: 14}.apiOption())
	})
	return cognitoAPI{client.DescribeUserPool}
}

var describeUserPool = addedAction("cognito-idp:DescribeUserPool")

// userPoolInventory takes the id of a Cognito user pool. It never calls a pool empty, because AWS does not say how old
// its estimate of the users can be. The call that would be exact, ListUsers, returns personal data.
func userPoolInventory(ctx context.Context, c *Client, store *dataStore) {
	reply, err := c.cognito.DescribeUserPool(ctx, &cognito.DescribeUserPoolInput{UserPoolId: &store.ID})
	if err == nil && reply.UserPool == nil {
		err = errNotAWS
	}
	if store.recordError(failed(describeUserPool, err), "ResourceNotFoundException") {
		return
	}
	store.Count, store.Precision = int64(reply.UserPool.EstimatedNumberOfUsers), awsterms.About
	if protection := reply.UserPool.DeletionProtection; protection != "" {
		store.Protected = new(protection == cognitotypes.DeletionProtectionTypeActive)
	}
}
