package kindexamples

import (
	"cmp"
	"slices"
	"strings"

	"replaceguard/internal/props"
	"replaceguard/tests/fakeaws"
)

// Type is a Pulumi resource type, with what its provider does to the fake AWS.
type Type struct {
	// Token is the type's token in pulumi-aws. It starts with "outside:" for what no program can declare.
	Token string
	// Create adds the resource and returns its id. It returns "" when nothing ever refers to the resource by id.
	Create func(w *fakeaws.World, r Resource) string
	// IDIsName is set when Create returns an ARN, and the resource's id is the name at the end of that ARN.
	IDIsName bool
	// CreateWithARN replaces Create for a type whose id is no part of its ARN, or not the last part.
	CreateWithARN func(w *fakeaws.World, r Resource) (id, arn string)
}

// Types returns each type that an example declares, once.
func Types() []*Type {
	var types []*Type
	for _, example := range All() {
		for _, declaration := range []*Declaration{&example.Resource, &example.Holder, example.Support} {
			if declaration != nil && !slices.Contains(types, declaration.Type) {
				types = append(types, declaration.Type)
			}
		}
	}
	return types
}

// Deploy creates the resource. The ARN is empty unless the type's function returned one.
func (t *Type) Deploy(w *fakeaws.World, r Resource) (id, arn string) {
	if t.CreateWithARN != nil {
		return t.CreateWithARN(w, r)
	}
	created := t.Create(w, r)
	switch {
	case !strings.HasPrefix(created, "arn:"):
		return created, ""
	case t.IDIsName:
		return created[strings.LastIndex(created, ":")+1:], created
	}
	return created, created
}

// Resource is what a provider is asked to create.
type Resource struct {
	// Name is the resource's name in the program.
	Name   string
	Inputs props.Value
	// Serial, if set, is 17 hex digits that no other resource of the test has, for use in an EC2 id.
	Serial string
}

// Text returns the input of that name, or "".
func (r Resource) Text(input string) string { return r.Inputs.Get(input).Text() }

// SecurityGroups returns the ids of security groups, wherever they are among the inputs.
func (r Resource) SecurityGroups() []string { return r.textsWith("sg-") }

// Subnets returns the ids of subnets, wherever they are among the inputs.
func (r Resource) Subnets() []string { return r.textsWith("subnet-") }

// TargetGroups returns the ARNs of target groups, wherever they are among the inputs.
func (r Resource) TargetGroups() []string { return r.textsWith(":targetgroup/") }

// Certificates returns the ARNs of certificates, wherever they are among the inputs.
func (r Resource) Certificates() []string { return r.textsWith(":certificate/") }

func (r Resource) textsWith(part string) []string {
	return slices.DeleteFunc(r.Inputs.Texts(), func(text string) bool { return !strings.Contains(text, part) })
}

// awsName is the `name` input, or the name in the program if that input is left out.
func (r Resource) awsName() string { return cmp.Or(r.Text("name"), r.Name) }

// addName adds a resource of which the fake AWS keeps only the name, and returns that name as its id.
func addName(names *[]string, name string) string {
	*names = append(*names, name)
	return name
}

func lastSegment(arn string) string { return arn[strings.LastIndex(arn, "/")+1:] }
