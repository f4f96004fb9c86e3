package awsdeps

import (
	"encoding/pem"
	"io"
	"log"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"os"
	"path/filepath"
	"testing"

	"github.com/aws/aws-sdk-go-v2/aws"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"replaceguard/tests/fakeaws"
)

const (
	hubRole    = "arn:aws:iam::" + fakeaws.Account + ":role/hub"
	ciRole     = "arn:aws:iam::" + fakeaws.Account + ":role/ci"
	deployRole = "arn:aws:iam::" + otherAccount + ":role/deploy"
	webToken   = "fake-web-token"
)

// twoAccounts serves the environment's account and another, which only its own key or the hub role can enter.
// It gives the test a home folder with profiles and a web token.
func twoAccounts(t *testing.T) *fakeaws.Server {
	server := serve(t,
		&fakeaws.World{Roles: []fakeaws.Role{{Name: "hub"}, {Name: "ci", WebToken: webToken}}},
		&fakeaws.World{
			Account: otherAccount, AccessKey: "other-key",
			Roles: []fakeaws.Role{{Name: "deploy", TrustedKey: fakeaws.RoleKey(hubRole), ExternalID: "fake-external-id"}},
		})
	server.Setenv(t.Setenv)
	home := t.TempDir()
	t.Setenv("HOME", home)
	t.Setenv("USERPROFILE", home)
	for name, text := range map[string]string{
		"token":       webToken,
		"credentials": "[other]\naws_access_key_id = other-key\naws_secret_access_key = fake\n",
		"config": "[profile other]\nregion = eu-west-2\n[profile hub]\nsource_profile = other\nrole_arn = " + hubRole +
			"\n[profile mfa]\nsource_profile = other\nmfa_serial = 1\nrole_arn = " + hubRole + "\n",
	} {
		require.NoError(t, os.WriteFile(filepath.Join(home, name), []byte(text), 0o600))
	}
	return server
}

func withProfile(name string) Settings {
	return Settings{Profile: name, ConfigFiles: []string{"~/config"}, CredentialsFiles: []string{"~/credentials"}}
}

var (
	chain    = []Role{{ARN: hubRole}, {ARN: deployRole, ExternalID: "fake-external-id"}}
	noKeys   = map[string]string{"AWS_ACCESS_KEY_ID": "", "AWS_SECRET_ACCESS_KEY": ""}
	noRegion = map[string]string{"AWS_REGION": ""}
)

func setenv(t *testing.T, env map[string]string) {
	for name, value := range env {
		t.Setenv(name, os.ExpandEnv(value))
	}
}

func TestSettingsChooseTheCallerAndRegion(t *testing.T) {
	const here, home = fakeaws.Region, fakeaws.Account
	for name, c := range map[string]struct {
		settings             Settings
		env                  map[string]string
		key, account, region string
	}{
		"the environment":  {Settings{}, nil, fakeaws.AccessKey, home, here},
		"region":           {Settings{Region: "eu-west-1"}, nil, fakeaws.AccessKey, home, "eu-west-1"},
		"default region":   {Settings{}, map[string]string{"AWS_REGION": "", "AWS_DEFAULT_REGION": "sa-east-1"}, fakeaws.AccessKey, home, "sa-east-1"},
		"static keys":      {Settings{AccessKey: "other-key", SecretKey: "fake"}, nil, "other-key", otherAccount, here},
		"profile":          {withProfile("other"), noRegion, "other-key", otherAccount, "eu-west-2"},
		"a profile's role": {withProfile("hub"), nil, fakeaws.RoleKey(hubRole), home, here},
		"role":             {Settings{Roles: chain[:1]}, nil, fakeaws.RoleKey(hubRole), home, here},
		"chained roles":    {Settings{Roles: chain}, nil, fakeaws.RoleKey(deployRole), otherAccount, here},
		"web token":        {Settings{WebIdentity: &Role{ARN: ciRole, WebToken: webToken}}, noKeys, fakeaws.RoleKey(ciRole), home, here},
		"web token, chain": {Settings{WebIdentity: &Role{ARN: ciRole, WebTokenFile: "~/token"}, Roles: chain}, noKeys, fakeaws.RoleKey(deployRole), otherAccount, here},
		"the environment's web token": {Settings{}, map[string]string{
			"AWS_ACCESS_KEY_ID": "", "AWS_ROLE_ARN": ciRole, "AWS_WEB_IDENTITY_TOKEN_FILE": "$HOME/token",
		}, fakeaws.RoleKey(ciRole), home, here},
		"web token of a CI": {Settings{WebIdentity: &Role{ARN: ciRole}}, map[string]string{"AWS_WEB_IDENTITY_TOKEN_FILE": "$HOME/token"}, fakeaws.RoleKey(ciRole), home, here},
	} {
		t.Run(name, func(t *testing.T) {
			server := twoAccounts(t)
			setenv(t, c.env)
			client, err := Connect(t.Context(), c.settings, Options{})
			require.NoError(t, err)
			server.Reset()

			usage := client.Holders(t.Context(), SecurityGroupHolders, inWeb)[web]

			assert.Equal(t, c.account, usage.Account)
			assert.Equal(t, c.region, client.Region)
			for _, call := range server.Calls() {
				assert.Equal(t, [2]string{c.key, c.region}, [2]string{call.Key, call.Region}, call.Action)
			}
		})
	}
}

