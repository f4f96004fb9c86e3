package awsdeps

import (
	"github.com/aws/aws-sdk-go-v2/aws"
	"github.com/aws/aws-sdk-go-v2/service/secretsmanager"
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
