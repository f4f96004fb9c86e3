package protocol

import (
	"testing"

	"replaceguard/tests/fakeaws"
)

func TestEnvVarMappings(t *testing.T) {
	mapping := func(pairs string) resource {
		return provider("partner", "region: us-east-1, __internal: {envVarMappings: {"+pairs+"}}")
	}
	keys := mapping("PARTNER_KEY: AWS_ACCESS_KEY_ID, PARTNER_SECRET: AWS_SECRET_ACCESS_KEY")
	env := func(t *testing.T, _ *fakeaws.Server) {
		t.Setenv("PARTNER_KEY", partnerKey)
		t.Setenv("PARTNER_SECRET", "hush-key")
	}
	tuning := declare("aws:rds/parameterGroup:ParameterGroup", "tuning", "name: main")
	theirs, hint := tuning.with("provider: partner, world: partner"), warns("fixed-name", "tuning")
	web := generated.with("provider: partner, world: partner")
	all := scenarios{
		"a name at home is no collision": {outside: stack{tuning.named("ours")}, change: stack{keys, theirs}, want: hint},
		"a name there is one":            {before: stack{keys}, outside: stack{theirs.named("existing")}, change: stack{theirs}, want: blocks("name-collision", "tuning")},
		"holders are looked up there": {
			before: stack{keys, web}, outside: stack{shop.with("world: partner")}, change: gone(web), want: blocks("delete-blocked", "web", "shop"),
		},
		"a mapping whose variable is unset": {
			outside: stack{tuning.named("ours")}, change: stack{mapping("UNSET: AWS_PROFILE"), theirs}, want: blocks("name-collision", "tuning"),
		},
		"one that the pack cannot follow": {
			outside: stack{tuning.named("ours")}, change: stack{mapping("PARTNER_KEY: AWS_ROLE_ARN"), theirs},
			want: and(hint, unchecked("envVarMappings", "AWS_ROLE_ARN")), offline: true,
		},
	}
	for name, s := range all {
		s.env = env
		all[name] = s
	}
	all.run(t)
}

func TestASharedSubnetIsNotClear(t *testing.T) {
	theirs := vpcSubnet.with("outputs: {arn: 'arn:aws:ec2:us-east-1:" + partnerAccount + ":subnet/a'}")
	scenario{
		before: stack{theirs}, change: gone(theirs), aws: func(c *cloud) { c.home.Subnets[0].SharedBy = partnerAccount },
		want: unchecked("only shared with account "+fakeaws.Account, partnerAccount),
	}.run(t)
}
