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

// The tests use made-up types: a door holds a lock, a hinge is replaced with it, and a door is replaced with its frame.

var lock = &model.Kind{Noun: "lock", Claim: &model.Claim{Clash: strings.EqualFold}}

var types = catalog()

func catalog() *model.Catalog {
	traits := func(named bool, names ...string) *plan.Traits {
		t := &plan.Traits{Named: named}
		for _, name := range append(names, "name", "size") {
			t.Replacing = append(t.Replacing, plan.Property{Name: name})
		}
		return t
	}
	holds := []model.Reference{{To: lock, As: "door", Properties: []string{"lock"}}}
	return model.NewCatalog([]*model.Type{
		{Tokens: []string{"lock"}, Traits: traits(true), Delete: &model.ProviderDelete{Kind: lock, Retry: time.Minute}},
		{Tokens: []string{"latch"}, Traits: traits(true), Delete: &model.ProviderDelete{Kind: lock}},
		{Tokens: []string{"door"}, Traits: traits(false, "frame"), References: holds, SkipDelete: "skip"},
		{Tokens: []string{"gate"}, Traits: traits(false), References: holds, DeleteTakes: time.Hour},
		{Tokens: []string{"hinge"}, Traits: traits(false, "lock"), References: holds},
		{Tokens: []string{"frame"}, Traits: traits(true)},
		{Tokens: []string{"script"}, Controls: model.Control{Scope: model.ControlsAnything}},
		{Tokens: []string{"smith"}, Controls: model.Control{Scope: model.ControlsOwnParts, HolderTypes: []awsdeps.HolderType{"door"}}},
	}, nil, nil, func(string) *model.Type { return &model.Type{Controls: model.Control{Scope: model.ControlsUnknown}} })
}

// thing is one resource. Its id is its name, and an input "$name" is that resource's id as an output.
// before and after are its inputs: "" for none at that time, and "=" for after to repeat before.
type thing struct {
	name, typ, before, after string
	replaced, retained       bool
}

func inputsOf(text string, unknown func(name string) bool) (props.Value, map[string][]plan.URN, []plan.URN) {
	values, byProperty := propstest.Value("{"+text+"}"), map[string][]plan.URN{}
	var all []plan.URN
	for _, key := range values.Keys() {
		if name, refers := strings.CutPrefix(values.Get(key).Text(), "$"); refers {
			byProperty[key], all = []plan.URN{plan.URN(name)}, append(all, plan.URN(name))
			if values = values.With(key, props.String(name)); unknown(name) {
				values = values.With(key, propstest.Value("UNKNOWN"))
			}
		}
	}
	return values, byProperty, all
}

func deployment(things []thing) (plan.Stack, []*plan.Registration, []*plan.Survivor) {
	state, isNew := &plan.State{}, map[string]bool{}
	var goals []*plan.Registration
	var survivors []*plan.Survivor
	for _, t := range things {
		urn, typ := plan.URN(t.name), cmp.Or(t.typ, t.name)
		if isNew[t.name] = t.replaced || t.before == ""; t.before != "" {
			inputs, byProperty, all := inputsOf(t.before, func(string) bool { return false })
			state.Records = append(state.Records, &plan.Record{
				URN: urn, Type: typ, ID: t.name, Custom: true, Retain: t.retained, Dependencies: all, PropertyDependencies: byProperty,
				Inputs: func() props.Value { return inputs }, Outputs: func() props.Value { return inputs },
			})
		}
		if t.after == "" {
			continue
		}
		inputs, byProperty, all := inputsOf(strings.Replace(t.after, "=", t.before, 1), func(name string) bool { return isNew[name] })
		id := props.String(t.name)
		if isNew[t.name] {
			id = propstest.Value("UNKNOWN")
		}
		goals = append(goals, &plan.Registration{URN: urn, Type: typ, Inputs: func() props.Value { return inputs }, Defaults: []string{}})
		survivors = append(survivors, &plan.Survivor{URN: urn, Type: typ, Outputs: inputs.With("id", id), Dependencies: all, PropertyDependencies: byProperty})
	}
	return plan.Stack{State: state, Catalog: types.Traits, Flags: plan.ParseFlags([]string{"up"}, nil, plan.No)}, goals, survivors
}

func preview(things ...thing) model.Stack {
	stack, goals, survivors := deployment(things)
	return model.Stack{Plan: stack.Preview(goals, survivors), Catalog: types}
}

// update has come as far as the registered names.
func update(things []thing, registered ...string) model.Stack {
	stack, goals, _ := deployment(things)
	running := stack.Update()
	for _, name := range registered {
		running.Register(goals[slices.IndexFunc(goals, func(goal *plan.Registration) bool { return goal.URN == plan.URN(name) })])
	}
	return model.Stack{Plan: running, Catalog: types, Unpreviewed: plan.Yes}
}

func find(stack model.Stack, name string) model.Resource { return stack.Of(stack.Find(plan.URN(name))) }

// held is the removal of a resource that one holder holds, whose owner may be "".
func held(stack model.Stack, name, owner string, link model.LinkedHolder, containers ...string) *model.Removal {
	link.Type, link.Owner = "door", find(stack, owner)
	if link.Unmanaged = owner == "" || slices.Contains(containers, owner); link.Owner.Exists() {
		link.Reference = link.Owner.ReferenceTo(lock)
	}
	for _, container := range containers {
		link.Containers = append(link.Containers, find(stack, container))
	}
	return &model.Removal{Resource: find(stack, name), Attempt: model.Certain, Holders: []model.LinkedHolder{link}}
}
