package model

import (
	"maps"
	"slices"

	"replaceguard/awsdeps"
	"replaceguard/internal/props"
	"replaceguard/plan"
)

// Catalog is every declaration. The generic packages are handed one, and know no type by themselves.
type Catalog struct {
	// Bound lists the types that are of a kind.
	Bound []*Type
	// Identities lists the rows in the order of the reference.
	Identities []*Identity
	Sorts      map[awsdeps.HolderType]Sort

	identities map[string]*Identity
	byToken    map[string]*Type
	undeclared func(token string) *Type
}

// NewCatalog indexes the types. undeclared says what to assume of any other.
func NewCatalog(types []*Type, identities []*Identity, sorts map[awsdeps.HolderType]Sort, undeclared func(token string) *Type) *Catalog {
	c := &Catalog{Sorts: sorts, byToken: map[string]*Type{}, undeclared: undeclared}
	c.index(identities)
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

func (c *Catalog) index(identities []*Identity) {
	c.Identities, c.identities = identities, map[string]*Identity{}
	for _, identity := range identities {
		for _, token := range identity.Tokens {
			c.identities[token] = identity
		}
	}
}

// Identity returns nil for a type that has no row.
func (c *Catalog) Identity(token string) *Identity { return c.identities[token] }

// Kinds returns each kind once, however many types are bound to it.
func (c *Catalog) Kinds() (kinds []*Kind) {
	for _, t := range c.Bound {
		if !slices.Contains(kinds, t.Binding.Kind) {
			kinds = append(kinds, t.Binding.Kind)
		}
	}
	return kinds
}

// Without returns a catalog in which the kinds with these nouns are only holders, and the rows with them are gone.
func (c *Catalog) Without(nouns []string) *Catalog {
	if len(nouns) == 0 {
		return c
	}
	rest := &Catalog{Sorts: c.Sorts, byToken: maps.Clone(c.byToken), undeclared: c.undeclared}
	rest.index(slices.DeleteFunc(slices.Clone(c.Identities), func(i *Identity) bool { return slices.Contains(nouns, i.Noun) }))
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