func TestEverySettingOfARoleReachesSTS(t *testing.T) {
	server := twoAccounts(t)
	_, err := Connect(t.Context(), Settings{STSRegion: "us-west-2", Roles: []Role{{
		ARN: hubRole, SessionName: "preview", ExternalID: "external", SourceIdentity: "ci", Policy: "{}",
		PolicyARNs: []string{"arn:policy"}, Tags: map[string]string{"team": "a"}, TransitiveTagKeys: []string{"team"},
	}}}, Options{})

	require.NoError(t, err)
	require.Len(t, server.Calls(), 1)
	call := server.Calls()[0]
	assert.Equal(t, "us-west-2", call.Region)
	assert.Subset(t, call.Params, url.Values{
		"RoleSessionName": {"preview"}, "ExternalId": {"external"}, "SourceIdentity": {"ci"}, "Policy": {"{}"},
		"PolicyArns.member.1.arn": {"arn:policy"}, "Tags.member.1.Key": {"team"}, "Tags.member.1.Value": {"a"}, "TransitiveTagKeys.member.1": {"team"},
	})
}

func TestConnectNamesTheCauseAndNoCredential(t *testing.T) {
	const none = "no usable AWS credentials were found"
	for name, c := range map[string]struct {
		settings Settings
		env      map[string]string
		want     string
	}{
		"no credentials":            {Settings{}, noKeys, none},
		"no credentials for a role": {Settings{Roles: chain}, noKeys, none},
		"half a key pair":           {Settings{AccessKey: "fake-half"}, nil, none},
		"no token file":             {Settings{WebIdentity: &Role{ARN: ciRole, WebTokenFile: "~/gone"}}, nil, none},
		"no region":                 {Settings{}, noRegion, "no AWS region is set"},
		"unknown profile":           {withProfile("nope"), nil, `the AWS profile "nope" does not exist`},
		"MFA":                       {withProfile("mfa"), nil, "asks for an MFA code"},
		"a bad variable":            {Settings{}, map[string]string{"AWS_MAX_ATTEMPTS": "fake-many"}, "variables are not valid"},
		"no CA bundle":              {Settings{CABundle: "~/gone"}, nil, "`customCaBundle` cannot be read"},
		"role refused":              {Settings{Roles: chain[1:]}, nil, "sts:AssumeRole was denied (AccessDenied)"},
		"token refused":             {Settings{WebIdentity: &Role{ARN: ciRole, WebToken: "fake-stale"}, Roles: chain}, nil, "sts:AssumeRoleWithWebIdentity was denied"},
	} {
		t.Run(name, func(t *testing.T) {
			twoAccounts(t)
			setenv(t, c.env)
			_, err := Connect(t.Context(), c.settings, Options{})
			require.ErrorContains(t, err, c.want)
			assert.Equal(t, err.Error(), Explain(err))
			assert.NotContains(t, err.Error(), "fake-")
		})
	}
}

func TestAnEndpointAppliesToItsServiceAlone(t *testing.T) {
	usual, special := twoAccounts(t), serve(t, newWorld())
	client, err := Connect(t.Context(), Settings{Endpoints: map[string]string{"elasticloadbalancingv2": special.URL}}, everything)
	require.NoError(t, err)

	assert.True(t, client.Holders(t.Context(), TargetGroupHolders, []string{blue})[blue].Found)
	assert.Equal(t, []string{"autoscaling:DescribeAutoScalingGroups", "ecs:ListClusters"}, usual.Calls().Actions())
}

