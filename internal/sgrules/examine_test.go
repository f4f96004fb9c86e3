package sgrules_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"replaceguard/internal/props"
	"replaceguard/internal/props/propstest"
	"replaceguard/internal/sgrules"
)

const (
	ownID      = "sg-0a0a0a0a"
	ownAccount = "111111111111"
)

var own = sgrules.Group{ID: ownID, Account: ownAccount}

// ports spells out the start of an entry, so that a fixture fits on a line.
var ports = strings.NewReplacer(
	"SSH", "protocol: tcp, fromPort: 22, toPort: 22",
	"AT22", "fromPort: 22, toPort: 22",
	"AT0", "fromPort: 0, toPort: 0",
)

func rules(text string) props.Value { return propstest.Value(ports.Replace(text)) }

func settle(list, recorded props.Value) props.Value {
	return sgrules.Apply(list, sgrules.Edits(list, recorded, own))
}

func TestShapesThatNeverSettle(t *testing.T) {
	for name, c := range map[string]struct {
		list, recorded, settled, why string
		positions                    []int
		certain                      bool
		manual                       sgrules.Manual
	}{
		"no source": {
			list: `[{SSH}, {protocol: udp, AT22, self: true}]`, settled: `[{protocol: udp, AT22, self: true}]`,
			why: "no source", positions: []int{0}, certain: true,
		},
		"no source, masked by a rule with another description": {
			list: `[{SSH, self: true}, {SSH, cidrBlocks: [], description: x}]`, settled: `[{SSH, self: true}]`,
			why: "no source", positions: []int{1},
		},
		"own id": {
			list:    `[{SSH, securityGroups: [sg-0a0a0a0a, sg-1], self: false, __defaults: [self]}]`,
			settled: `[{SSH, securityGroups: [sg-1], self: true, __defaults: []}]`, why: "`self`", positions: []int{0}, certain: true,
		},
		"own id as a secret": {
			list: `[{SSH, securityGroups: [!secret sg-0a0a0a0a]}]`, settled: `[{SSH, self: !secret true}]`,
			why: "`self`", positions: []int{0}, certain: true,
		},
		"own account as a prefix": {
			list: `[{SSH, securityGroups: [111111111111/sg-1]}]`, settled: `[{SSH, securityGroups: [sg-1]}]`,
			why: "account", positions: []int{0}, certain: true,
		},
		"another account without its prefix": {
			list: `[{SSH, securityGroups: [sg-1]}]`, recorded: `[{SSH, securityGroups: [222222222222/sg-1]}]`,
			settled: `[{SSH, securityGroups: [222222222222/sg-1]}]`, why: "account", positions: []int{0}, certain: true,
		},
		"a source twice in one list": {
			list: `[{SSH, cidrBlocks: [10.0.0.0/8, !secret 10.0.0.0/8]}]`, settled: `[{SSH, cidrBlocks: [!secret 10.0.0.0/8]}]`,
			why: "repeated", positions: []int{0}, certain: true,
		},
		"overlapping entries around an unrelated one": {
			list:    `[{SSH, cidrBlocks: [10.2.0.0/16, 10.1.0.0/16]}, {protocol: UDP, AT22, self: true}, {SSH, cidrBlocks: [10.1.0.0/16, UNKNOWN]}]`,
			settled: `[{SSH, cidrBlocks: [10.2.0.0/16, 10.1.0.0/16, UNKNOWN]}, {protocol: UDP, AT22, self: true}]`,
			why:     "repeated", positions: []int{0, 2}, certain: true,
		},
		"overlap inside a secret list": {
			list:    `!secret [{SSH, self: true, __defaults: []}, {SSH, self: true, prefixListIds: [pl-1]}]`,
			settled: `!secret [{SSH, self: true, prefixListIds: [pl-1], __defaults: []}]`, why: "repeated", positions: []int{0, 1}, certain: true,
		},
		"two entries spelled all": {
			list:    `[{protocol: all, AT0, securityGroups: [sg-1]}, {protocol: all, AT0, securityGroups: [sg-2], self: true}]`,
			settled: `[{protocol: "-1", AT0, securityGroups: [sg-1, sg-2], self: true}]`, why: "one rule", positions: []int{0, 1},
		},
		"two entries, one by protocol number": {
			list:    `[{SSH, prefixListIds: [pl-1], description: x}, {protocol: "6", AT22, prefixListIds: [pl-2], description: !secret x}]`,
			settled: `[{SSH, prefixListIds: [pl-1, pl-2], description: !secret x}]`, why: "one rule", positions: []int{0, 1},
		},
		"self beside another source, recorded as merged": {
			list: `[{SSH, self: true}, {SSH, securityGroups: [sg-1]}]`, recorded: `[{SSH, self: true, securityGroups: [sg-1], description: ""}]`,
			settled: `[{SSH, self: true, securityGroups: [sg-1]}]`, why: "already has them merged", positions: []int{0, 1}, certain: true,
		},
		"plain entries recorded as merged, as after an import": {
			list: `[{SSH, securityGroups: [sg-1]}, {SSH, securityGroups: [sg-2]}]`, recorded: `[{SSH, securityGroups: [sg-2, sg-1]}]`,
			settled: `[{SSH, securityGroups: [sg-1, sg-2]}]`, why: "already has them merged", positions: []int{0, 1},
		},
		"one entry spelled all, recorded in another order": {
			list: `[{protocol: all, AT0, prefixListIds: [pl-2, pl-1]}]`, recorded: `[{protocol: "-1", AT0, prefixListIds: [pl-1, pl-2]}]`,
			settled: `[{protocol: "-1", AT0, prefixListIds: [pl-2, pl-1]}]`, why: "order", positions: []int{0},
		},
		"ports on a protocol without any": {
			list: `[{protocol: "50", AT22, self: true}]`, settled: `[{protocol: "50", AT0, self: true}]`, why: "ignores ports", positions: []int{0},
		},
		"IPv6 in long form": {
			list: `[{SSH, ipv6CidrBlocks: ["2001:0DB8:0::/48"]}]`, settled: `[{SSH, ipv6CidrBlocks: ["2001:db8::/48"]}]`, why: "IPv6", positions: []int{0},
		},
		"a group's name":     {list: `[{SSH, securityGroups: [web-sg-old]}]`, why: "by name", positions: []int{0}, manual: sgrules.GroupByName},
		"a group named self": {list: `[{SSH, securityGroups: [self]}]`, why: "by name", positions: []int{0}, manual: sgrules.GroupByName},
		"two descriptions": {
			list: `[{SSH, prefixListIds: [pl-1, pl-2], description: a}, {SSH, prefixListIds: [pl-1, pl-2], description: b}]`,
			why:  "two descriptions", positions: []int{0, 1}, manual: sgrules.TwoDescriptions,
		},
	} {
		t.Run(name, func(t *testing.T) {
			list, recorded := rules(c.list), rules(c.recorded)
			if problems := sgrules.Examine(list, recorded, own); assert.Len(t, problems, 1) {
				assert.Contains(t, problems[0].Why, c.why)
				assert.Equal(t, sgrules.Problem{Positions: c.positions, Why: problems[0].Why, Certain: c.certain, Manual: c.manual}, problems[0])
			}
			if c.manual != sgrules.Rewritable {
				assert.Empty(t, sgrules.Edits(list, recorded, own))
				return
			}
			settled := settle(list, recorded)
			assert.Equal(t, propstest.Parse(ports.Replace(c.settled)), propstest.Returned(settled))
			assert.Empty(t, sgrules.Examine(settled, recorded, own))
		})
	}
}

