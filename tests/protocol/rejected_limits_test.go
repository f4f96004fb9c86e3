package protocol

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"replaceguard/tests/fakeaws"
)

// document returns a policy of exactly that many characters, in quotes, with white space on top of them.
func document(size int) string {
	return `'{ "Sid" :   "` + strings.Repeat("x", size-len(`{"Sid":""}`)) + `" }'`
}

// numbered returns n texts, in which # is the number.
func numbered(n int, text string) (texts []string) {
	for i := range n {
		texts = append(texts, strings.ReplaceAll(text, "#", fmt.Sprint(i)))
	}
	return texts
}

func listOf(n int, text string) string { return "[" + strings.Join(numbered(n, text), ", ") + "]" }

func withQuota(name string, value int) func(*cloud) {
	return func(c *cloud) { c.home.Quotas = map[string]int{name: value} }
}

var deployer = declare("aws:iam/role:Role", "deployer", "name: deployer")

func attaching(name, arn string) resource {
	return declare("aws:iam/rolePolicyAttachment:RolePolicyAttachment", name, "role: $deployer, policyArn: "+arn)
}

func attachments(n int) stack { return many(n, attaching("a#", "x"), "policyArn: 'arn:p#'") }

func TestSizeOfOneValue(t *testing.T) {
	policy := declare("aws:iam/policy:Policy", "big", "").with("id: arn-of-big")
	sized := func(size int) stack { return stack{policy.set("policy: " + document(size))} }
	variables := func(size int) stack {
		return stack{worker.set("vpcConfig: null, environment: {variables: {KEY: " + strings.Repeat("x", size) + "}}")}
	}
	trusting := func(size int) stack { return stack{deployer.set("assumeRolePolicy: " + document(size))} }
	respelled := func(action string) stack {
		return stack{policy.set(`policy: '{"Action": ` + action + `, "Sid": "` + strings.Repeat("x", 6121) + `"}'`)}
	}
	scenarios{
		"a policy at the limit":  {before: sized(100), change: sized(6144), offline: true},
		"a policy over it":       {before: sized(100), change: sized(7020), offline: true, want: blocks(updateRejected, "big", "7,020 characters; the limit is 6,144", "876")},
		"a new policy over it":   {change: sized(6145), offline: true, want: blocks(updateRejected, "big")},
		"only spelled otherwise": {before: respelled(`"*"`), change: respelled(`["*"]`), offline: true},
		"a secret policy over it": {
			before: stack{policy.set("policy: !secret " + document(100))}, change: stack{policy.set("policy: !secret " + document(7020))},
			offline: true, want: blocks(updateRejected, "big"),
		},
		"an environment over 4 KB": {before: variables(1), change: variables(4094), offline: true, want: blocks(updateRejected, "worker", "4,097 bytes")},
		"another variable is ignored": {
			before: variables(1), change: stack{variables(4094)[0].with("ignoreChanges: [environment.variables.BUILD]")}, want: blocks(updateRejected, "worker"),
		},
		"a trust policy over its quota":  {before: trusting(100), change: trusting(3000), want: blocks(updateRejected, "deployer", "the limit is 2,048", "L-C07B4B0D")},
		"a trust policy just over it":    {before: trusting(100), change: trusting(2100), want: warns(updateRejected, "deployer", "a little more")},
		"a trust policy, a raised quota": {before: trusting(100), change: trusting(3000), aws: withQuota("AssumeRolePolicySizeQuota", 4096)},
	}.inBothRuns(t)
}