func TestAProfilesRoleUsesTheSTSEndpoint(t *testing.T) {
	usual, special := twoAccounts(t), serve(t, &fakeaws.World{Roles: []fakeaws.Role{{Name: "hub"}}})
	settings := withProfile("hub")
	settings.Endpoints = map[string]string{"sts": special.URL}

	_, err := Connect(t.Context(), settings, Options{})

	require.NoError(t, err)
	assert.Empty(t, usual.Calls())
}

func TestAForeignReplyToARoleIsNamed(t *testing.T) {
	server := twoAccounts(t)
	for _, body := range []string{" ", "<html>Sign in</html>", `{"gateway": "sign in"}`} {
		server.Reset()
		server.Inject(fakeaws.Fault{Body: body})
		for _, settings := range []Settings{withProfile("hub"), {Roles: chain}} {
			_, err := Connect(t.Context(), settings, everything)
			assert.EqualError(t, err, "sts:AssumeRole gave an answer that could not be read", body)
		}
	}
}

func TestACustomEndpointTurnsFIPSOffForEveryService(t *testing.T) {
	for name, byEnvironment := range map[string]bool{"set on the provider": false, "set in the environment": true} {
		t.Run(name, func(t *testing.T) {
			world := busyWorld()
			probes := addTaken(world)
			server := serve(t, world)
			settings := settingsFor(server.URL)
			if settings.FIPS = true; byEnvironment {
				settings = Settings{}
				server.Setenv(t.Setenv)
				t.Setenv("AWS_USE_FIPS_ENDPOINT", "true")
			}
			client, err := Connect(t.Context(), settings, everything)
			require.NoError(t, err)

			for _, s := range subjects {
				assert.Empty(t, client.Holders(t.Context(), s.lookup, []string{s.id})[s.id].Gaps, s.name)
			}
			for _, p := range probes {
				p.ask(t, client)
			}
			client.FillManagedBy(t.Context(), []*Holder{{ID: shop}})
			assert.Subset(t, server.Calls().Actions(), []string{"logs:DescribeLogGroups", "secretsmanager:DescribeSecret", "tag:GetResources"})
		})
	}
}

func TestACustomEndpointTurnsFIPSOffForRoles(t *testing.T) {
	for name, settings := range map[string]Settings{
		"the provider's": {Roles: chain}, "a profile's": withProfile("hub"), "a web identity": {WebIdentity: &Role{ARN: ciRole, WebToken: webToken}},
	} {
		t.Run(name, func(t *testing.T) {
			twoAccounts(t)
			settings.FIPS = true
			_, err := Connect(t.Context(), settings, Options{})
			assert.NoError(t, err)
		})
	}
}

func TestAServiceWithNoCustomEndpointKeepsFIPS(t *testing.T) {
	var address *string
	fips := aws.FIPSEndpointStateEnabled
	Settings{Endpoints: map[string]string{"ecs": "http://localhost"}}.setEndpoint(&address, &fips, "ec2")
	assert.Equal(t, aws.FIPSEndpointStateEnabled, fips)
}

func TestTLSSettings(t *testing.T) {
	target, err := url.Parse(serve(t, newWorld()).URL)
	require.NoError(t, err)
	secure := httptest.NewUnstartedServer(httputil.NewSingleHostReverseProxy(target))
	secure.Config.ErrorLog = log.New(io.Discard, "", 0)
	secure.StartTLS()
	t.Cleanup(secure.Close)
	bundle := filepath.Join(t.TempDir(), "ca.pem")
	require.NoError(t, os.WriteFile(bundle, pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: secure.Certificate().Raw}), 0o600))

	for name, c := range map[string]struct {
		settings Settings
		want     string
	}{
		"untrusted": {Settings{}, "AWS could not be reached (untrusted certificate): check the network, region and endpoints"},
		"bundle":    {Settings{CABundle: bundle}, ""},
		"insecure":  {Settings{Insecure: true}, ""},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			c.settings.Endpoints = settingsFor(secure.URL).Endpoints
			client, err := Connect(t.Context(), c.settings, Options{})
			require.NoError(t, err)
			assert.Equal(t, c.want, causes(client.Holders(t.Context(), CertificateHolders, []string{site})[site]))
		})
	}
}