func TestOrdinaryAndUnreadableListsStaySilent(t *testing.T) {
	for name, list := range map[string]string{
		"absent":                         ``,
		"empty":                          `[]`,
		"capitals":                       `[{protocol: TCP, AT22, cidrBlocks: [10.1.0.0/16]}, {protocol: TCP, AT22, cidrBlocks: [10.2.0.0/16]}]`,
		"distinct ranges on one port":    `[{SSH, cidrBlocks: [10.2.0.0/16]}, {SSH, cidrBlocks: [10.1.0.0/16]}]`,
		"a range inside another":         `[{SSH, cidrBlocks: [10.0.0.0/8, 10.1.0.0/16]}]`,
		"one range on several ports":     `[{SSH, cidrBlocks: [0.0.0.0/0]}, {protocol: tcp, fromPort: 22, toPort: 23, cidrBlocks: [0.0.0.0/0]}]`,
		"one entry spelled all":          `[{protocol: all, AT0, cidrBlocks: [0.0.0.0/0], ipv6CidrBlocks: ["::/0"]}]`,
		"all, with two descriptions":     `[{protocol: all, AT0, self: true, description: a}, {protocol: all, AT0, securityGroups: [sg-1], description: b}]`,
		"self beside another source":     `[{protocol: "-1", AT0, self: true}, {protocol: "-1", AT0, securityGroups: [sg-1]}]`,
		"ping":                           `[{protocol: icmp, fromPort: -1, toPort: -1, cidrBlocks: [0.0.0.0/0]}]`,
		"an exact repeat":                `[{SSH, prefixListIds: [pl-1, pl-2]}, {SSH, prefixListIds: [pl-2, pl-1]}]`,
		"another account's group":        `[{SSH, securityGroups: [222222222222/sg-1]}]`,
		"two unknown sources":            `[{SSH, securityGroups: [UNKNOWN, UNKNOWN]}, {SSH, securityGroups: [!secret UNKNOWN]}]`,
		"an unknown list":                `UNKNOWN`,
		"unknown parts":                  `[UNKNOWN, {SSH, cidrBlocks: UNKNOWN}, {SSH, self: UNKNOWN}, {SSH, description: UNKNOWN}, {protocol: UNKNOWN, AT22}]`,
		"secrets that were withheld":     `[{SSH, cidrBlocks: [!secret "[secret]", !secret "[secret]"]}]`,
		"wrong types":                    `[7, [], {SSH, cidrBlocks: x}, {SSH, self: maybe}, {SSH, description: {a: b}}, {protocol: tcp, fromPort: 1.5, toPort: x}]`,
		"a field of a newer provider":    `[{SSH, ipamPoolIds: [pool-1]}]`,
		"a protocol that may hold ports": `[{protocol: "06", AT22, self: true}]`,
	} {
		t.Run(name, func(t *testing.T) {
			assert.Empty(t, sgrules.Examine(rules(list), props.Value{}, own))
			assert.Empty(t, sgrules.Examine(rules(list), rules(list), own), "recorded as written")
			assert.Empty(t, sgrules.Edits(rules(list), props.Value{}, own))
			assert.Empty(t, sgrules.Rejected(rules(list)))
		})
	}
}

