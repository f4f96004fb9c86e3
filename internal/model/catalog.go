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
	// KindTypes lists the types that are of a kind.
	KindTypes []*Type
	// UniqueKeys lists the keys in the order of the reference.
	UniqueKeys      []*UniqueKey
	HolderBehaviors map[awsdeps.HolderType]HolderBehavior

	keysByToken map[string][]*UniqueKey
	byToken     map[string]*Type
	undeclared  func(token string) *Type
}

// NewCatalog indexes the types. undeclared says what to assume of any other.
func NewCatalog(types []*Type, keys []*UniqueKey, sorts map[awsdeps.HolderType]HolderBehavior, undeclared func(token string) *Type) *Catalog {
	c := &Catalog{HolderBehaviors: sorts, byToken: map[string]*Type{}, undeclared: undeclared}
	c.index(keys)
	for _, t := range types {
		for _, token := range t.Tokens {
			c.byToken[token] = t
		}
		if t.Delete == nil {
			continue
		}
		c.KindTypes = append(c.KindTypes, t)
		t.Delete.Kind.UniqueKeys = slices.DeleteFunc(slices.Clone(c.keysByToken[t.Tokens[0]]), isList)
		for i, property := range t.Traits.Replacing {
			if property.Name == t.Delete.NameProperty {
				t.Traits.Replacing[i].Default = props.Generated
			}
		}
	}
	return c
}

func (c *Catalog) index(keys []*UniqueKey) {
	c.UniqueKeys, c.keysByToken = keys, map[string][]*UniqueKey{}
	for _, key := range keys {
		for _, token := range key.Tokens {
			c.keysByToken[token] = append(c.keysByToken[token], key)
		}
	}
}

// UniqueKeysOf returns every key that a type has. A listener has its port, and also the target groups that it forwards to.
func (c *Catalog) UniqueKeysOf(token string) []*UniqueKey { return c.keysByToken[token] }

// UniqueKey returns the first key of a type that says which object a resource is, such as its name. It returns nil if there is none.
func (c *Catalog) UniqueKey(token string) *UniqueKey {
	keys := c.keysByToken[token]
	if i := slices.IndexFunc(keys, func(key *UniqueKey) bool { return !isList(key) }); i >= 0 {
		return keys[i]
	}
	return nil
}

func isList(key *UniqueKey) bool { return key.List != nil }

// Kinds returns each kind once, however many types are bound to it.
func (c *Catalog) Kinds() (kinds []*Kind) {
	for _, t := range c.KindTypes {
		if !slices.Contains(kinds, t.Delete.Kind) {
			kinds = append(kinds, t.Delete.Kind)
		}
	}
	return kinds
}

// Without returns a catalog in which the kinds with these nouns are only holders, and the rows with them are gone.
func (c *Catalog) Without(nouns []string) *Catalog {
	if len(nouns) == 0 {
		return c
	}
	rest := &Catalog{HolderBehaviors: c.HolderBehaviors, byToken: maps.Clone(c.byToken), undeclared: c.undeclared}
	rest.index(slices.DeleteFunc(slices.Clone(c.UniqueKeys), func(i *UniqueKey) bool { return slices.Contains(nouns, i.Noun) }))
	for _, t := range c.KindTypes {
		if !slices.Contains(nouns, t.Delete.Kind.Noun) {
			rest.KindTypes = append(rest.KindTypes, t)
			continue
		}
		unbound := *t
		unbound.Noun, unbound.Delete = t.Delete.Kind.Noun, nil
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
