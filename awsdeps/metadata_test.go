package awsdeps

import (
	"testing"

	"github.com/aws/aws-sdk-go-v2/config"
	"github.com/aws/aws-sdk-go-v2/feature/ec2/imds"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"replaceguard/tests/fakeaws"
)

// onInstance leaves the environment no keys and no region. Its metadata endpoint is a fake too, so that
// settings which are not followed cannot lead to the real service.
func onInstance(t *testing.T) (ofEnvironment, ofProvider *fakeaws.Metadata) {
	twoAccounts(t)
	setenv(t, noKeys)
	setenv(t, noRegion)
	ofEnvironment, ofProvider = fakeaws.StartMetadata("eu-west-1", fakeaws.AccessKey), fakeaws.StartMetadata("eu-north-1", "other-key")
	t.Cleanup(ofEnvironment.Close)
	t.Cleanup(ofProvider.Close)
	t.Setenv("AWS_EC2_METADATA_SERVICE_ENDPOINT", ofEnvironment.URL)
	return ofEnvironment, ofProvider
}

func TestAnInstancesRoleComesWithItsRegion(t *testing.T) {
	for name, c := range map[string]struct {
		settings Settings
		want     string
	}{
		"its own role":         {Settings{}, "eu-west-1"},
		"a role from it":       {Settings{Roles: chain[:1]}, "eu-west-1"},
		"a region that is set": {Settings{Region: "sa-east-1"}, "sa-east-1"},
	} {
		t.Run(name, func(t *testing.T) {
			onInstance(t)
			c.settings.Metadata = new(true)
			client, err := Connect(t.Context(), c.settings, Options{})
			require.NoError(t, err)
			assert.Equal(t, c.want, client.Region)
		})
	}
}

func TestOtherCredentialsDoNotTakeTheInstancesRegion(t *testing.T) {
	for name, settings := range map[string]Settings{
		"static keys":     {Metadata: new(true), AccessKey: "other-key", SecretKey: "fake"},
		"a web identity":  {Metadata: new(true), WebIdentity: &Role{ARN: ciRole, WebToken: webToken}},
		"metadata is off": {Metadata: new(false)},
	} {
		t.Run(name, func(t *testing.T) {
			service, _ := onInstance(t)
			_, err := Connect(t.Context(), settings, Options{})
			require.ErrorContains(t, err, "no AWS region is set")
			assert.False(t, service.Asked.Load())
		})
	}
}

func TestTheProvidersMetadataEndpointBeatsTheEnvironments(t *testing.T) {
	ofEnvironment, ofProvider := onInstance(t)

	client, err := Connect(t.Context(), Settings{Metadata: new(true), MetadataEndpoint: ofProvider.URL}, Options{})

	require.NoError(t, err)
	account, err := client.Account(t.Context())
	require.NoError(t, err)
	assert.Equal(t, [2]string{otherAccount, "eu-north-1"}, [2]string{account, client.Region})
	assert.False(t, ofEnvironment.Asked.Load())
}

// A mode only chooses between the real service's two addresses, so this looks at what the SDK is told.
func TestMetadataMode(t *testing.T) {
	onInstance(t)
	loaded, err := Settings{Region: fakeaws.Region, MetadataEndpointMode: "ipv6"}.load(t.Context())
	require.NoError(t, err)
	told, _ := loaded.ConfigSources[0].(config.LoadOptions)
	assert.Equal(t, imds.EndpointModeStateIPv6, told.EC2IMDSEndpointMode)

	_, err = Settings{Region: fakeaws.Region, MetadataEndpointMode: "IPv5"}.load(t.Context())
	assert.EqualError(t, err, "the provider's `ec2MetadataServiceEndpointMode` is neither IPv4 nor IPv6")
}
