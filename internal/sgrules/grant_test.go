package sgrules_test

import (
	"testing"

	"github.com/pulumi/pulumi/sdk/v3/go/common/resource/sig"
	"github.com/stretchr/testify/assert"

	"replaceguard/awsdeps"
	"replaceguard/internal/sgrules"
)

func described(grants []sgrules.Grant) (texts []string) {
	for _, grant := range grants {
		texts = append(texts, grant.String())
	}
	return texts
}

func TestStandalone(t *testing.T) {
	for name, c := range map[string]struct {
		direction, inputs string
		want              []string
	}{
		"each source of a classic rule": {"", `{type: ingress, SSH, cidrBlocks: [10.1.0.0/16], ipv6CidrBlocks: ["::0/0"], self: true}`,
			[]string{"ingress tcp 22 from 10.1.0.0/16", "ingress tcp 22 from ::/0", "ingress tcp 22 from " + ownID}},
		"a group with its account": {"", `{type: egress, protocol: "17", fromPort: 1, toPort: 2, sourceSecurityGroupId: 222222222222/sg-1}`,
			[]string{"egress udp 1-2 to sg-1"}},
		"a VPC rule without ports": {awsdeps.Egress, `{ipProtocol: "-1", cidrIpv4: 0.0.0.0/0}`, []string{"egress of all traffic to 0.0.0.0/0"}},
		"a secret port":            {awsdeps.Ingress, `{ipProtocol: tcp, fromPort: !secret 1, toPort: 2, prefixListId: pl-1}`, []string{"a secret permission"}},
		"an unknown source":        {awsdeps.Ingress, `{ipProtocol: tcp, AT22, referencedSecurityGroupId: UNKNOWN}`, []string{"ingress tcp 22"}},
		"an unknown port":          {awsdeps.Ingress, `{ipProtocol: tcp, fromPort: UNKNOWN, toPort: 22, prefixListId: pl-1}`, nil},
		"an unknown direction":     {"", `{type: UNKNOWN, SSH, self: true}`, nil},
		"a withheld source":        {"", `{type: ingress, SSH, cidrBlocks: [!secret "[secret]"]}`, nil},
	} {
		assert.Equal(t, c.want, described(sgrules.Standalone(c.direction, rules(c.inputs), ownID)), name)
	}
}

func TestMayGrant(t *testing.T) {
	const encrypted = `{"` + sig.Key + `": "` + sig.Secret + `", ciphertext: x}`
	fromRange, fromGroup := awsdeps.NewPermission("ingress", "tcp", 22, 22, "10.1.0.0/16"), awsdeps.NewPermission("ingress", "tcp", 22, 22, "sg-1")
	for inputs, want := range map[string][2]bool{
		`SSH, cidrBlocks: [10.2.0.0/16, ` + encrypted + `]`:                                   {true, false},
		`SSH, sourceSecurityGroupId: ` + encrypted:                                            {false, true},
		`protocol: tcp, fromPort: ` + encrypted + `, toPort: 22, sourceSecurityGroupId: sg-1`: {false, true},
		`protocol: udp, AT22, cidrBlocks: ` + encrypted:                                       {false, false},
		`SSH, cidrBlocks: [10.2.0.0/16], description: ` + encrypted:                           {false, false},
	} {
		rule := rules("{type: ingress, " + inputs + "}")
		assert.Equal(t, want, [2]bool{sgrules.MayGrant("", rule, ownID, fromRange), sgrules.MayGrant("", rule, ownID, fromGroup)}, inputs)
	}
}

func TestInlineAndStandaloneSpellOnePermissionAlike(t *testing.T) {
	inline := sgrules.Inline(awsdeps.Ingress, rules(`[{protocol: "6", AT22, self: true, description: x}, {SSH, cidrBlocks: UNKNOWN}]`), ownID)
	standalone := sgrules.Standalone(awsdeps.Ingress, rules(`{ipProtocol: TCP, AT22, referencedSecurityGroupId: sg-0a0a0a0a}`), ownID)
	assert.Len(t, inline, 1)
	assert.Equal(t, standalone, inline)
}
