package protocol

import "testing"

// triggers has, for each policy, a scenario in which it alone is certain of a problem.
var triggers = map[string]scenario{
	"delete-blocked":        {before: stack{generated}, outside: stack{shop}, change: stack{generated.removed()}},
	"name-collision":        {outside: stack{vpcSubnet.named("existing")}, change: stack{vpcSubnet.named("web")}},
	"silent-delete":         {before: stack{jobs}, change: stack{jobs.removed(), jobs.named("web")}},
	"data-loss":             {before: stack{withData(queueType, "web")}, change: stack{withData(queueType, "web").removed()}},
	"delete-before-replace": {before: stack{generated}, change: stack{redescribed(generated).with("deleteBeforeReplace: true")}},
	"fixed-name":            {change: stack{fixed}},
	"pending-delete":        {before: stack{generated.with("pendingDelete: true")}, outside: stack{shop}},
	"slow-delete":           {before: stack{generated, worker}, change: stack{redescribed(generated)}},
	"dangling-reference":    {before: stack{generated}, outside: stack{api.set("desiredCount: 0")}, change: stack{generated.removed()}},
	"rules-never-settle":    {change: stack{generated.set("ingress: [{" + ssh + "}]")}},
	"rules-rejected":        {change: stack{generated.set("ingress: [{protocol: all, fromPort: 1, toPort: 1, self: true}]")}},
	"update-rejected":       {change: stack{declare("aws:iam/policy:Policy", "web", "policy: "+document(7020))}},
	"not-checked":           {load: noState},
	"change-denied":         {before: stack{thing("web")}, change: stack{thing("web").removed()}},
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
				if policy == "change-denied" {
					s.config = map[string]string{
						policy: "change-denied: {enforcementLevel: " + level + ", deny: [{}]}", "all": s.config + ", change-denied: {deny: [{}]}",
					}[key]
				}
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

func TestAWeakerFindingNeverHidesAStrongerOne(t *testing.T) {
	held := stack{fixed, api}
	doomed, mayBeHeld := stack{redescribed(fixed)}, stack{fixed.replacedBy("description: UNKNOWN")}
	taken, renamed := stack{group("existing", "name: taken")}, stack{fixed.replacedBy("name: taken")}
	scenarios{
		"the order's policy is disabled": {before: held, change: mayBeHeld, config: "delete-before-replace: disabled", want: warns("delete-blocked", "web", "prod/api")},
		"the order's policy is stricter": {
			before: held, change: doomed, config: "delete-blocked: advisory, delete-before-replace: mandatory", want: blocks("delete-before-replace", "web"),
		},
		"an override holds for a stand-in": {
			before: held, change: doomed, config: `delete-blocked: {ignore: ["` + webURN + `"]}, delete-before-replace: mandatory`, want: warns("delete-blocked", "web"),
		},
		"a collision speaks for the delete": {
			before: held, outside: taken, change: renamed, want: blocks("name-collision", "web", "prod/api", "remove `name`", "!another `name`"),
		},
		"a collision that only warns does not": {
			before: held, outside: taken, change: renamed, config: "name-collision: advisory",
			want: and(warns("name-collision", "web"), blocks("delete-blocked", "web", "!deleteBeforeReplace: false")),
		},
		"nor does one that is ignored": {
			before: held, outside: taken, change: renamed, config: `name-collision: {ignore: ["` + webURN + `"]}`,
			want: and(warns("name-collision", "web"), blocks("delete-blocked", "web")),
		},
	}.run(t)
}
