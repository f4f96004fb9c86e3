package protocol

import (
	"cmp"
	"slices"
	"strings"

	"github.com/pulumi/pulumi/pkg/v3/resource/plugin"
	pulumi "github.com/pulumi/pulumi/sdk/v3/go/common/resource"
	"github.com/pulumi/pulumi/sdk/v3/go/property"

	"replaceguard/internal/props/propstest"
)

const (
	rootName        = "shop-dev"
	defaultProvider = "default_7_0_0"
)

// step is a resource as the engine holds it, in the old state or in a run.
type step struct {
	resource
	id                   string
	checked, outputs     property.Map
	dependencies         []pulumi.URN
	propertyDependencies map[pulumi.PropertyKey][]pulumi.URN
}

func (r resource) urn() pulumi.URN { return pulumi.NewURN("dev", "shop", "", r.typ, r.name) }

func (r resource) providerName() string {
	if !r.custom() || r.typ == providerType {
		return ""
	}
	return cmp.Or(r.Provider, defaultProvider)
}

// engine stands in for the engine and a bridged provider. It does not diff: a scenario says what is replaced.
type engine struct {
	*cloud
	mode       mode
	refresh    bool
	state      []*step
	old        map[string]*step
	program    map[string]resource
	registered map[string]*step
	// steps are in the order of registration, each after what it depends on.
	steps []*step
}

func newEngine(s scenario) *engine {
	e := &engine{cloud: newCloud(), mode: s.mode, refresh: s.refresh, old: map[string]*step{}, program: map[string]resource{}, registered: map[string]*step{}}
	before := slices.Concat(stack{declare(stackType, rootName, ""), provider(defaultProvider, cmp.Or(s.settings, "region: us-east-1"))}, s.before)
	for i, r := range slices.Concat(before, s.outside) {
		existing := e.resolve(r, func(name string) (*step, property.Value) { return e.old[name], property.New(e.old[name].id) })
		existing.checked = check(r, existing.checked, r.name+"-0a1b2c3")
		existing.outputs = existing.checked.Delete("__defaults")
		if r.providerName() != "" {
			var arn string
			existing.id, arn = e.deploy(r, existing.outputs)
			existing.outputs = existing.outputs.Set("id", property.New(existing.id)).Set("arn", property.New(arn))
		}
		if r.NoID {
			existing.outputs = existing.outputs.Delete("id")
		}
		if !r.Outputs.IsZero() {
			existing.outputs = overlay(existing.outputs, propstest.FromNode(&r.Outputs).AsMap())
		}
		if e.old[r.name] = existing; i < len(before) {
			e.state = append(e.state, existing)
		}
	}
	declared := slices.Concat(slices.DeleteFunc(before, func(r resource) bool { return r.PendingDelete }), s.change)
	for _, r := range declared {
		e.program[r.name] = r
	}
	for _, r := range declared {
		e.register(r.name)
	}
	return e
}

// resolve fills in a resource's references, and records them as dependencies.
func (e *engine) resolve(r resource, output func(name string) (*step, property.Value)) *step {
	s := &step{resource: r, propertyDependencies: map[pulumi.PropertyKey][]pulumi.URN{}}
	for _, name := range r.DependsOn {
		source, _ := output(name)
		s.dependencies = append(s.dependencies, source.urn())
	}
	fields := map[string]property.Value{}
	for key, value := range r.inputs.AllStable {
		fields[key] = propstest.Rewrite(value, func(v property.Value) (property.Value, bool) {
			if !v.IsString() {
				return v, false
			}
			if name, pasted := strings.CutPrefix(v.AsString(), "="); pasted {
				return property.WithGoValue(v, e.old[name].id), true
			}
			name, refers := strings.CutPrefix(v.AsString(), "$")
			if !refers {
				return v, true
			}
			source, id := output(name)
			s.dependencies = append(s.dependencies, source.urn())
			s.propertyDependencies[pulumi.PropertyKey(key)] = append(s.propertyDependencies[pulumi.PropertyKey(key)], source.urn())
			return id.WithSecret(v.Secret()), true
		})
	}
	s.checked = property.NewMap(fields)
	return s
}

var autoNamed = []string{"SecurityGroup", "TargetGroup", "SubnetGroup", "ParameterGroup", "ClusterParameterGroup", "Service", "Function", "LoadBalancer"}

// check adds what a bridged provider does: a generated name, and the list of what it generated.
func check(r resource, inputs property.Map, name string) property.Map {
	if r.providerName() == "" || r.Unconfigured {
		return inputs
	}
	defaults := []property.Value{}
	if slices.Contains(autoNamed, r.kind()) && inputs.Get("name").IsNull() && inputs.Get("namePrefix").IsNull() {
		inputs, defaults = inputs.Set("name", property.New(name)), append(defaults, property.New("name"))
	}
	return inputs.Set("__defaults", property.New(defaults))
}

