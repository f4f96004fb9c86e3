package awsdeps

import (
	"context"
	"slices"

	"github.com/aws/aws-sdk-go-v2/aws"
	"github.com/aws/aws-sdk-go-v2/service/secretsmanager"

	"replaceguard/internal/awsterms"
)

type secretsAPI struct {
	DescribeSecret operation[secretsmanager.DescribeSecretInput, secretsmanager.DescribeSecretOutput, secretsmanager.Options]
}

func newSecretsAPI(config aws.Config, settings Settings) secretsAPI {
	client := secretsmanager.NewFromConfig(config, func(o *secretsmanager.Options) {
		settings.setEndpoint(&o.BaseEndpoint, &o.EndpointOptions.UseFIPSEndpoint, "secretsmanager")
	})
	return secretsAPI{client.DescribeSecret}
}

var describeSecret = addedAction("secretsmanager:DescribeSecret")

// secretInventory takes a secret's ARN. It reads the ids of the versions, and no value.
func secretInventory(ctx context.Context, c *Client, store *dataStore) {
	secret, err := c.secrets.DescribeSecret(ctx, &secretsmanager.DescribeSecretInput{SecretId: &store.ID})
	if err == nil && secret.ARN == nil {
		err = errNotAWS
	}
	if store.recordError(failed(describeSecret, err), "ResourceNotFoundException") {
		return
	}
	if secret.DeletedDate != nil {
		store.Missing = true
		return
	}
	store.LastUsed = aws.ToTime(secret.LastAccessedDate)
	store.Replica = new(secret.PrimaryRegion != nil && *secret.PrimaryRegion != c.Region)
	store.Empty = len(secret.VersionIdsToStages) == 0
	for version, stages := range secret.VersionIdsToStages {
		if slices.Contains(stages, "AWSCURRENT") {
			store.Empty = store.IsDeclared(awsterms.SecretVersionKey(version))
		}
	}
}
