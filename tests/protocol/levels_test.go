package protocol

import "testing"

// triggers has, for each policy, a scenario in which it alone is certain of a problem.
var triggers = map[string]scenario{
	"delete-blocked":        {before: stack{generated}, outside: stack{shop}, change: stack{generated.removed()}},
	"name-collision":        {outside: stack{vpcSubnet.named("existing")}, change: stack{vpcSubnet.named("web")}},
	"delete-before-replace": {before: stack{generated}, change: stack{redescribed(generated).with("deleteBeforeReplace: true")}},
	"fixed-name":            {change: stack{fixed}},
	"pending-delete":        {before: stack{generated.with("pendingDelete: true")}, outside: stack{shop}},
	"slow-delete":           {before: stack{generated, worker}, change: stack{redescribed(generated)}},
	"dangling-reference":    {before: stack{generated}, outside: stack{api.set("desiredCount: 0")}, change: stack{generated.removed()}},
	"rules-never-settle":    {change: stack{generated.set("ingress: [{" + ssh + "}]")}},
	"rules-rejected":        {change: stack{generated.set("ingress: [{protocol: all, fromPort: 1, toPort: 1, self: true}]")}},
	"not-checked":           {load: noState},
}

func TestEveryPolicyHonoursItsLevel(t *testing.T) {
	for policy, s := range triggers {
		on := "web"
		if policy == "not-checked" {
			on = ""
		}
		levels := map[string][]violation{"advisory": warns(policy, on), "mandatory": blocks(policy, on), "remediate": blocks(policy, on), "disabled": nil}
		if policy == "rules-never-settle" {
			levels["remediate"] = nil
		}
		for level, want := range levels {
			for _, key := range []string{policy, "all"} {
				s.config, s.want, s.offline = key+": "+level, want, key == "all" && level == "disabled"
				t.Run(policy+"/"+s.config, func(t *testing.T) { s.run(t) })
			}
		}
	}
}

func TestLevelsTogether(t *testing.T) {
	doomed := stack{redescribed(fixed)}
	scenarios{
		"a may stays advisory": {
			before: stack{fixed, api}, change: stack{fixed.replacedBy("description: UNKNOWN")}, config: "all: mandatory", want: warns("delete-before-replace", "web"),
		},
		"a disabled policy leaves the problem to the next": {
			before: stack{fixed, api}, change: doomed, config: "delete-blocked: disabled", want: warns("delete-before-replace", "web", "prod/api"),
		},
		"includeUnchanged": {before: stack{fixed, spare}, config: "fixed-name: {includeUnchanged: true}", want: warns("fixed-name", "web"), offline: true},
	}.run(t)
}
