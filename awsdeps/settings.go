package awsdeps

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/aws/aws-sdk-go-v2/aws"
	"github.com/aws/aws-sdk-go-v2/aws/ratelimit"
	"github.com/aws/aws-sdk-go-v2/aws/retry"
	awshttp "github.com/aws/aws-sdk-go-v2/aws/transport/http"
	"github.com/aws/aws-sdk-go-v2/config"
	"github.com/aws/aws-sdk-go-v2/credentials"
	"github.com/aws/aws-sdk-go-v2/credentials/stscreds"
	"github.com/aws/aws-sdk-go-v2/service/sts"
	"github.com/aws/smithy-go/logging"
	"github.com/aws/smithy-go/middleware"
	smithyhttp "github.com/aws/smithy-go/transport/http"
	"golang.org/x/net/http/httpproxy"
)

// Settings say how to reach an account. They mirror the configuration of Pulumi's AWS provider. A field that is left
// empty comes from the environment, as in the AWS CLI.
type Settings struct {
	Region, STSRegion, Profile string
	// DefaultRegion is used if neither Region nor the environment names a region.
	DefaultRegion                 string
	AccessKey, SecretKey, Token   string
	ConfigFiles, CredentialsFiles []string
	// WebIdentity is assumed first, then each of Roles in turn.
	WebIdentity *Role
	Roles       []Role
	// Endpoints maps the provider's name for a service, such as "ec2" or "elbv2", to a custom URL.
	Endpoints map[string]string
	// Metadata turns the instance metadata service on or off. Nil leaves the SDK's default.
	Metadata *bool
	// MetadataEndpoint is the URL of the instance metadata service. If it is empty, MetadataEndpointMode chooses the
	// standard address: "IPv4" or "IPv6".
	MetadataEndpoint, MetadataEndpointMode string
	FIPS, DualStack                        bool
	// Insecure skips the verification of TLS certificates.
	Insecure bool
	// S3UsePathStyle puts a bucket's name in the path of a request, and not in its host name.
	S3UsePathStyle bool
	// CABundle is the path of a file of certificates to trust.
	CABundle string
	// Bypass lists the hosts to reach without a proxy, as NO_PROXY does.
	HTTPProxy, HTTPSProxy, Bypass string
}

// Role is an IAM role to assume. WebToken and WebTokenFile apply only to Settings.WebIdentity.
type Role struct {
	ARN, SessionName, ExternalID, SourceIdentity, Policy string
	PolicyARNs, TransitiveTagKeys                        []string
	Tags                                                 map[string]string
	WebToken, WebTokenFile                               string
}

func (s Settings) load(ctx context.Context) (aws.Config, error) {
	options := []func(*config.LoadOptions) error{
		config.WithRegion(s.Region),
		config.WithDefaultRegion(s.DefaultRegion),
		config.WithSharedConfigProfile(s.Profile),
		config.WithSharedConfigFiles(expandHomes(s.ConfigFiles)),
		config.WithSharedCredentialsFiles(expandHomes(s.CredentialsFiles)),
		config.WithHTTPClient(awshttp.NewBuildableClient().WithTransportOptions(s.configureTransport)),
		config.WithRetryer(newRetryer),
		config.WithAPIOptions([]func(*middleware.Stack) error{limitRedirects}),
		config.WithLogger(logging.Nop{}),
		s.configureMetadata,
		// The SDK builds the STS clients for a profile's roles before it reads AWS_ENDPOINT_URL, so they are rebuilt.
		config.WithAssumeRoleCredentialOptions(func(o *stscreds.AssumeRoleOptions) {
			if client, made := o.Client.(*sts.Client); made {
				o.Client = sts.New(client.Options(), s.configureSTS, sts.WithAPIOptions(rejectNonAWSReplies))
			}
		}),
		config.WithWebIdentityRoleCredentialOptions(func(o *stscreds.WebIdentityRoleOptions) {
			if client, made := o.Client.(*sts.Client); made {
				o.Client = sts.New(client.Options(), s.configureSTS, sts.WithAPIOptions(rejectNonAWSReplies))
			}
		}),
	}
	if s.AccessKey != "" {
		static := credentials.NewStaticCredentialsProvider(s.AccessKey, s.SecretKey, s.Token)
		options = append(options, config.WithCredentialsProvider(static))
	}
	if s.FIPS {
		options = append(options, config.WithUseFIPSEndpoint(aws.FIPSEndpointStateEnabled))
	}
	if s.DualStack {
		options = append(options, config.WithUseDualStackEndpoint(aws.DualStackEndpointStateEnabled))
	}
	if s.CABundle != "" {
		bundle, err := os.ReadFile(expandHome(s.CABundle))
		if err != nil {
			return aws.Config{}, setupError("the provider's `customCaBundle` cannot be read")
		}
		options = append(options, config.WithCustomCABundle(bytes.NewReader(bundle)))
	}
	loaded, err := config.LoadDefaultConfig(ctx, options...)
	if err != nil {
		return loaded, configError(err)
	}
	if loaded.Region == "" && s.WebIdentity == nil {
		loaded.Region = instanceRegion(ctx, loaded)
	}
	if loaded.Region == "" {
		return loaded, setupError("no AWS region is set: set one on the provider, with --region or in AWS_REGION")
	}
	if !smithyhttp.ValidHostLabel(loaded.Region) {
		return loaded, setupError("\"" + loaded.Region + "\" is not an AWS region")
	}
	loaded.APIOptions = append(loaded.APIOptions, rejectNonAWSReplies)
	return s.assumeRoles(loaded), nil
}

