package protocol

import (
	"testing"

	"replaceguard/tests/fakeaws"
)

func TestTheProviderFailsWhileItWaitsForLambda(t *testing.T) {
	heldByWorker := func(web resource, facts ...string) scenario {
		return scenario{before: stack{web}, outside: stack{worker}, change: stack{redescribed(web)}, want: blocks("delete-blocked", "web", facts...)}
	}
	beside, unlisted := heldByWorker(generated, "wait 45 minutes", "!AuthFailure"), heldByWorker(generated)
	beside.outside = stack{database("vpcSecurityGroupIds: [$web]"), worker}
	unlisted.faults, unlisted.want = denied("lambda:ListFunctions"), and(warns("delete-blocked", "web", "may wait 45 minutes"), unchecked())
	scenarios{
		"a group":                     heldByWorker(generated, "will wait 45 minutes", "!DependencyViolation"),
		"a shorter timeout":           heldByWorker(generated.with("deleteTimeout: 60"), "wait 45 minutes"),
		"a longer timeout":            heldByWorker(generated.with("deleteTimeout: 3600"), "wait 60 minutes"),
		"before it revokes any rule":  heldByWorker(generated.set("revokeRulesOnDelete: true"), "!outage"),
		"beside a database":           beside,
		"functions that are unlisted": unlisted,
		"a subnet": {
			before: stack{vpcSubnet}, change: gone(vpcSubnet), want: blocks("delete-blocked", "net", "will wait 45 minutes", "!DependencyViolation"),
			aws: func(c *cloud) { c.home.AddFunction(fakeaws.Function{Name: "worker", Subnets: []string{c.ids["net"]}}) },
		},
		"not when the function moves and another holder stays": {
			before: stack{generated, worker}, outside: stack{shop}, change: stack{redescribed(generated)},
			want: blocks("delete-blocked", "web", "DependencyViolation"),
		},
	}.run(t)
}
