package protocol

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"replaceguard/internal/props/propstest"
)

const (
	office      = "{" + ssh + ", cidrBlocks: [10.1.0.0/16]}"
	overlapping = "ingress: [{" + ssh + ", cidrBlocks: [10.1.0.0/16, !secret 10.9.0.0/16]}, " + office + "]"
	remediate   = "rules-never-settle: remediate"
)

func TestRulesThatNeverSettle(t *testing.T) {
	inline, vpn := generated.set("ingress: ["+office+"]"), vpcRule("vpn", "$web", "cidrIpv4: 10.2.0.0/16")
	scenarios{
		"overlapping entries": {
			change: stack{generated.set(overlapping)}, offline: true,
			want: warns("rules-never-settle", "web", "ingress[0] and ingress[1]", `cidrBlocks: ["10.1.0.0/16", [secret]]`, "!10.9.0.0", "remediate"),
		},
		"the default group": {
			change: stack{generated.typed("aws:ec2/defaultSecurityGroup:DefaultSecurityGroup").set(overlapping)}, want: warns("rules-never-settle", "web"),
		},
		"its own id": {
			before: stack{generated}, change: stack{generated.set("egress: [{" + ssh + ", securityGroups: [=web]}]")}, want: warns("rules-never-settle", "web", "egress[0]", "self: true"),
		},
		"inline and standalone":          {before: stack{inline, vpn}, want: warns("rules-never-settle", "web", `"vpn"`), offline: true},
		"inline and standalone, all new": {change: stack{inline, vpn}, want: warns("rules-never-settle", "web", `"vpn"`), offline: true},
		"an empty list and standalone":   {before: stack{generated.set("ingress: []"), vpn}, want: warns("rules-never-settle", "web", "remove the empty")},
		"in different directions":        {before: stack{generated.set("egress: [" + office + "]"), vpn}},
		"a list that is ignored":         {before: stack{inline.with("ignoreChanges: [ingress]"), vpn}},
	}.run(t)
}

func TestRulesThatFailInTheUpdate(t *testing.T) {
	described := "{" + ssh + ", cidrBlocks: [10.1.0.0/16], description: office}"
	scenarios{
		"ports on all protocols": {
			change: stack{generated.set(`egress: [` + office + `, {protocol: "-1", fromPort: 0, toPort: 65535, securityGroups: [UNKNOWN]}]`)},
			want:   blocks("rules-rejected", "web", "egress[1]", "!egress[0]"), offline: true,
		},
		"one permission under two descriptions": {
			change: stack{generated.set("ingress: [" + office + ", " + described + "]")}, config: remediate, want: blocks("rules-rejected", "web", "ingress[0] and ingress[1]"),
		},
		"a description that is unknown": {change: stack{generated.set("ingress: [" + described + ", {" + ssh + ", cidrBlocks: [10.1.0.0/16], description: UNKNOWN}]")}},
	}.run(t)
}

func TestRuleCollisions(t *testing.T) {
	classic, modern := rule("ssh", "$web", "cidrBlocks: [10.1.0.0/16]"), vpcRule("admin", "$web", "cidrIpv4: 10.1.0.0/16")
	const code = "InvalidPermission.Duplicate"
	scenarios{
		"renamed without an alias": {
			before: stack{generated, classic}, change: stack{classic.removed(), classic.named("admin")}, want: blocks("name-collision", "admin", code, string(classic.urn())),
		},
		"changed to the other type": {
			before: stack{generated, classic}, change: stack{classic.removed(), modern}, want: blocks("name-collision", "admin", "two updates", "!aliases"),
		},
		"moved out of a list": {
			before: stack{generated.set("ingress: [" + office + "]")}, change: stack{generated, modern}, want: blocks("name-collision", "admin", "ingress: []"),
		},
		"declared twice in a new group": {change: stack{generated, classic, modern}, want: blocks("name-collision", "admin", `"ssh"`), offline: true},
		"added by hand":                 {before: stack{generated}, outside: stack{classic}, change: stack{modern}, want: blocks("name-collision", "admin", "already there", "revoke")},
		"imported":                      {before: stack{generated}, outside: stack{classic}, change: stack{modern.with("import: ssh")}, offline: true},
		"another source":                {before: stack{generated, classic}, change: stack{modern.set("cidrIpv4: 10.2.0.0/16")}},
		"replaced, which deletes first": {before: stack{generated, classic}, change: stack{classic.replacedBy("cidrBlocks: [10.1.0.0/16, 10.2.0.0/16]")}},
		"unconfirmed": {
			before: stack{generated, classic}, change: stack{modern}, env: withoutCredentials, want: and(warns("name-collision", "admin", "may fail"), unchecked("credentials")),
		},
	}.run(t)
}

func TestRemediationIsTheSameInEveryMode(t *testing.T) {
	web := generated.set(overlapping + ", tags: {key: !secret hush-tag}, egress: [" + office + "]")
	want := propstest.Parse(`{__defaults: [name], name: web-0a1b2c3, description: old, vpcId: vpc-0000000000000000d, tags: {key: !secret hush-tag},
		ingress: [{` + ssh + `, cidrBlocks: [10.1.0.0/16, !secret 10.9.0.0/16]}], egress: [` + office + `]}`)
	for name, s := range map[string]scenario{
		"preview": {mode: previewing},
		"update":  {mode: updating},
		"audit":   {mode: auditing, want: warns("rules-never-settle", "web")},
	} {
		t.Run(name, func(t *testing.T) {
			s.before, s.config, s.offline = stack{web}, remediate, true
			result, _ := s.run(t)
			assert.Len(t, result.remediations, 1)
			assert.Equal(t, "rules-never-settle", result.remediations["web"].PolicyName)
			assert.Equal(t, want.AsMap(), result.remediations["web"].Properties)
		})
	}
}

func TestRemediationLeavesAlone(t *testing.T) {
	for name, s := range map[string]scenario{
		"settled rules":    {config: remediate, change: stack{generated.set("ingress: [" + office + "]")}},
		"an unknown list":  {config: remediate, change: stack{generated.set("ingress: UNKNOWN")}},
		"an ignored list":  {config: remediate, before: stack{generated.set(overlapping).with("ignoreChanges: [ingress]")}},
		"other types":      {config: remediate, change: stack{declare("aws:ec2/networkAcl:NetworkAcl", "acl", overlapping)}},
		"at another level": {config: "rules-never-settle: mandatory", change: stack{generated.set(overlapping)}, want: blocks("rules-never-settle", "web")},
		"what needs a person": {
			config: remediate, change: stack{generated.set("ingress: [{" + ssh + ", securityGroups: [bastion]}]")}, want: warns("rules-never-settle", "web", "by name"),
		},
	} {
		t.Run(name, func(t *testing.T) {
			result, _ := s.run(t)
			assert.Empty(t, result.remediations)
		})
	}
}

func TestRemediationKnowsTheGroupsOwnIDAndFixedName(t *testing.T) {
	front := fixed.named("front").with("alias: web").set("ingress: [{" + ssh + ", securityGroups: [=web, UNKNOWN]}]")
	result, _ := scenario{
		config: remediate + ", fixed-name: {includeUnchanged: true}", before: stack{fixed}, change: stack{fixed.removed(), front}, want: warns("fixed-name", "front"),
	}.run(t)
	assert.Equal(t, propstest.Parse("[{"+ssh+", securityGroups: [UNKNOWN], self: true}]"), result.remediations["front"].Properties.Get("ingress"))
}
