package protocol

import "testing"

var (
	webURN        = string(fixed.urn())
	ignoreInStack = `"replaceguard:ignore": '["` + webURN + `"]'`
)

func TestIgnoreLists(t *testing.T) {
	inPack := `{ignore: ["` + webURN + `"]}`
	for name, change := range map[string]resource{"replaced": redescribed(fixed), "removed": fixed.removed()} {
		all := scenarios{
			"no list":           {want: blocks("delete-blocked", "web", "replaceguard:ignore", webURN)},
			"the policy's list": {config: "delete-blocked: " + inPack, want: warns("delete-blocked", "web", "only a warning", "pack's `ignore`", "shop")},
			"a list under all":  {config: "all: {enforcementLevel: mandatory, " + inPack[1:], want: warns("delete-blocked", "web", "only a warning")},
			"another policy's":  {config: "name-collision: " + inPack, want: blocks("delete-blocked", "web")},
			"another resource":  {config: `delete-blocked: {ignore: ["` + webURN + `2"]}`, want: blocks("delete-blocked", "web")},
			"the stack's list":  {stackConfig: ignoreInStack, want: warns("delete-blocked", "web", "only a warning", "stack's")},
			"the stack's list, typed with commas": {
				stackConfig: `"replaceguard:ignore": "` + string(spare.urn()) + ", " + webURN + `"`, want: warns("delete-blocked", "web"),
			},
			"the stack's list, switched off": {
				stackConfig: ignoreInStack, config: "not-checked: {allowStackIgnore: false}", want: blocks("delete-blocked", "web", "allowStackIgnore"),
			},
		}
		for name, s := range all {
			s.before, s.outside, s.change = stack{fixed}, stack{shop}, stack{change}
			all[name] = s
		}
		t.Run(name, all.run)
	}
}