func TestPoliciesOfARole(t *testing.T) {
	const quota = "AttachedPoliciesPerRoleQuota"
	full, extra := append(stack{deployer}, attachments(20)...), attaching("extra", "arn:extra")
	listing := func(n int) resource { return deployer.set("managedPolicyArns: " + listOf(n, "'arn:p#'")) }
	attachedByHand := func(n int) func(*cloud) {
		return func(c *cloud) { c.home.AddEntity("Role", "deployer").Attached = numbered(n, "arn:p#") }
	}
	inline := func(name string, size int) resource {
		return declare("aws:iam/rolePolicy:RolePolicy", name, "role: $deployer, name: "+name+", policy: "+document(size)).with("id: 'deployer:" + name + "'")
	}
	hasInline := func(c *cloud) {
		role := c.home.AddEntity("Role", "deployer")
		role.Inline = []string{"one", "outside"}
		role.Documents = map[string]string{"one": strings.Trim(document(3000), "'"), "outside": strings.Trim(document(5000), "'")}
	}
	withInline := stack{deployer, inline("one", 3000)}
	scenarios{
		"one too many":           {before: full, change: stack{extra}, want: blocks(updateRejected, "deployer", "21 attached policies; the limit is 20", `"extra"`)},
		"the last that fits":     {before: full[:20], change: stack{extra}},
		"a raised quota":         {before: full, change: stack{extra}, aws: withQuota(quota, 25)},
		"an older, lower quota":  {before: full[:11], change: stack{extra}, aws: withQuota(quota, 10), want: blocks(updateRejected, "deployer", "the limit is 10")},
		"attached by hand":       {before: stack{deployer}, change: stack{extra}, aws: attachedByHand(20), want: blocks(updateRejected, "deployer")},
		"detached by hand":       {before: full, change: stack{extra}, aws: attachedByHand(19)},
		"it is attached already": {before: stack{deployer}, change: stack{attaching("extra", "arn:p3")}, aws: attachedByHand(20)},
		"a list with a swap": {
			before: stack{listing(20)}, change: stack{listing(20).set("managedPolicyArns: " + listOf(20, "'arn:q#'"))}, offline: true,
		},
		"a list, and others by hand": {before: stack{listing(1)}, change: stack{listing(1).set("managedPolicyArns: ['arn:p0', 'arn:q']")}, aws: attachedByHand(20), want: blocks(updateRejected, "deployer")},
		"a refresh removes those others": {
			command: "--refresh", refresh: true, before: stack{listing(1)}, change: stack{listing(1).set("managedPolicyArns: ['arn:p0', 'arn:q']")}, aws: attachedByHand(20),
		},
		"the quota is denied": {
			before: full, change: stack{extra}, faults: denying("iam:GetAccountSummary"), config: "not-checked: mandatory",
			want: warns(updateRejected, "deployer", "AWS's default", "iam:GetAccountSummary"),
		},
		"the quota is denied, within the default": {before: full[:15], change: stack{extra}, faults: denying("iam:GetAccountSummary")},
		"AWS has more than its quota": {
			before: full, change: stack{extra}, aws: withQuota(quota, 10), want: warns(updateRejected, "deployer", "already allowed more"),
		},
		"the list is denied": {
			before: stack{deployer}, change: stack{extra}, faults: denying("iam:ListAttachedRolePolicies"), config: "not-checked: mandatory",
			want: unchecked("the limits of", "iam:ListAttachedRolePolicies"),
		},
		"inline policies together": {
			before: withInline, change: stack{inline("two", 2241)}, aws: hasInline,
			want: blocks(updateRejected, "deployer", "10,241 characters in its inline policies; the limit is 10,240"),
		},
		"an inline policy grows to the limit": {before: withInline, change: stack{inline("one", 5240)}, aws: hasInline},
		"one shrinks before the other is added": {
			before: withInline, change: stack{inline("one", 100), inline("two", 5000).with("dependsOn: [one]")}, aws: hasInline,
		},
	}.inBothRuns(t)

	exclusively := func(each string) resource {
		return declare("aws:iam/rolePolicyAttachmentsExclusive:RolePolicyAttachmentsExclusive", "all", "roleName: $deployer, policyArns: "+listOf(12, each))
	}
	fresh := declare("aws:iam/policy:Policy", "fresh", "")
	scenarios{
		"a delete comes too late": {
			before: full, change: stack{extra, full[1].removed()}, want: blocks(updateRejected, "deployer", "only at the end", `first deploy only the change to "a0"`),
		},
		"a replacement deletes first": {before: full, change: stack{full[1].replacedBy("policyArn: 'arn:other'")}, offline: true},
		"a new policy":                {before: full, change: stack{fresh, attaching("extra", "$fresh")}, want: blocks(updateRejected, "deployer")},
		"a new policy, twice":         {before: full[:20], change: stack{fresh, attaching("extra", "$fresh"), attaching("again", "$fresh")}, config: "silent-delete: disabled, name-collision: disabled"},
		"a new role":                  {change: append(slices.Clip(full), extra), want: blocks(updateRejected, "deployer", "21 attached")},
		"a secret attachment is replaced": {
			before: append(slices.Clip(full[:20]), attaching("last", "!secret arn:hush")), change: stack{attaching("last", "!secret arn:hush2").with("replaced: true")},
			want: warns(updateRejected, "deployer", "encrypted in the state"),
		},
		"a secret inline policy is replaced": {
			before: stack{deployer, inline("one", 1000).set("policy: !secret " + document(3000))}, aws: hasInline,
			change: stack{inline("one", 1000).replacedBy("name: uno, policy: !secret " + document(3000))},
		},
		"new policies are attached, and also listed": {
			before: stack{deployer}, config: "silent-delete: disabled, name-collision: disabled",
			change: slices.Concat(many(12, fresh.named("fresh#"), ""), many(12, attaching("a#", "x"), "policyArn: $fresh#"), stack{exclusively("$fresh#")}),
		},
		"the list takes them from the attachments": {
			before: stack{deployer}, config: "silent-delete: disabled, name-collision: disabled",
			change: slices.Concat(many(12, fresh.named("fresh#"), ""), many(12, attaching("a#", "x"), "policyArn: $fresh#"), stack{exclusively("$a#")}),
		},
		"a list that is dropped frees nothing": {
			before: stack{listing(20)}, change: stack{deployer, extra}, aws: attachedByHand(20), want: blocks(updateRejected, "deployer"),
		},
		"two steps race": {
			before: withInline, change: stack{inline("one", 100), inline("two", 5000)}, aws: hasInline, want: warns(updateRejected, "deployer", `"one" may make room`),
		},
		"the one that shrinks waits": {
			before: withInline, change: stack{inline("one", 100).with("dependsOn: [two]"), inline("two", 5000)}, aws: hasInline,
			want: blocks(updateRejected, "deployer", "too late"),
		},
		"the update asks for a higher quota": {
			before: full, change: stack{extra, declare("aws:servicequotas/serviceQuota:ServiceQuota", "more", "quotaCode: L-0DA4ABF3")},
			want: warns(updateRejected, "deployer", `"more" asks AWS`),
		},
		"the list is denied, and the state is full": {
			before: full, change: stack{extra}, faults: denying("iam:ListAttachedRolePolicies"),
			want: and(warns(updateRejected, "deployer", "goes by the state"), unchecked()),
		},
		"a role outside the stack, with a secret name": {
			change: stack{extra.set("role: !secret hush")}, want: blocks(updateRejected, "extra", "IAM role [secret]"),
			aws: func(c *cloud) { c.home.AddEntity("Role", "hush").Attached = numbered(20, "arn:p#") },
		},
		"nothing changes": {before: append(slices.Clip(full), inline("one", 3000).set("policy: !secret "+document(50))), offline: true},
	}.run(t)
}

