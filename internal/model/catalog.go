package model

import (
	"maps"
	"slices"

	"replaceguard/internal/awsread"
	"replaceguard/internal/props"
	"replaceguard/plan"
)

// Catalog is every declaration. The generic packages are handed one, and know no type by themselves.
type Catalog struct {
	// Bound lists the types that are of a kind.
	Bound []*Type
	Sorts map[awsread.HolderType]Sort

	byToken    map[string]*Type
	undeclared func(token string) *Type
}

// NewCatalog indexes the types. undeclared says what to assume of any other.
func NewCatalog(types []*Type, sorts map[awsread.HolderType]Sort, undeclared func(token string) *Type) *Catalog {
	c := &Catalog{Sorts: sorts, byToken: map[string]*Type{}, undeclared: undeclared}
	for _, t := range types {
		for _, token := range t.Tokens {
			c.byToken[token] = t
		}
		if t.Binding == nil {
			continue
		}
		c.Bound = append(c.Bound, t)
		for i, property := range t.Traits.Replacing {
			if property.Name == t.Binding.NameProperty {
				t.Traits.Replacing[i].Default = props.Generated
			}
		}
	}
	return c
}

// Kinds returns each kind once, however many types are bound to it.
func (c *Catalog) Kinds() (kinds []*Kind) {
	for _, t := range c.Bound {
		if !slices.Contains(kinds, t.Binding.Kind) {
			kinds = append(kinds, t.Binding.Kind)
		}
	}
	return kinds
}

// Without returns a catalog in which the kinds with these nouns are only holders.
func (c *Catalog) Without(nouns []string) *Catalog {
	if len(nouns) == 0 {
		return c
	}
	rest := &Catalog{Sorts: c.Sorts, byToken: maps.Clone(c.byToken), undeclared: c.undeclared}
	for _, t := range c.Bound {
		if !slices.Contains(nouns, t.Binding.Kind.Noun) {
			rest.Bound = append(rest.Bound, t)
			continue
		}
		unbound := *t
		unbound.Noun, unbound.Binding = t.Binding.Kind.Noun, nil
		for _, token := range t.Tokens {
			rest.byToken[token] = &unbound
		}
	}
	return rest
}

// Type never returns nil.
func (c *Catalog) Type(token string) *Type {
	if t := c.byToken[token]; t != nil {
		return t
	}
	return c.undeclared(token)
}

// Traits is the plan.Catalog.
func (c *Catalog) Traits(token string) *plan.Traits {
	if t := c.byToken[token]; t != nil {
		return t.Traits
	}
	return nil
}

// Stack is a plan with the declarations of its types.
type Stack struct {
	*plan.Plan
	Catalog *Catalog
	// Unpreviewed says whether a running update has had no preview under the same command.
	Unpreviewed plan.Answer
}

// Of returns the zero Resource for nil.
func (s Stack) Of(change *plan.Change) Resource {
	if change == nil {
		return Resource{}
	}
	return Resource{change, s.Catalog.Type(change.Type)}
}

// LeavesInPlace reports whether the old resource leaves the state without being deleted.
func (s Stack) LeavesInPlace(r Resource) bool { return s.SkipsDelete(r.Change) || r.Outlives() }

// MayBeImport reports a create that a running update cannot tell from an import.
func (s Stack) MayBeImport(r Resource) bool {
	return s.Mode == plan.Updating && (r.Op != plan.Replace || r.Order != plan.DeleteLast)
}
