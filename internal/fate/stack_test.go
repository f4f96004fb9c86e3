package fate

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"replaceguard/awsdeps"
	"replaceguard/internal/model"
	"replaceguard/internal/props"
	"replaceguard/internal/props/propstest"
	"replaceguard/plan"
)

var groupKind = &model.Kind{Noun: "group"}

var testCatalog = newTestCatalog()

// newTestCatalog declares a few types that are modelled on a security group and on what uses one.
// A change to `name` or `size` replaces any of them that has traits.
func newTestCatalog() *model.Catalog {
	replacedBy := func(properties ...string) *plan.Traits {
		traits := &plan.Traits{}
		for _, name := range append(properties, "name", "size") {
			traits.Replacing = append(traits.Replacing, plan.Property{Name: name})
		}
		return traits
	}
	deletesFirstIfNamed := func() *plan.Traits {
		traits := replacedBy()
		traits.Named = true
		return traits
	}
	holdsGroup := []model.Reference{{To: groupKind, As: "service", Properties: []string{"group"}}}
	makesHolders := model.Control{Scope: model.ControlsOwnParts, HolderTypes: []awsdeps.HolderType{"service"}}
	types := []*model.Type{
		{Tokens: []string{"group"}, Traits: deletesFirstIfNamed(), Delete: &model.ProviderDelete{Kind: groupKind, Retry: time.Minute}},
		{Tokens: []string{"groupWithoutRetry"}, Traits: deletesFirstIfNamed(), Delete: &model.ProviderDelete{Kind: groupKind}},
		// A service changes its group in place, and is replaced with its cluster. A rule is replaced with its group.
		{Tokens: []string{"service"}, Traits: replacedBy("cluster"), References: holdsGroup, SkipDelete: "skipDestroy"},
		{Tokens: []string{"rule"}, Traits: replacedBy("group"), References: holdsGroup},
		{Tokens: []string{"database"}, Traits: replacedBy(), References: holdsGroup, DeleteTakes: time.Hour},
		{Tokens: []string{"cluster"}, Traits: deletesFirstIfNamed()},
		{Tokens: []string{"script"}, Controls: model.Control{Scope: model.ControlsAnything}},
		{Tokens: []string{"managedService"}, Controls: makesHolders},
	}
	undeclared := func(string) *model.Type { return &model.Type{Controls: model.Control{Scope: model.ControlsUnknown}} }
	return model.NewCatalog(types, nil, nil, nil, undeclared)
}

// resource describes one resource of a test's stack. Its name is also its URN, its id and, unless typ is set, its type.
type resource struct {
	name, typ string
	// before has the inputs in the state, and after has those in the program. "" means that the resource is not there.
	// A value "$group" is the id of the resource "group" as an output, and a plain "group" is that id pasted in.
	// An "=" in after stands for all of before.
	before, after      string
	replaced, retained bool
}

func (r resource) ofType(typ string) resource {
	r.typ = typ
	return r
}

func (r resource) retainOnDelete() resource {
	r.retained = true
	return r
}

func (r resource) withReplacement() resource {
	r.replaced = true
	return r
}

type parsedInputs struct {
	values               props.Value
	dependencies         []plan.URN
	propertyDependencies map[string][]plan.URN
}

// parseInputs reads a resource's before or after. The outputs of the resources in hasUnknownID are unknown.
func parseInputs(text string, hasUnknownID map[string]bool) parsedInputs {
	parsed := parsedInputs{values: propstest.Value("{" + text + "}"), propertyDependencies: map[string][]plan.URN{}}
	for _, key := range parsed.values.Keys() {
		name, isOutput := strings.CutPrefix(parsed.values.Get(key).Text(), "$")
		if !isOutput {
			continue
		}
		parsed.values = parsed.values.With(key, idOf(name, hasUnknownID))
		parsed.dependencies = append(parsed.dependencies, plan.URN(name))
		parsed.propertyDependencies[key] = []plan.URN{plan.URN(name)}
	}
	return parsed
}

func idOf(name string, hasUnknownID map[string]bool) props.Value {
	if hasUnknownID[name] {
		return propstest.Value("UNKNOWN")
	}
	return props.String(name)
}

// engineView returns what the pack would get for these resources: the state, the registrations and the preview's result.
func engineView(resources []resource) (plan.Stack, []*plan.Registration, []*plan.Survivor) {
	state := &plan.State{}
	hasUnknownID := map[string]bool{}
	var goals []*plan.Registration
	var survivors []*plan.Survivor
	for _, r := range resources {
		urn, typ := plan.URN(r.name), cmp.Or(r.typ, r.name)
		hasUnknownID[r.name] = r.replaced || r.before == ""
		if r.before != "" {
			old := parseInputs(r.before, nil)
			values := func() props.Value { return old.values }
			state.Records = append(state.Records, &plan.Record{
				URN: urn, Type: typ, ID: r.name, Custom: true, Retain: r.retained, Inputs: values, Outputs: values,
				Dependencies: old.dependencies, PropertyDependencies: old.propertyDependencies,
			})
		}
		if r.after != "" {
			inputs := parseInputs(strings.Replace(r.after, "=", r.before, 1), hasUnknownID)
			values := func() props.Value { return inputs.values }
			goals = append(goals, &plan.Registration{URN: urn, Type: typ, Inputs: values, Defaults: []string{}})
			survivors = append(survivors, &plan.Survivor{
				URN: urn, Type: typ, Outputs: inputs.values.With("id", idOf(r.name, hasUnknownID)),
				Dependencies: inputs.dependencies, PropertyDependencies: inputs.propertyDependencies,
			})
		}
	}
	flags := plan.ParseFlags([]string{"up"}, nil, plan.No)
	return plan.Stack{State: state, Catalog: testCatalog.Traits, Flags: flags}, goals, survivors
}

func preview(resources ...resource) model.Stack {
	stack, goals, survivors := engineView(resources)
	return model.Stack{Plan: stack.Preview(goals, survivors), Catalog: testCatalog}
}

// runningUpdate returns an update with no preview, in which only the named resources have been registered so far.
func runningUpdate(resources []resource, registered ...string) model.Stack {
	stack, goals, _ := engineView(resources)
	running := stack.Update()
	for _, name := range registered {
		i := slices.IndexFunc(goals, func(goal *plan.Registration) bool { return goal.URN == plan.URN(name) })
		running.Register(goals[i])
	}
	return model.Stack{Plan: running, Catalog: testCatalog, Unpreviewed: plan.Yes}
}

func find(stack model.Stack, name string) model.Resource { return stack.Of(stack.Find(plan.URN(name))) }

// removalHeldBy returns what a survey would find for a target with one holder. owner is "" for one outside the stack.
func removalHeldBy(stack model.Stack, target, owner string, holder model.LinkedHolder, containers ...string) *model.Removal {
	holder.Type = "service"
	holder.Owner = find(stack, owner)
	holder.Unmanaged = owner == "" || slices.Contains(containers, owner)
	if holder.Owner.Exists() {
		holder.Reference = holder.Owner.ReferenceTo(groupKind)
	}
	for _, container := range containers {
		holder.Containers = append(holder.Containers, find(stack, container))
	}
	return &model.Removal{Resource: find(stack, target), Attempt: model.Certain, Holders: []model.LinkedHolder{holder}}
}

func judgeOne(stack model.Stack, removal *model.Removal) *Delete {
	return Deletes(stack, []*model.Removal{removal})[0]
}
