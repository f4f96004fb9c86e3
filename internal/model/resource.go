package model

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"replaceguard/internal/awsterms"
	"replaceguard/internal/props"
	"replaceguard/plan"
)

// Resource is a resource's change in the plan, together with the declaration of its type. The zero value means no
// resource.
type Resource struct {
	*plan.Change
	Decl *Type
}

// Exists is false for the zero value.
func (r Resource) Exists() bool { return r.Change != nil }

// Kind returns the resource's kind, or nil if the pack does not check deletes of its type.
func (r Resource) Kind() *Kind {
	if r.Decl.Delete == nil {
		return nil
	}
	return r.Decl.Delete.Kind
}

// ReferenceTo returns how the resource refers to a kind. If its type declares no such reference, the result is a
// Reference in which every input counts.
func (r Resource) ReferenceTo(kind *Kind) Reference {
	if i := slices.IndexFunc(r.Decl.References, func(ref Reference) bool { return ref.To == kind }); i >= 0 {
		return r.Decl.References[i]
	}
	return Reference{As: awsterms.OtherResource}
}

// MayHold reports whether the resource could be a holder of a kind. It is false only if the declaration rules that out.
func (r Resource) MayHold(kind *Kind) bool {
	return !r.Decl.NotInAWS && (!r.Decl.HoldsOnlyByReference || r.ReferenceTo(kind).Declared())
}

// StaysInAWS reports whether the old resource is certain to stay in AWS when it leaves the state.
func (r Resource) StaysInAWS() bool {
	return r.Old.Retain || r.Decl.NeverDeleted || r.ToldToSkipDelete()
}

// ToldToSkipDelete reports whether an input tells the provider to leave the old resource in place.
func (r Resource) ToldToSkipDelete() bool {
	return r.Decl.SkipDelete != "" && r.Old.Property(r.Decl.SkipDelete).True()
}

// Edited reports whether the inputs of a resource that stays in the program have changed, or may have.
func (r Resource) Edited() bool { return r.Goal != nil && !r.Inputs().Equal(r.Old.Inputs()) }

// Idle reports whether the resource runs nothing with these inputs, as an ECS service with a `desiredCount` of 0.
func (r Resource) Idle(inputs props.Value) bool {
	return slices.ContainsFunc(r.Decl.Sizes, func(size string) bool { return inputs.Get(size).Text() == "0" })
}

// NameProperty returns the input that holds the resource's name.
func (r Resource) NameProperty() string { return cmp.Or(r.Decl.Delete, &ProviderDelete{}).Name() }

// OldName returns the name in the state.
func (r Resource) OldName() props.Value { return r.Old.Property(r.NameProperty()) }

var randomSuffix = regexp.MustCompile(`^-?[0-9a-f]{7}$`)

// LooksGenerated reports whether a name has the form that Pulumi generates, such as "web-1a2b3c4" for the resource
// "web". It is for when nothing records which inputs the provider filled in.
func (r Resource) LooksGenerated(name string) bool {
	suffix, afterName := strings.CutPrefix(strings.ToLower(name), strings.ToLower(r.URN.Name()))
	return afterName && randomSuffix.MatchString(suffix)
}

// Noun returns what messages call the resource, such as "security group".
func (r Resource) Noun() string {
	if kind := r.Kind(); kind != nil {
		return kind.Noun
	}
	return cmp.Or(r.Decl.Noun, "resource")
}

// Called returns a copy that messages call by a noun, such as "EBS volume", if its type is of no kind.
func (r Resource) Called(noun string) Resource {
	declaration := *r.Decl
	declaration.Noun = noun
	return Resource{r.Change, &declaration}
}

// Quoted returns the name that the program gives a resource, in quotes.
func Quoted(change *plan.Change) string { return `"` + change.URN.Name() + `"` }

// Quoted returns the name that the program gives the resource, in quotes.
func (r Resource) Quoted() string { return Quoted(r.Change) }

// Label names the resource for a message, as in `security group "web" (sg-0123)`. It hides an id that would reveal a
// secret name.
func (r Resource) Label() string {
	if r.Old == nil || r.Old.ID == "" || r.Op == plan.Create {
		return r.Noun() + " " + r.Quoted()
	}
	id := r.Old.ID
	if name := r.OldName(); name.Secret() && !r.Decl.OpaqueID {
		id = name.Display()
	} else if r.hasIDUnlikeItsName() {
		id = name.Text()
	} else if strings.HasPrefix(id, "arn:") {
		id = nameInARN(id)
	}
	return fmt.Sprintf("%s %s (%s)", r.Noun(), r.Quoted(), id)
}

// hasIDUnlikeItsName reports a resource that people and AWS's commands know by a name which its id does not show. The
// id of an RDS instance is such as "db-M5ENQ2…", for example.
func (r Resource) hasIDUnlikeItsName() bool {
	name := strings.ToLower(r.OldName().Text())
	return r.Kind() != nil && r.Kind().KnownByName && !strings.Contains(strings.ToLower(r.Old.ID), name)
}

// nameInARN returns what follows the sort of resource in an ARN, or else its last part, as for an SNS topic.
func nameInARN(arn string) string {
	if _, name, hasSlash := strings.Cut(arn, "/"); hasSlash {
		return name
	}
	return arn[strings.LastIndex(arn, ":")+1:]
}