func TestRejected(t *testing.T) {
	for entry, rejected := range map[string]bool{
		`{protocol: "-1", fromPort: 0, toPort: 65535, cidrBlocks: [10.0.0.0/8]}`: true,
		`{protocol: ALL, fromPort: -1, toPort: -1, self: true}`:                  true,
		`!secret {protocol: "-1", AT22, securityGroups: [UNKNOWN]}`:              true,
		`{protocol: "-1", fromPort: 1, toPort: UNKNOWN, self: true}`:             true,
		`{protocol: "-1", AT22, self: true, description: UNKNOWN}`:               true,
		`{protocol: "-1", AT22}`:                                                   false,
		`{protocol: "-1", AT22, cidrBlocks: UNKNOWN}`:                              false,
		`{protocol: "-1", fromPort: 0, toPort: UNKNOWN, cidrBlocks: [10.0.0.0/8]}`: false,
		`{protocol: "50", AT22, self: true}`:                                       false,
	} {
		var want []int
		if rejected {
			want = []int{1}
		}
		assert.Equal(t, want, sgrules.Rejected(rules(`[{SSH, self: true}, `+entry+`]`)), entry)
	}
}

func TestRewritingNeverOpensARejectedRuleToAllTraffic(t *testing.T) {
	list := rules(`[{protocol: all, AT22, cidrBlocks: [0.0.0.0/0]}, {protocol: all, AT0, self: true}]`)
	assert.Empty(t, sgrules.Edits(list, props.Value{}, own))
}

func TestFormat(t *testing.T) {
	for entry, want := range map[string]string{
		`{SSH, cidrBlocks: [10.0.0.0/8], ipv6CidrBlocks: [], self: false, description: 'say "hi"'}`: `{protocol: "tcp", fromPort: 22, toPort: 22, cidrBlocks: ["10.0.0.0/8"], description: "say \"hi\""}`,
		`{SSH, securityGroups: [UNKNOWN, !secret sg-1], cidrBlocks: UNKNOWN, self: true}`:           `{protocol: "tcp", fromPort: 22, toPort: 22, cidrBlocks: [unknown], securityGroups: [[unknown], [secret]], self: true}`,
		`!secret {SSH, prefixListIds: [pl-1], description: x}`:                                      `{protocol: [secret], fromPort: [secret], toPort: [secret], prefixListIds: [[secret]], description: [secret]}`,
	} {
		assert.Equal(t, want, sgrules.Format(rules(entry)))
	}
}

func FuzzSettle(f *testing.F) {
	f.Add(`[{"protocol":"all","fromPort":0,"toPort":0,"self":true},{"protocol":"-1","fromPort":0,"toPort":0,"securityGroups":["sg-0a0a0a0a"]}]`)
	f.Add(`[{"protocol":6,"fromPort":"22","toPort":22,"ipv6CidrBlocks":["::0/0","::/0"],"__defaults":["self"]},null,[1]]`)
	f.Fuzz(func(t *testing.T, text string) {
		list := props.FromJSON([]byte(text))
		settled := settle(list, props.Value{})
		assert.LessOrEqual(t, len(settled.Items()), len(list.Items()))
		assert.Len(t, sgrules.Rejected(settled), len(sgrules.Rejected(list)))
		assert.Equal(t, settled.Texts(), settle(settled, props.Value{}).Texts())
	})
}