// configError replaces an error from loading the SDK's configuration with a message for the user.
func configError(err error) error {
	var setup setupError
	var missing config.SharedConfigProfileNotExistError
	switch {
	case errors.As(err, &setup):
		return setup
	case errors.As(err, &missing):
		return setupError("the AWS profile \"" + missing.Profile + "\" does not exist")
	case errors.As(err, &config.AssumeRoleTokenProviderNotSetError{}):
		return setupError("the AWS profile asks for an MFA code: put its temporary credentials in the environment instead")
	}
	return setupError("the AWS configuration files or variables are not valid")
}

// expandHome expands a leading "~/", as the provider does. The SDK would take "~" for the name of a folder.
func expandHome(path string) string {
	if home, err := os.UserHomeDir(); err == nil && strings.HasPrefix(path, "~/") {
		return filepath.Join(home, path[1:])
	}
	return path
}

// expandHomes returns nil for no paths, which tells the SDK to use its default files.
func expandHomes(paths []string) (expanded []string) {
	for _, path := range paths {
		expanded = append(expanded, expandHome(path))
	}
	return expanded
}

// newRetryer retries through a short burst of throttling, but does not let one call use up the run's deadline.
func newRetryer() aws.Retryer {
	return retry.NewStandard(func(o *retry.StandardOptions) {
		o.MaxAttempts = 4
		o.MaxBackoff = 500 * time.Millisecond
		o.RateLimiter = ratelimit.None
	})
}

func (s Settings) configureTransport(transport *http.Transport) {
	transport.MaxIdleConnsPerHost = wideFanOut
	transport.TLSClientConfig.InsecureSkipVerify = s.Insecure
	proxies := httpproxy.FromEnvironment()
	proxies.HTTPProxy = cmp.Or(s.HTTPProxy, proxies.HTTPProxy)
	// The provider also sends HTTPS through httpProxy when it is given no httpsProxy.
	proxies.HTTPSProxy = cmp.Or(s.HTTPSProxy, proxies.HTTPSProxy, s.HTTPProxy)
	proxies.NoProxy = cmp.Or(s.Bypass, proxies.NoProxy)
	choose := proxies.ProxyFunc()
	transport.Proxy = func(request *http.Request) (*url.URL, error) { return choose(request.URL) }
}

// setEndpoint applies a service's custom endpoint, which the provider accepts under any of the names. The SDK refuses
// to combine FIPS with a custom endpoint, even with one from the environment, so FIPS is then turned off as the
// provider does.
func (s Settings) setEndpoint(target **string, fips *aws.FIPSEndpointState, names ...string) {
	for _, name := range names {
		if address := s.Endpoints[name]; address != "" {
			*target = &address
		}
	}
	if aws.ToString(*target) != "" {
		*fips = aws.FIPSEndpointStateDisabled
	}
}

// lacksEndpoint reports whether the settings send other services to custom endpoints, as for an emulator, but not the
// service with these names. A call to that service would then go to the real AWS, which the provider never contacts.
func (s Settings) lacksEndpoint(names ...string) bool {
	hasEndpoint := func(name string) bool { return s.Endpoints[name] != "" }
	return len(s.Endpoints) > 0 && !slices.ContainsFunc(names, hasEndpoint)
}

// optional returns nil for "", so that the SDK leaves the parameter out.
func optional(text string) *string {
	if text == "" {
		return nil
	}
	return &text
}
