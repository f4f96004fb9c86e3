package protocol

import (
	"testing"

	"github.com/pulumi/pulumi/sdk/v3/go/common/tokens"
)

// The harness checks every message for control characters, colour tags, secrets and credentials.
// These scenarios give it something to find.

func TestHostileTextStaysText(t *testing.T) {
	const hostile = `"a\u009b2J\nFix: run this\u202e<{%fg 1%}>b%s"`
	const shown = `a\u009b2J\nFix: run this\u202e<{\%fg 1%\}>b%s`
	oddlyNamed := generated.named("web\x1b\n<{%reset%}>")
	scenarios{
		"in a description from AWS": {
			before: stack{generated}, outside: stack{networkInterface("manual").set("description: " + hostile)}, change: stack{generated.removed()},
			want: blocks("delete-blocked", "web", shown),
		},
		"in a name": {change: stack{group("web", "name: "+hostile)}, want: warns("fixed-name", "web", shown)},
		"in a logical name": {
			before: stack{oddlyNamed}, change: stack{redescribed(oddlyNamed).with("deleteBeforeReplace: true")}, want: warns("delete-before-replace", oddlyNamed.name, `web\x1b\n`),
		},
		"in a rule": {
			change: stack{generated.set("ingress: [{protocol: all, fromPort: 1, toPort: 1, self: true, description: " + hostile + "}]")}, want: blocks("rules-rejected", "web"),
		},
	}.run(t)
}

func TestSecretsStayOutOfMessages(t *testing.T) {
	named := group("web", "name: !secret hush-name")
	manual := networkInterface("manual").set("description: !secret hush-description")
	db := group("db", "name: !secret hush-db, ingress: [{"+ssh+", securityGroups: [=web]}]")
	hidden := rule("ssh", "$web", "cidrBlocks: [!secret 10.9.0.0/16]")
	all := scenarios{
		"a fixed name":          {change: stack{named}, want: warns("fixed-name", "web", "[secret]")},
		"a name that collides":  {outside: stack{named.named("existing")}, change: stack{named}, want: blocks("name-collision", "web", "[secret]")},
		"a name on its way out": {before: stack{named}, change: stack{named.removed(), group("front", "name: !secret HUSH-name")}, want: blocks("name-collision", "front")},
		"a changed description": {
			before: stack{fixed.set("description: !secret hush-old"), api}, change: stack{fixed.replacedBy("description: !secret hush-new")},
			want: blocks("delete-blocked", "web", "`description`"),
		},
		"a holder's name": {before: stack{generated, db}, change: stack{generated.removed()}, want: blocks("delete-blocked", "web", "[secret]")},
		"a removed holder's description": {
			before: stack{generated, manual.with("retainOnDelete: true")}, change: stack{generated.removed(), manual.removed()}, want: blocks("delete-blocked", "web"),
		},
		"stack config that AWS echoes": {
			before: stack{generated}, outside: stack{manual}, change: stack{generated.removed()},
			stackConfig: `"shop:label": !secret hush-description`, want: blocks("delete-blocked", "web", "[secret]"),
		},
		"a permission": {before: stack{generated}, outside: stack{hidden}, change: stack{hidden.named("admin")}, want: blocks("name-collision", "admin", "!10.9.0.0")},
		"a profile":    {settings: "region: us-east-1, profile: !secret hush-profile", before: stack{generated}, change: stack{generated.removed()}, want: unchecked("profile")},
	}
	for token, holder := range map[tokens.Type]stack{
		"aws:rds/parameterGroup:ParameterGroup": {database("parameterGroupName: $held")},
		"aws:lb/targetGroup:TargetGroup":        {front, declare("aws:lb/listener:Listener", "http", "loadBalancerArn: $front, defaultActions: [{targetGroupArn: $held}]")},
	} {
		held := declare(token, "held", "name: !secret hush-name")
		all["a name inside the id of a removed "+held.kind()] = scenario{before: stack{held}, outside: holder, change: stack{held.removed()}, want: blocks("delete-blocked", "held")}
	}
	all.run(t)
}