func TestAnUpdateListsARoleOnceUntilItIsNearlyFull(t *testing.T) {
	_, calls := scenario{mode: updating, command: "pulumi up", before: stack{deployer}, change: attachments(10)}.run(t)
	assert.Len(t, calls.Of("iam:ListAttachedRolePolicies"), 1)
	assert.Empty(t, calls.Of("iam:GetAccountSummary"))

	scenario{
		mode: updating, command: "pulumi up", before: stack{deployer}, change: attachments(21), want: blocks(updateRejected, "deployer", "21 attached"),
	}.run(t)
}

func TestRulesOfAGroup(t *testing.T) {
	const quota = "L-0EA8095F"
	allowing := func(n int, more string) resource {
		return generated.set("ingress: [{" + ssh + ", cidrBlocks: " + listOf(n, "10.0.#.0/24") + more + "}]")
	}
	full := append(stack{generated}, manyRules(60)...)
	extra := vpcRule("extra", "$web", "cidrIpv4: 10.9.0.0/16")
	lists := func(c *cloud) {
		c.home.PrefixLists = []fakeaws.PrefixList{{ID: "pl-cloudfront", Name: "com.amazonaws.global.cloudfront.origin-facing"}, {ID: "pl-own", MaxEntries: 5}}
	}
	scenarios{
		"61 inline rules":         {before: stack{allowing(1, "")}, change: stack{allowing(61, "")}, want: blocks(updateRejected, "web", "61 IPv4 ingress rules; the limit is 60")},
		"a new group with 61":     {change: stack{allowing(61, "")}, want: blocks(updateRejected, "web")},
		"a new group with 60":     {change: stack{allowing(60, ", ipv6CidrBlocks: ['::/0']")}, offline: true},
		"a reference counts too":  {change: stack{allowing(60, ", self: true")}, want: blocks(updateRejected, "web", "IPv4")},
		"a 61st standalone rule":  {before: full, change: stack{extra}, want: blocks(updateRejected, "web", `"extra"`)},
		"a raised quota":          {before: full, change: stack{extra}, aws: withQuota(quota, 100)},
		"AWS reports no quota":    {before: full, change: stack{extra}, aws: withQuota(quota, fakeaws.NoQuota), want: warns(updateRejected, "web", "AWS reports none")},
		"a rule changes in place": {before: full, change: stack{full[1].set("cidrIpv4: null, referencedSecurityGroupId: sg-1")}},
		"prefix lists that fit":   {change: stack{allowing(0, ", prefixListIds: [pl-cloudfront, pl-own]")}, aws: lists},
		"prefix lists that do not": {
			change: stack{allowing(1, ", prefixListIds: [pl-cloudfront, pl-own]")}, aws: lists, want: blocks(updateRejected, "web", "61 IPv4"),
		},
	}.inBothRuns(t)
}

