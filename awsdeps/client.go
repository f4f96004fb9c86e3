package awsdeps

import (
	"context"

	"replaceguard/internal/awsread"
)

// Settings say how to reach an account. What is left empty comes from the environment, as in the AWS CLI.
type Settings struct {
	Region, STSRegion, Profile    string
	AccessKey, SecretKey, Token   string
	ConfigFiles, CredentialsFiles []string
	// WebIdentity is assumed first, then each of Roles in turn.
	WebIdentity *Role
	Roles       []Role
	// Endpoints maps a service's short name to its URL.
	Endpoints map[string]string
	// Metadata turns the instance metadata service on or off. Nil leaves the SDK's default.
	Metadata                      *bool
	FIPS, DualStack, Insecure     bool
	CABundle                      string
	HTTPProxy, HTTPSProxy, Bypass string
}

// Role is a role to assume.
type Role awsread.Role

// Options tune the lookups of one run.
type Options awsread.Options

// Client reads one account and region. It remembers account-wide lists, so it serves one run.
type Client awsread.Client

// Connect resolves the settings' credentials and returns a client that uses them.
func Connect(ctx context.Context, settings Settings, options Options) (*Client, error) {
	s := settings
	client, err := awsread.Connect(ctx, awsread.Settings{
		Region: s.Region, STSRegion: s.STSRegion, Profile: s.Profile, AccessKey: s.AccessKey, SecretKey: s.SecretKey, Token: s.Token,
		ConfigFiles: s.ConfigFiles, CredentialsFiles: s.CredentialsFiles, Endpoints: s.Endpoints, Metadata: s.Metadata,
		WebIdentity: (*awsread.Role)(s.WebIdentity), Roles: viewEach(s.Roles, func(role Role) awsread.Role { return awsread.Role(role) }),
		FIPS: s.FIPS, DualStack: s.DualStack, Insecure: s.Insecure, CABundle: s.CABundle, HTTPProxy: s.HTTPProxy, HTTPSProxy: s.HTTPSProxy, Bypass: s.Bypass,
	}, awsread.Options(options))
	return (*Client)(client), err
}

func (c *Client) inner() *awsread.Client { return (*awsread.Client)(c) }

// Account returns the caller's account.
func (c *Client) Account(ctx context.Context) (string, error) { return c.inner().Account(ctx) }

// Holders runs a lookup and returns a usage for every id.
func (c *Client) Holders(ctx context.Context, lookup Lookup, ids []string) map[string]*Usage {
	run := func(ctx context.Context, _ *awsread.Client, ids []string, found *awsread.Findings) {
		lookup(ctx, c, ids, awsread.Wrap[findings](found))
	}
	usages := map[string]*Usage{}
	for id, usage := range c.inner().Holders(ctx, run, ids) {
		usages[id] = usageOf(usage)
	}
	return usages
}

// Permissions returns the rules that each of the groups has now. A group that does not exist has no entry.
func (c *Client) Permissions(ctx context.Context, ids []string) (map[string][]Permission, error) {
	inner, err := c.inner().Permissions(ctx, ids)
	permissions := map[string][]Permission{}
	for id, list := range inner {
		permissions[id] = viewEach(list, func(p awsread.Permission) Permission { return Permission(p) })
	}
	return permissions, err
}

// Action is an IAM action.
type Action string

// Actions returns every IAM action that a lookup can call.
func Actions() []Action {
	return viewEach(awsread.Actions(), func(action awsread.Action) Action { return Action(action) })
}

// Explain words a lookup's error, without AWS's own message.
func Explain(err error) string { return awsread.Explain(err) }

func viewEach[From, To any](list []From, view func(From) To) (views []To) {
	for _, each := range list {
		views = append(views, view(each))
	}
	return views
}
