package awsdeps

import (
	"cmp"
	"context"
	"os"
	"strings"

	"github.com/aws/aws-sdk-go-v2/aws"
	"github.com/aws/aws-sdk-go-v2/credentials/stscreds"
	"github.com/aws/aws-sdk-go-v2/service/sts"
	ststypes "github.com/aws/aws-sdk-go-v2/service/sts/types"
)

type stsAPI struct {
	GetCallerIdentity operation[sts.GetCallerIdentityInput, sts.GetCallerIdentityOutput, sts.Options]
}

func newSTSAPI(config aws.Config, settings Settings) stsAPI {
	client := settings.stsClient(config)
	return stsAPI{client.GetCallerIdentity}
}

// Account returns the caller's account. The call needs no permission, so it is not among the Actions.
func (c *Client) Account(ctx context.Context) (string, error) {
	return c.account.get(ctx, "", func() (string, error) {
		identity, err := c.sts.GetCallerIdentity(ctx, &sts.GetCallerIdentityInput{})
		if err != nil {
			return "", &callError{"sts:GetCallerIdentity", err}
		}
		return aws.ToString(identity.Account), nil
	})
}

func (s Settings) assumeRoles(loaded aws.Config) aws.Config {
	if role := s.WebIdentity; role != nil {
		var token stscreds.IdentityTokenRetriever = stscreds.IdentityTokenFile(cmp.Or(expandHome(role.WebTokenFile), os.Getenv("AWS_WEB_IDENTITY_TOKEN_FILE")))
		if role.WebToken != "" {
			token = literalToken(role.WebToken)
		}
		loaded.Credentials = aws.NewCredentialsCache(stscreds.NewWebIdentityRoleProvider(s.stsClient(loaded), role.ARN, token,
			func(o *stscreds.WebIdentityRoleOptions) {
				o.RoleSessionName, o.Policy, o.PolicyARNs = role.SessionName, optional(role.Policy), role.policies()
			}))
	}
	for _, role := range s.Roles {
		loaded.Credentials = aws.NewCredentialsCache(stscreds.NewAssumeRoleProvider(s.stsClient(loaded), role.ARN,
			func(o *stscreds.AssumeRoleOptions) {
				o.RoleSessionName, o.Policy, o.PolicyARNs = role.SessionName, optional(role.Policy), role.policies()
				o.ExternalID, o.SourceIdentity = optional(role.ExternalID), optional(role.SourceIdentity)
				o.TransitiveTagKeys = role.TransitiveTagKeys
				for key, value := range role.Tags {
					o.Tags = append(o.Tags, ststypes.Tag{Key: aws.String(key), Value: aws.String(value)})
				}
			}))
	}
	return loaded
}

func (s Settings) stsClient(loaded aws.Config) *sts.Client {
	return sts.NewFromConfig(loaded, s.configureSTS)
}

func (s Settings) configureSTS(o *sts.Options) {
	o.Region = cmp.Or(s.STSRegion, o.Region)
	if o.BaseEndpoint == nil && !strings.EqualFold(os.Getenv("AWS_IGNORE_CONFIGURED_ENDPOINT_URLS"), "true") {
		o.BaseEndpoint = optional(os.Getenv("AWS_ENDPOINT_URL"))
	}
	s.setEndpoint(&o.BaseEndpoint, &o.EndpointOptions.UseFIPSEndpoint, "sts")
}

func (r Role) policies() (policies []ststypes.PolicyDescriptorType) {
	for _, policy := range r.PolicyARNs {
		policies = append(policies, ststypes.PolicyDescriptorType{Arn: aws.String(policy)})
	}
	return policies
}

type literalToken string

func (t literalToken) GetIdentityToken() ([]byte, error) { return []byte(t), nil }
