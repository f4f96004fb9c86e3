package kinds

import (
	"slices"
	"strings"

	"replaceguard/internal/fix"
	"replaceguard/internal/model"
	"replaceguard/internal/props"
	"replaceguard/internal/prose"
	"replaceguard/plan"
)

var cognitoTypes = []*model.Type{
	likeUndeclared("aws:cognito/userPool:UserPool", &plan.Traits{
		Named: true, InPlace: withTags(),
		Replacing: append(
			emptyByDefault("aliasAttributes", "usernameAttributes"),
			object("usernameConfiguration", replacing("caseSensitive")), renamedInPlace("name"), region,
		),
	}),
}

// userPoolSchema is enforced by the provider, because Cognito has a call only for adding attributes.
var userPoolSchema = &model.EditRule{
	Tokens: awsToken("cognito/userPool:UserPool"), Noun: "Cognito user pool", Inputs: []string{"schemas"},
	Refused: "An attribute in `schemas` is changed or removed",
	Source:  "https://docs.aws.amazon.com/cognito/latest/developerguide/user-pool-settings-attributes.html",
	Check:   checkSchema,
}

// checkSchema compares the program with the old outputs, as the provider does. Those lack a standard attribute that has
// its default settings, so the program can drop such an entry.
func checkSchema(e model.InPlaceEdit) *model.Rejection {
	wanted := e.Inputs().Get("schemas")
	hasUnknownName := func(attribute props.Value) bool { return attribute.Get("name").Unknown() }
	if e.Ignores("schemas") || wanted.Unknown() || slices.ContainsFunc(wanted.Items(), hasUnknownName) {
		return nil
	}
	byName := map[string]props.Value{}
	for _, attribute := range wanted.Items() {
		byName[attribute.Get("name").Text()] = attribute
	}
	var changes, names []string
	for _, old := range e.Old.Outputs().Get("schemas").Items() {
		name := old.Get("name")
		next, isKept := byName[name.Text()]
		quoted := `"` + name.Display() + `"`
		if change := attributeChange(quoted, old, next, isKept); change != "" && name.Text() != "" {
			names, changes = append(names, quoted), append(changes, change)
		}
	}
	if len(changes) == 0 || e.IsPlanned() && e.Planned("schemas").Equal(e.Old.Outputs().Get("schemas")) {
		return nil
	}
	slices.Sort(changes)
	slices.Sort(names)
	return &model.Rejection{
		Problem: "would " + prose.Enumerate(changes) + "; Cognito can only add attributes",
		Error:   `"cannot modify or remove schema items"`,
		Fixes:   []fix.Fix{{fix.KeepAttributes.With(prose.List(names))}, {fix.Keep.With("user pool", `"schemas"`)}},
	}
}

// attributeSettings has the paths of an attribute's settings, each with the value that the provider takes if it is omitted.
// A constraint has none, since Cognito fills in some that the program leaves out.
var attributeSettings = [][2]string{
	{"attributeDataType", ""}, {"mutable", "false"}, {"required", "false"}, {"developerOnlyAttribute", "false"},
	{"stringAttributeConstraints.minLength", ""}, {"stringAttributeConstraints.maxLength", ""},
	{"numberAttributeConstraints.minValue", ""}, {"numberAttributeConstraints.maxValue", ""},
}

// attributeChange words what happens to an attribute. It returns "" if no change is certain.
func attributeChange(name string, old, next props.Value, isKept bool) string {
	if !isKept {
		return "lose the attribute " + name
	}
	for _, setting := range attributeSettings {
		read := func(attribute props.Value) props.Value {
			value := attribute.Field(strings.Split(setting[0], ".")...)
			if value.Absent() {
				return props.String(setting[1])
			}
			return value
		}
		if before, after := read(old), read(next); before.Text() != "" && after.Text() != "" && before.Text() != after.Text() {
			return "change `" + setting[0] + "` of the attribute " + name + " from " + before.Display() + " to " + after.Display()
		}
	}
	return ""
}
