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
	smithyhttp "github.com/aws/smithy-go/transport/http"
	"golang.org/x/net/http/httpproxy"
)

// Settings say how to reach an account. What is left empty comes from the environment, as in the AWS CLI.
type Settings struct {
	Region, STSRegion, Profile string
	// DefaultRegion is used if nothing else names a region.
	DefaultRegion                 string
	AccessKey, SecretKey, Token   string
	ConfigFiles, CredentialsFiles []string
	// WebIdentity is assumed first, then each of Roles in turn.
	WebIdentity *Role
	Roles       []Role
	// Endpoints maps a service's short name to its URL.
	Endpoints map[string]string
	// Metadata turns the instance metadata service on or off. Nil leaves the SDK's default.
	Metadata *bool
	// MetadataEndpoint is that service's URL. Without one, MetadataMode chooses its address: "IPv4" or "IPv6".
	MetadataEndpoint, MetadataEndpointMode string
	FIPS, DualStack, Insecure              bool
	// S3UsePathStyle puts a bucket in the path of a call and not in its host.
	S3UsePathStyle                bool
	CABundle                      string
	HTTPProxy, HTTPSProxy, Bypass string
}

// Role is a role to assume.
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
		config.WithLogger(logging.Nop{}),
		s.configureMetadata,
		// The SDK makes the clients for a profile's roles before it reads AWS_ENDPOINT_URL.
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
		options = append(options, config.WithCredentialsProvider(credentials.NewStaticCredentialsProvider(s.AccessKey, s.SecretKey, s.Token)))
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
	if worded := setupError(""); errors.As(err, &worded) {
		return loaded, worded
	} else if missing := (config.SharedConfigProfileNotExistError{}); errors.As(err, &missing) {
		return loaded, setupError("the AWS profile \"" + missing.Profile + "\" does not exist")
	} else if errors.As(err, &config.AssumeRoleTokenProviderNotSetError{}) {
		return loaded, setupError("the AWS profile asks for an MFA code: put its temporary credentials in the environment instead")
	} else if err != nil {
		return loaded, setupError("the AWS configuration files or variables are not valid")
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

// expandHome reads "~/" as the provider does. The SDK would take it for a folder's name.
func expandHome(path string) string {
	if home, err := os.UserHomeDir(); err == nil && strings.HasPrefix(path, "~/") {
		return filepath.Join(home, path[1:])
	}
	return path
}

// expandHomes keeps nil, which to the SDK means its default files.
func expandHomes(paths []string) (expanded []string) {
	for _, path := range paths {
		expanded = append(expanded, expandHome(path))
	}
	return expanded
}

// newRetryer rides out a short burst of throttling without spending the run's deadline on one call.
func newRetryer() aws.Retryer {
	return retry.NewStandard(func(o *retry.StandardOptions) {
		o.MaxAttempts, o.MaxBackoff, o.RateLimiter = 4, 500*time.Millisecond, ratelimit.None
	})
}

func (s Settings) configureTransport(transport *http.Transport) {
	transport.MaxIdleConnsPerHost = 4 * fanOut
	transport.TLSClientConfig.InsecureSkipVerify = s.Insecure
	proxies := httpproxy.FromEnvironment()
	proxies.HTTPProxy = cmp.Or(s.HTTPProxy, proxies.HTTPProxy)
	// The provider also sends HTTPS through httpProxy when it is given no httpsProxy.
	proxies.HTTPSProxy = cmp.Or(s.HTTPSProxy, proxies.HTTPSProxy, s.HTTPProxy)
	proxies.NoProxy = cmp.Or(s.Bypass, proxies.NoProxy)
	choose := proxies.ProxyFunc()
	transport.Proxy = func(request *http.Request) (*url.URL, error) { return choose(request.URL) }
}

// setEndpoint applies a service's custom endpoint. The SDK refuses FIPS with one, wherever it is set, so the provider drops FIPS there.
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

func optional(text string) *string {
	if text == "" {
		return nil
	}
	return &text
}
