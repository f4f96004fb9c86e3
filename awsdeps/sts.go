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

// Account returns the id of the account that the credentials belong to. The call needs no permission, so it is not
// among the Actions.
func (c *Client) Account(ctx context.Context) (string, error) {
	return c.account.get(ctx, "", func() (string, error) {
		identity, err := c.sts.GetCallerIdentity(ctx, &sts.GetCallerIdentityInput{})
		if err != nil {
			return "", &callError{"sts:GetCallerIdentity", err}
		}
		return aws.ToString(identity.Account), nil
	})
}

// assumeRoles chains the roles: each is assumed with the credentials of the role before it.
func (s Settings) assumeRoles(loaded aws.Config) aws.Config {
	if role := s.WebIdentity; role != nil {
		client := s.stsClient(loaded)
		provider := stscreds.NewWebIdentityRoleProvider(client, role.ARN, role.token(), role.configureWebIdentity)
		loaded.Credentials = aws.NewCredentialsCache(provider)
	}
	for _, role := range s.Roles {
		provider := stscreds.NewAssumeRoleProvider(s.stsClient(loaded), role.ARN, role.configureAssumeRole)
		loaded.Credentials = aws.NewCredentialsCache(provider)
	}
	return loaded
}

func (r Role) token() stscreds.IdentityTokenRetriever {
	if r.WebToken != "" {
		return literalToken(r.WebToken)
	}
	return stscreds.IdentityTokenFile(cmp.Or(expandHome(r.WebTokenFile), os.Getenv("AWS_WEB_IDENTITY_TOKEN_FILE")))
}

func (r Role) configureWebIdentity(o *stscreds.WebIdentityRoleOptions) {
	o.RoleSessionName = r.SessionName
	o.Policy = optional(r.Policy)
	o.PolicyARNs = r.policies()
}

func (r Role) configureAssumeRole(o *stscreds.AssumeRoleOptions) {
	o.RoleSessionName = r.SessionName
	o.Policy = optional(r.Policy)
	o.PolicyARNs = r.policies()
	o.ExternalID = optional(r.ExternalID)
	o.SourceIdentity = optional(r.SourceIdentity)
	o.TransitiveTagKeys = r.TransitiveTagKeys
	for key, value := range r.Tags {
		o.Tags = append(o.Tags, ststypes.Tag{Key: aws.String(key), Value: aws.String(value)})
	}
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
