package protocol

import "testing"

// Under --refresh, a resource that has left the program still reaches AnalyzeStack although the update deletes it.
// One that --target leaves out looks exactly the same and is not deleted. Here the command line cannot be read.
func TestRefreshAndTargetLookAlike(t *testing.T) {
	for flag, gone := range map[string]string{"--refresh": "removed: true", "--target": "removed: true, untargeted: true"} {
		all := scenarios{
			"a held group leaves": {
				before: stack{generated}, outside: stack{shop}, change: stack{generated.with(gone)}, want: warns("delete-blocked", "web", "shop", flag, "!will"),
			},
			"a group leaves with its holder": {before: stack{generated, shop}, change: stack{generated.with(gone), shop.with(gone)}},
			"a holder leaves a group that is replaced": {
				before: stack{generated, shop}, change: stack{redescribed(generated), shop.with(gone)}, want: warns("delete-blocked", "web", "shop", "!will"),
			},
			"a holder leaves too late for a delete-first": {
				before: stack{fixed, shop}, change: stack{redescribed(fixed), shop.with(gone)}, want: blocks("delete-blocked", "web", "shop"),
			},
			"a group is renamed without an alias": {
				before: stack{fixed}, change: stack{fixed.with(gone), fixed.named("front")}, want: blocks("name-collision", "front", "aliases"),
			},
		}
		for name, s := range all {
			s.refresh, s.before = flag == "--refresh", append(s.before, spare)
			all[name] = s
		}
		t.Run(flag, all.run)
	}
}

func TestTheCommandLineTellsRefreshFromTarget(t *testing.T) {
	const refresh, target = "pulumi preview --refresh", "pulumi preview --target other"
	before := stack{generated, spare}
	scenarios{
		"a refresh deletes a held group": {
			command: refresh, refresh: true, before: before, outside: stack{shop}, change: stack{generated.removed()}, want: blocks("delete-blocked", "web", "shop"),
		},
		"a refresh deletes a holder in time": {
			command: refresh, refresh: true, before: append(before, shop), change: stack{redescribed(generated), shop.removed()},
		},
		"a target leaves a held group": {
			command: target, before: before, outside: stack{shop}, change: stack{generated.removed().with("untargeted: true")}, offline: true,
		},
		"a target leaves a holder": {
			command: target, before: append(before, shop), change: stack{redescribed(generated), shop.removed().with("untargeted: true")},
			want: blocks("delete-blocked", "web", "targets"),
		},
		"an update sees a taint": {
			command: "pulumi up --skip-preview", mode: updating, before: stack{fixed.with("taint: true")}, want: blocks("name-collision", "web", "taint"),
		},
		"an update sees --replace": {
			command: "pulumi up --skip-preview --replace **::web", mode: updating, before: stack{fixed}, want: blocks("name-collision", "web", "--replace"),
		},
	}.run(t)
}

func TestRefreshChangesNothingElse(t *testing.T) {
	scenarios{
		"no change": {refresh: true, before: stack{fixed, api, spare.with("external: true")}, offline: true},
		"a replacement under an alias": {
			refresh: true, before: stack{fixed}, outside: stack{shop}, change: stack{fixed.removed(), redescribed(fixed).named("front").with("alias: web")},
			want: blocks("delete-blocked", "front", "shop"),
		},
		"a pending delete": {refresh: true, before: stack{generated.with("pendingDelete: true"), spare}, outside: stack{shop}, want: warns("pending-delete", "web")},
		"a program that removes everything is still judged": {
			refresh: true, before: stack{fixed}, outside: stack{shop}, change: stack{provider(defaultProvider, "").removed(), fixed.removed()},
			want: warns("delete-blocked", "web"),
		},
	}.run(t)
}