func TestARuleThatNamesANewGroupCountsAtPreview(t *testing.T) {
	rules := "ingress: [{" + ssh + ", cidrBlocks: " + listOf(60, "10.0.#.0/24") + ", securityGroups: [$spare]}]"
	scenario{change: stack{spare, generated.set(rules)}, want: blocks(updateRejected, "web", "61 IPv4")}.run(t)
}

func TestGroupsOfAnInterface(t *testing.T) {
	groups := func(n int) stack { return stack{networkInterface("nic").set("securityGroups: " + listOf(n, "sg-#"))} }
	attached := declare("aws:ec2/networkInterfaceSecurityGroupAttachment:NetworkInterfaceSecurityGroupAttachment", "extra",
		"networkInterfaceId: $nic, securityGroupId: sg-extra")
	scenarios{
		"five":           {before: groups(1), change: groups(5), offline: true},
		"six":            {before: groups(1), change: groups(6), want: blocks(updateRejected, "nic", "6 security groups; the limit is 5")},
		"a sixth beside": {before: groups(5), change: stack{attached}, want: blocks(updateRejected, "nic")},
		"on an instance": {change: stack{host.set("vpcSecurityGroupIds: " + listOf(6, "sg-#"))}, want: blocks(updateRejected, "host")},
	}.inBothRuns(t)
}

func TestASecondVPCOrAddress(t *testing.T) {
	network := declare("aws:ec2/vpc:Vpc", "main", "cidrBlock: 10.0.0.0/16")
	moved := network.replacedBy("cidrBlock: 10.1.0.0/16")
	// The fake AWS has a default VPC too.
	others := func(n int) stack { return many(n, network.named("other#"), "") }
	address := declare("aws:ec2/eip:Eip", "ip", "").with("id: eipalloc-0")
	addresses := func(c *cloud) {
		for _, id := range numbered(5, "eipalloc-#") {
			c.home.AddAddress(fakeaws.Address{ID: id})
		}
	}
	scenarios{
		"no room for both": {
			before: stack{network}, outside: others(3), change: stack{moved},
			want: blocks(updateRejected, "main", "`cidrBlock`", "6 VPCs; the limit is 5", "deleteBeforeReplace"),
		},
		"a plain create asks nothing": {outside: others(4), change: stack{network}, offline: true},
		"an address": {
			command: "--replace **::ip", before: stack{address}, change: stack{address.with("replaced: true")}, aws: addresses,
			want: blocks(updateRejected, "ip", "6 Elastic IPs"),
		},
		"an address from the account's own pool": {
			command: "--replace **::ip", before: stack{address.set("publicIpv4Pool: ipv4pool-ec2-1")}, aws: addresses, offline: true,
			change: stack{address.set("publicIpv4Pool: ipv4pool-ec2-1").with("replaced: true")},
		},
	}.apartFromData().inBothRuns(t)

	scenarios{
		"room for both":    {before: stack{network}, outside: others(2), change: stack{moved}},
		"a raised quota":   {before: stack{network}, outside: others(3), change: stack{moved}, aws: withQuota("L-F678F1CE", 6)},
		"it deletes first": {before: stack{network}, outside: others(3), change: stack{moved.with("deleteBeforeReplace: true")}, config: "delete-before-replace: disabled"},
		"something in the stack is in the old one": {
			before: stack{network, declare("aws:ec2/internetGateway:InternetGateway", "out", "vpcId: $main")}, outside: others(3), change: stack{moved},
			want: blocks(updateRejected, "main", "!deleteBeforeReplace"),
		},
		"more new ones than the quota": {change: many(7, address.named("ip#"), ""), want: blocks(updateRejected, "ip6", "!first delete", "L-0263D0A3")},
		"a rename": {
			before: stack{network}, outside: others(3), change: stack{network.removed(), network.named("core")},
			want: blocks(updateRejected, "core", "aliases", "only at the end"),
		},
	}.run(t)
}
