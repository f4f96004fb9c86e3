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

func TestAnIgnoreEntryThatCannotMatchIsReported(t *testing.T) {
	const groups = "urn:pulumi:dev::shop::aws:ec2/securityGroup:SecurityGroup::"
	inPack := func(policy, entry string) string { return policy + `: {ignore: ["` + webURN + `", "` + entry + `"]}` }
	inStack := func(value string) string { return `"replaceguard:ignore": '` + value + `'` }
	packHint := warns("delete-blocked", "", "the `ignore` setting of `delete-blocked` has no effect: urn:", "!"+webURN+"\n", "no patterns")
	stackHint := warns("delete-blocked", "", "the stack's `replaceguard:ignore`", "no patterns")
	wildcard := generated.named("*.example.com")
	scenarios{
		"a pattern for the name":  {config: inPack("delete-blocked", groups+"web-*"), want: packHint},
		"a pattern for the stack": {config: inPack("delete-blocked", "urn:pulumi:*::shop::a:b:C::web"), want: packHint},
		"the start of a URN":      {config: inPack("delete-blocked", "urn:pulumi:dev::shop"), want: packHint},
		"in another policy's list": {
			config: inPack("not-checked", groups+".*"), want: warns("delete-blocked", "", "setting of `not-checked`"),
		},
		"in an update with no preview": {
			mode: updating, command: unpreviewed, config: inPack("delete-blocked", "urn:pulumi:*"), want: packHint,
		},
		"a pattern in the stack's list": {stackConfig: inStack(groups + "*"), want: stackHint},
		"a name in the stack's list":    {stackConfig: inStack(`["web"]`), want: stackHint},
		"a name as plain text":          {stackConfig: inStack("web"), want: stackHint},
		"a secret":                      {stackConfig: `"replaceguard:ignore": !secret "` + groups + `hush*"`, want: stackHint},

		"not after a preview":                {mode: updating, command: previewed, config: inPack("delete-blocked", "urn:pulumi:*")},
		"not a resource that has since gone": {config: inPack("delete-blocked", groups+"old")},
		"not a name with a star":             {before: stack{wildcard}, config: inPack("delete-blocked", string(wildcard.urn()))},
		"nor such a name in another stack":   {config: inPack("delete-blocked", "urn:pulumi:prod::shop::a:b:C::*.example.com")},
		"not an empty list":                  {stackConfig: inStack("")},
	}.run(t)
}
