package awsdeps

import (
	"context"

	"github.com/aws/aws-sdk-go-v2/aws"
	"github.com/aws/aws-sdk-go-v2/config"
	"github.com/aws/aws-sdk-go-v2/credentials/ec2rolecreds"
	"github.com/aws/aws-sdk-go-v2/feature/ec2/imds"
)

func (s Settings) configureMetadata(o *config.LoadOptions) error {
	if s.Metadata != nil && *s.Metadata {
		o.EC2IMDSClientEnableState = imds.ClientEnabled
	} else if s.Metadata != nil {
		o.EC2IMDSClientEnableState = imds.ClientDisabled
	}
	o.EC2IMDSEndpoint = s.MetadataEndpoint
	if o.EC2IMDSEndpointMode.SetFromString(s.MetadataEndpointMode) != nil {
		return setupError("the provider's `ec2MetadataServiceEndpointMode` is neither IPv4 nor IPv6")
	}
	return nil
}

// instanceRegion returns the region of this EC2 instance if the credentials come from the instance's role, and ""
// otherwise. The provider does the same, because other credentials may be meant for any region.
func instanceRegion(ctx context.Context, loaded aws.Config) string {
	if !aws.IsCredentialsProvider(loaded.Credentials, (*ec2rolecreds.Provider)(nil)) {
		return ""
	}
	reply, err := imds.NewFromConfig(loaded).GetRegion(ctx, &imds.GetRegionInput{})
	if err != nil {
		return ""
	}
	return reply.Region
}
