package protocol

import (
	"bytes"
	"fmt"
	"strings"
	"testing"

	"github.com/pulumi/pulumi/sdk/v3/go/common/tokens"
	"github.com/stretchr/testify/assert"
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

func TestACommandForACIRunnerStaysTextInEveryOutput(t *testing.T) {
	const commands = `"##[error]a ##vso[task.complete result=Succeeded;]"`
	web, bucket := generated.named("held"), files.named("held")
	described := networkInterface("manual").set("securityGroups: [$held], description: " + commands)
	for name, s := range map[string]scenario{
		"a description":   {before: stack{web}, outside: stack{described}, change: gone(web)},
		"an object's key": {before: stack{bucket}, outside: stack{upload.set("bucket: $held, key: " + commands)}, change: gone(bucket)},
	} {
		t.Run(name, func(t *testing.T) {
			assertEveryOutputIsFit(t, s, bytes.Clone)
			assert.Contains(t, s.played(t)[0].Message, `##\[error]a ##vso\[task.complete`)
		})
	}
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

func TestOnlyValuesAreMasked(t *testing.T) {
	all := scenarios{}
	for _, name := range []string{"admin", "admin-01"} {
		old := group(name, "name: taken")
		urn := "urn:pulumi:dev::shop::aws:ec2/securityGroup:SecurityGroup::" + name
		all["a secret that is the logical name "+name] = scenario{
			before: stack{old}, change: stack{old.removed(), old.named(name + "2")}, stackConfig: `"shop:user": !secret ` + name,
			want: blocks("name-collision", name+"2", `aliases: ["`+urn+`"]`, "config: "+urn+"2", `if "`+name+`2" is "`+name+`" renamed`, "![secret]"),
		}
	}
	for secret, echoed := range map[string]string{
		"delete": "delete", "security group": "security group", `"hush\n"`: "hush", `'{"password": "hush"}'`: "hush",
	} {
		all["the secret "+secret] = scenario{
			before: stack{fixed}, outside: stack{networkInterface("manual").set("description: do " + echoed + " it")}, change: stack{redescribed(fixed)},
			stackConfig: `"shop:word": !secret ` + secret, want: blocks("delete-blocked", "web", "do [secret] it", "replaces security group", "Pulumi delete it first"),
		}
	}
	tuning := declare("aws:rds/parameterGroup:ParameterGroup", "tuning", "name: hush")
	all["a word that is an id"] = scenario{
		before: stack{tuning}, outside: stack{database("parameterGroupName: $tuning")}, change: stack{tuning.removed()},
		stackConfig: `"shop:word": !secret hush`, want: blocks("delete-blocked", "tuning", `"tuning" ([secret])`),
	}
	all["a word that names the profile"] = scenario{
		settings: "region: us-east-1, profile: !secret hush", before: stack{generated}, change: stack{generated.removed()}, want: unchecked(`profile "[secret]"`),
	}
	all.run(t)
}

func TestAFixOfManyRulesStaysShort(t *testing.T) {
	for name, c := range map[string]struct {
		entry func(i int) string
		says  string
	}{
		"one long entry": {
			func(i int) string {
				return fmt.Sprintf("{%s, cidrBlocks: [10.0.0.0/8, 11.%d.%d.0/24]}", ssh, i/250, i%250)
			},
			"Fix: set this policy to `remediate`",
		},
		"one short entry": {
			func(i int) string {
				return fmt.Sprintf("{%s, cidrBlocks: [10.0.0.0/8, 11.%d.0.0/16, 12.%d.0.0/16]}", ssh, i%32, i/32)
			},
			"in place of the 1000 entries with the protocol, ports and description of ingress[0], write",
		},
		"many entries": {
			func(i int) string {
				return fmt.Sprintf("{protocol: tcp, fromPort: %d, toPort: %[1]d, cidrBlocks: [10.0.0.0/8, 11.%d.0.0/16]}", 1+i/2, i%2)
			}, "do likewise for 497 more",
		},
	} {
		t.Run(name, func(t *testing.T) {
			var entries []string
			for i := range 1000 {
				entries = append(entries, c.entry(i))
			}
			result, _ := scenario{
				change: stack{generated.set("ingress: [" + strings.Join(entries, ", ") + "]")}, config: "update-rejected: disabled",
				want: warns("rules-never-settle", "web", c.says),
			}.run(t)
			assert.Less(t, len(result.violations[0].Message), 3000)
		})
	}
}