func (e *engine) register(name string) *step {
	r, old := e.program[name], e.old[cmp.Or(e.program[name].Alias, name)]
	switch {
	case e.registered[name] != nil:
		return e.registered[name]
	case r.External || r.Removed && !r.Untargeted:
		// The engine shows a pack neither a read nor a delete.
		return old
	}
	if r.providerName() != "" {
		e.register(r.providerName())
	}
	s := e.resolve(r, func(name string) (*step, property.Value) {
		source := e.register(name)
		if source.id == "" {
			return source, property.New(property.Computed)
		}
		return source, property.New(source.id)
	})
	e.plan(s, old)
	e.registered[name], e.steps = s, append(e.steps, s)
	return s
}

// plan gives a step its checked inputs and the outputs that a preview, or else the update, ends with.
func (e *engine) plan(s, old *step) {
	name := s.name + "-4d5e6f7"
	if old != nil {
		for _, key := range s.IgnoreChanges {
			s.checked = overlay(s.checked, property.NewMap(map[string]property.Value{key: old.checked.Get(key)}))
		}
		if defaults := old.checked.Get("__defaults"); defaults.IsArray() && defaults.AsArray().Len() > 0 {
			name = old.checked.Get("name").AsString()
		}
	}
	declared := s.checked
	s.checked = check(s.resource, declared, name)
	switch {
	case s.providerName() == "":
		s.outputs = s.checked
	case s.Unconfigured:
	case s.Untargeted:
		s.id, s.checked, s.outputs = old.id, old.checked, old.outputs
	case s.Import != "":
		s.id, s.outputs = e.old[s.Import].id, e.old[s.Import].outputs
	case old != nil && !s.Replaced:
		s.id, s.outputs = old.id, overlay(s.checked, old.outputs)
		if !s.checked.Equals(old.checked) {
			s.outputs = overlay(old.outputs, s.checked)
		}
	case e.mode == updating:
		s.id = "new-" + s.name
		s.outputs = s.checked.Set("id", property.New(s.id))
	default:
		s.outputs = check(s.resource, declared, s.name+"-4d5e6f7").Set("id", property.New(property.Computed))
		if s.EmptyID {
			s.outputs = s.outputs.Set("id", property.New(""))
		}
	}
	if s.NoID {
		s.outputs = s.outputs.Delete("id")
	}
}

func (e *engine) urnOf(name string) pulumi.URN {
	if name == "" {
		return ""
	}
	if r, declared := e.program[name]; declared {
		return r.urn()
	}
	return e.old[name].urn()
}

func (e *engine) parentOf(r resource) pulumi.URN {
	if r.typ == stackType || r.name == defaultProvider {
		return ""
	}
	return e.urnOf(cmp.Or(r.Parent, rootName))
}

// request is what Remediate and Analyze get with the checked inputs, and AnalyzeStack with the outputs.
func (e *engine) request(s *step, properties property.Map) plugin.AnalyzerResource {
	request := plugin.AnalyzerResource{
		URN: s.urn(), Type: s.typ, Name: s.name, Properties: properties,
		Options: plugin.AnalyzerResourceOptions{Protect: s.Protect, IgnoreChanges: s.IgnoreChanges, DeleteBeforeReplace: s.DeleteBeforeReplace, Parent: e.parentOf(s.resource)},
	}
	if s.Alias != "" {
		request.Options.Aliases = []pulumi.Alias{{URN: e.old[s.Alias].urn()}}
	}
	if p := e.registered[s.providerName()]; p != nil {
		request.Provider = &plugin.AnalyzerProviderResource{URN: p.urn(), Type: p.typ, Name: p.name, Properties: p.checked}
	}
	return request
}

func (e *engine) survivors() (resources []plugin.AnalyzerStackResource) {
	steps := slices.Clone(e.steps)
	for _, old := range e.state {
		// A refresh records each resource that it finds, and no later delete takes that back.
		if current := e.registered[old.name]; e.refresh && !old.Vanished && (current == nil || current.urn() != old.urn()) {
			steps = slices.Insert(steps, 0, old)
		}
	}
	// The engine ranges over a map here, so the order means nothing.
	for _, s := range slices.Backward(steps) {
		resources = append(resources, plugin.AnalyzerStackResource{
			AnalyzerResource: e.request(s, s.outputs), Parent: e.parentOf(s.resource),
			Dependencies: s.dependencies, PropertyDependencies: s.propertyDependencies,
		})
	}
	return resources
}
