package kinds

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"replaceguard/internal/fix"
	"replaceguard/internal/model"
	"replaceguard/internal/props"
	"replaceguard/internal/prose"
	"replaceguard/plan"
)

// userPoolSchema is enforced by the provider, because Cognito has a call only for adding attributes.
var userPoolSchema = &model.EditRule{
	Tokens: awsToken("cognito/userPool:UserPool"), Noun: "Cognito user pool", Inputs: []string{"schemas"},
	Refused: "An attribute in `schemas` is changed or removed",
	Source:  "https://docs.aws.amazon.com/cognito/latest/developerguide/user-pool-settings-attributes.html",
	Check:   checkSchema,
}

// checkSchema compares the program with the old outputs, as the provider does. The old inputs do not count, because
// the provider leaves some standard attributes out of the outputs, and the program is free to drop those.
func checkSchema(e model.InPlaceEdit) *model.Rejection {
	wanted, deployed := e.Inputs().Get("schemas"), e.Old.Outputs().Get("schemas")
	hasUnknownName := func(attribute props.Value) bool { return attribute.Get("name").Unknown() }
	isUnchanged := e.Ignores("schemas") || e.IsPlanned() && e.Planned("schemas").Equal(deployed)
	if isUnchanged || wanted.Unknown() || slices.ContainsFunc(wanted.Items(), hasUnknownName) {
		return nil
	}
	byName := map[string]props.Value{}
	for _, attribute := range wanted.Items() {
		byName[attribute.Get("name").Text()] = attribute
	}
	mayRefresh := e.Stack.Flags.Refreshes() != plan.No
	var changes, spelled []string
	doubt := "a refresh drops a standard attribute from the state if it has its default settings"
	for _, old := range deployed.Items() {
		name := old.Get("name").Text()
		change := attributeChange(old, byName[name], !mayRefresh && e.Edited())
		if change == "" || name == "" {
			continue
		}
		changes, spelled = append(changes, change), append(spelled, spellAttribute(old, e.Refreshes()))
		if !mayRefresh || !slices.Contains(standardAttributes, name) || old.Get("required").True() {
			doubt = ""
		}
	}
	if len(changes) == 0 {
		return nil
	}
	if e.Refreshes() && e.Stack.Mode == plan.Updating {
		doubt = cmp.Or(doubt, "the update creates a new pool if the refresh has found this one gone")
	}
	slices.Sort(changes)
	slices.Sort(spelled)
	return &model.Rejection{
		Problem: "would " + prose.Enumerate(changes) + "; Cognito can only add attributes",
		Error:   `"cannot modify or remove schema items"`, Doubt: doubt,
		Fixes: []fix.Fix{{fix.KeepAttributes.With(prose.List(spelled))}, ignoring("user pool", "schemas")},
	}
}

var standardAttributes = []string{
	"address", "birthdate", "email", "email_verified", "family_name", "gender", "given_name", "locale", "middle_name", "name",
	"nickname", "phone_number", "phone_number_verified", "picture", "preferred_username", "profile", "sub", "updated_at",
	"website", "zoneinfo",
}

var (
	attributeSwitches = []string{"mutable", "required", "developerOnlyAttribute"}
	// attributeConstraints has the name of each block of constraints, followed by its fields.
	attributeConstraints = [][]string{
		{"stringAttributeConstraints", "minLength", "maxLength"}, {"numberAttributeConstraints", "minValue", "maxValue"},
	}
)

// attributeChange words what happens to an attribute, or returns "" if nothing is certain to. next is absent if the
// program has dropped the attribute. The provider also sees a change where the state has an empty block of constraints
// and the program has none. That counts only if emptyBlockCounts is set, because a refresh can add such a block.
func attributeChange(old, next props.Value, emptyBlockCounts bool) string {
	attribute := `the attribute "` + old.Get("name").Display() + `"`
	if next.Absent() {
		return "lose " + attribute
	}
	var change string
	compare := func(omitted string, path ...string) {
		before, after := old.Field(path...), next.Field(path...)
		if !before.Sealed() && !after.Unknown() && cmp.Or(before.Text(), omitted) != cmp.Or(after.Text(), omitted) {
			change = cmp.Or(change, "change `"+strings.Join(path, ".")+"` of "+attribute+
				" from "+cmp.Or(before.Display(), omitted)+" to "+cmp.Or(after.Display(), omitted))
		}
	}
	compare("none", "attributeDataType")
	for _, name := range attributeSwitches {
		compare("false", name)
	}
	for _, block := range attributeConstraints {
		compare("none", block[0], block[1])
		compare("none", block[0], block[2])
		if emptyBlockCounts && old.Get(block[0]).IsObject() && next.Get(block[0]).Absent() {
			change = cmp.Or(change, "drop the empty `"+block[0]+"` that the state has for "+attribute)
		}
	}
	return change
}

// spellAttribute writes an attribute of the state as it would be typed in YAML or TypeScript. A refresh gives a custom
// string attribute an empty block of constraints, so the program then needs one too.
func spellAttribute(old props.Value, refreshes bool) string {
	text := func(value props.Value) string { return strconv.Quote(value.Display()) }
	parts := []string{"name: " + text(old.Get("name")), "attributeDataType: " + text(old.Get("attributeDataType"))}
	for _, name := range attributeSwitches {
		if old.Get(name).True() {
			parts = append(parts, name+": true")
		}
	}
	isCustomString := old.Get("attributeDataType").Text() == "String" && !slices.Contains(standardAttributes, old.Get("name").Text())
	for i, block := range attributeConstraints {
		var fields []string
		for _, name := range block[1:] {
			if value := old.Field(block[0], name); value.Display() != "" {
				fields = append(fields, name+": "+text(value))
			}
		}
		if !old.Get(block[0]).Absent() || i == 0 && refreshes && isCustomString {
			parts = append(parts, block[0]+": {"+strings.Join(fields, ", ")+"}")
		}
	}
	return "{" + strings.Join(parts, ", ") + "}"
}
