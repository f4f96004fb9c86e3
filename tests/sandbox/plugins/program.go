package main

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"regexp"
	"slices"
	"strings"

	pulumirpc "github.com/pulumi/pulumi/sdk/v3/proto/go"
	"google.golang.org/protobuf/types/known/structpb"
	"gopkg.in/yaml.v3"
)

// program is the `resources` of a Pulumi YAML file. Its only expression is a whole string "${resource.output}".
type program map[string]*resource

type resource struct {
	Type       string
	Properties map[string]value
	Options    struct {
		IgnoreChanges []string `yaml:"ignoreChanges"`
	}

	done       chan struct{}
	registered *pulumirpc.RegisterResourceResponse
}

type value struct{ wire *structpb.Value }

func (v *value) UnmarshalYAML(node *yaml.Node) (err error) {
	var plain any
	if err = node.Decode(&plain); err == nil {
		v.wire, err = structpb.NewValue(plain)
	}
	return err
}

var (
	reference = regexp.MustCompile(`^\$\{([\w-]+)\.(\w+)\}$`)
	shortType = regexp.MustCompile(`^(\w+:\w+):(\w)(\w*)$`)
)

func loadProgram(path string) (program, error) {
	text, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	// Decoding node by node skips yaml's search for repeated keys, which is quadratic.
	var file struct{ Resources yaml.Node }
	if err := yaml.Unmarshal(text, &file); err != nil {
		return nil, err
	}
	resources := program{}
	for entry := range slices.Chunk(file.Resources.Content, 2) {
		r := &resource{done: make(chan struct{})}
		if err := entry[1].Decode(r); err != nil {
			return nil, err
		}
		if parts := shortType.FindStringSubmatch(r.Type); parts != nil {
			r.Type = parts[1] + "/" + strings.ToLower(parts[2]) + parts[3] + ":" + parts[2] + parts[3]
		}
		resources[entry[0].Value] = r
	}
	return resources, nil
}

func (p program) request(ctx context.Context, name string) (*pulumirpc.RegisterResourceRequest, error) {
	request := &pulumirpc.RegisterResourceRequest{
		Type:                  p[name].Type,
		Name:                  name,
		Custom:                true,
		Version:               providerVersion,
		IgnoreChanges:         p[name].Options.IgnoreChanges,
		Object:                &structpb.Struct{Fields: fields{}},
		SupportsPartialValues: true,
		PropertyDependencies:  map[string]*pulumirpc.RegisterResourceRequest_PropertyDependencies{},
	}
	for key, property := range p[name].Properties {
		var urns []string
		for _, text := range stringsIn(property.wire) {
			parts := reference.FindStringSubmatch(text.GetStringValue())
			if parts == nil {
				continue
			}
			source, err := p.await(ctx, parts[1])
			if err != nil {
				return nil, err
			}
			text.Kind = cmp.Or(source.GetObject().GetFields()[parts[2]], structpb.NewStringValue(unknown)).GetKind()
			urns = append(urns, source.GetUrn())
		}
		request.Object.Fields[key] = property.wire
		request.PropertyDependencies[key] = &pulumirpc.RegisterResourceRequest_PropertyDependencies{Urns: urns}
		request.Dependencies = append(request.Dependencies, urns...)
	}
	return request, nil
}

func (p program) await(ctx context.Context, name string) (*pulumirpc.RegisterResourceResponse, error) {
	if p[name] == nil {
		return nil, fmt.Errorf("the program has no resource %q", name)
	}
	select {
	case <-p[name].done:
		return p[name].registered, nil
	case <-ctx.Done():
		return nil, ctx.Err()
	}
}

func stringsIn(v *structpb.Value) (texts []*structpb.Value) {
	if v.GetStringValue() != "" {
		return []*structpb.Value{v}
	}
	for _, item := range v.GetListValue().GetValues() {
		texts = append(texts, stringsIn(item)...)
	}
	for _, field := range v.GetStructValue().GetFields() {
		texts = append(texts, stringsIn(field)...)
	}
	return texts
}
