package protocol

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"replaceguard/tests/fakeaws"
)

func withoutCredentials(t *testing.T, _ *fakeaws.Server) {
	t.Setenv("AWS_ACCESS_KEY_ID", "")
	t.Setenv("AWS_SECRET_ACCESS_KEY", "")
}

// heldIn is a doomed replacement in one of the fake's worlds. Asking any other world finds no group.
func heldIn(world, settings string) scenario {
	web := generated.with("world: " + world)
	return scenario{
		settings: settings, before: stack{web}, outside: stack{shop.with("world: " + world)}, change: stack{redescribed(web)},
		want: blocks("delete-blocked", "web", "shop"),
	}
}

func TestProviderSettingsChooseTheAccount(t *testing.T) {
	const hop, deploy = "arn:aws:iam::" + fakeaws.Account + ":role/hop", "arn:aws:iam::" + partnerAccount + ":role/deploy"
	const role = `{"roleArn":"` + deploy + `","externalId":"hush-id"}`
	const web = `{"roleArn":"arn:aws:iam::` + partnerAccount + `:role/ci","webIdentityToken":"hush-token"}`
	const chain = `[{"roleArn":"` + hop + `"},{"roleArn":"arn:aws:iam::` + partnerAccount + `:role/chained"}]`
	credentials := tempFile(t, []byte("[partner]\naws_access_key_id = "+partnerKey+"\naws_secret_access_key = hush-key\n"))
	for name, settings := range map[string]string{
		"static keys":                     "accessKey: !secret " + partnerKey + ", secretKey: !secret hush-key",
		"a profile":                       `profile: partner, sharedCredentialsFiles: '["` + credentials + `"]'`,
		"assumeRole as an object":         "assumeRole: " + role,
		"assumeRole as a JSON string":     "assumeRole: '" + role + "'",
		"assumeRoles as a list":           "assumeRoles: [" + role + "]",
		"assumeRoles as a secret string":  "assumeRoles: !secret '[" + role + "]', skipMetadataApiCheck: 'true'",
		"a chain of roles":                "assumeRoles: '" + chain + "'",
		"a web identity as a JSON string": "assumeRoleWithWebIdentity: !secret '" + web + "'",
	} {
		s := heldIn("partner", "region: us-east-1, "+settings)
		s.aws = func(c *cloud) {
			c.home.AddRole(fakeaws.Role{Name: "hop"})
			c.partner.AddRole(fakeaws.Role{Name: "deploy", ExternalID: "hush-id"})
			c.partner.AddRole(fakeaws.Role{Name: "chained", TrustedKey: fakeaws.RoleKey(hop)})
			c.partner.AddRole(fakeaws.Role{Name: "ci", WebToken: "hush-token"})
		}
		t.Run(name, func(t *testing.T) { s.run(t) })
	}
}

func TestProviderEndpoints(t *testing.T) {
	s := heldIn("home", "")
	elsewhere := s.startAWS(t, newEngine(s).cloud)
	s.settings = `region: us-east-1, endpoints: '[{"ec2":"` + elsewhere.URL + `"}]'`
	_, calls := s.run(t)
	assert.NotEmpty(t, elsewhere.Calls().Of("ec2:DescribeNetworkInterfaces"))
	assert.Empty(t, calls.Of("ec2:DescribeNetworkInterfaces"))
}

func TestProviderMetadataSettings(t *testing.T) {
	ofEnvironment, ofProvider := fakeaws.StartMetadata(fakeaws.Region, fakeaws.AccessKey), fakeaws.StartMetadata(fakeaws.Region, partnerKey)
	t.Cleanup(ofEnvironment.Close)
	t.Cleanup(ofProvider.Close)
	// Even a pack that ignores the setting must not reach the real service.
	t.Setenv("AWS_EC2_METADATA_SERVICE_ENDPOINT", ofEnvironment.URL)
	endpoint := heldIn("partner", "region: us-east-1, skipMetadataApiCheck: 'false', ec2MetadataServiceEndpoint: '"+ofProvider.URL+"'")
	endpoint.env = withoutCredentials
	mode := heldIn("home", "region: us-east-1, ec2MetadataServiceEndpointMode: IPv5")
	mode.want = unchecked("`ec2MetadataServiceEndpointMode`")

	scenarios{"the endpoint chooses the account": endpoint, "a mode that does not exist": mode}.run(t)

	assert.False(t, ofEnvironment.Asked.Load())
}

func TestRegionsAndSeveralProviders(t *testing.T) {
	partner := provider("partner", "region: us-east-1, accessKey: "+partnerKey+", secretKey: !secret hush-key")
	theirs := group("theirs", "").with("provider: partner, world: partner")
	theirHolder := balancer("portal", "$theirs").with("world: partner")
	western := group("western", "region: "+west).with("world: west")
	here := fixed.set("region: us-east-1")
	scenarios{
		"the provider's region": heldIn("west", "region: "+west),
		"each resource is looked up where it is": {
			before: stack{partner, generated, theirs, western}, change: stack{redescribed(generated), redescribed(theirs), redescribed(western)},
			outside: stack{theirHolder, balancer("edge", "$western").with("world: west")},
			want:    and(blocks("delete-blocked", "theirs", "portal"), blocks("delete-blocked", "western", "edge")),
		},
		"a move deletes in the old region": {
			before: stack{here}, outside: stack{shop}, change: stack{here.replacedBy("region: " + west)}, want: blocks("delete-blocked", "web", "`region`", "shop"),
		},
		"a create collides in its own region": {
			outside: stack{fixed.named("existing").with("world: west")}, change: stack{here, fixed.named("western").set("region: " + west)},
			want: and(warns("fixed-name", "web"), blocks("name-collision", "western")),
		},
		"an upgrade that fills in the region is no cause": {
			before: stack{fixed, api}, change: stack{redescribed(here)}, want: blocks("delete-blocked", "web", "!region"),
		},
		"a dropped provider whose key is encrypted": {
			before: stack{partner, theirs}, outside: stack{theirHolder}, change: stack{partner.removed(), theirs.removed()},
			want: unchecked("secretKey", "encrypted"), offline: true,
		},
	}.run(t)
}

func TestUpgradedDefaultProviderTakesItsSecretsFromTheStackConfig(t *testing.T) {
	old := provider("default_6_0_0", "region: us-east-1, accessKey: !secret x, secretKey: !secret y")
	web := generated.with("provider: default_6_0_0, world: partner")
	scenario{
		before: stack{old, web}, outside: stack{shop.with("world: partner")}, change: stack{old.removed(), web.removed()},
		stackConfig: `"aws:accessKey": !secret ` + partnerKey + `, "aws:secretKey": !secret hush-key`, want: blocks("delete-blocked", "web", "shop"),
	}.run(t)
}
