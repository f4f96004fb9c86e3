package model

import (
	"maps"
	"slices"

	"replaceguard/awsdeps"
	"replaceguard/internal/props"
	"replaceguard/plan"
)

// Catalog has all the declarations of package kinds. Packages such as survey and fate learn about types only from it.
type Catalog struct {
	// KindTypes lists the types whose deletes the pack checks, in the order of docs/kinds.md.
	KindTypes []*Type
	// UniqueKeys lists the keys in the order of docs/unique-keys.md.
	UniqueKeys      []*UniqueKey
	HolderBehaviors map[awsdeps.HolderType]HolderBehavior
	dataIndex
	rejectionIndex

	keysByToken map[string][]*UniqueKey
	byToken     map[string]*Type
	undeclared  func(token string) *Type
}

// NewCatalog indexes the declarations, and fills in each kind's UniqueKeys. The function undeclared says what to assume
// about a type that is not among them.
func NewCatalog(
	types []*Type, keys []*UniqueKey, stores []*DataStore, behaviors map[awsdeps.HolderType]HolderBehavior,
	undeclared func(token string) *Type,
) *Catalog {
	c := &Catalog{HolderBehaviors: behaviors, byToken: map[string]*Type{}, undeclared: undeclared}
	c.index(keys)
	c.dataIndex = newDataIndex(stores)
	for _, t := range types {
		for _, token := range t.Tokens {
			c.byToken[token] = t
		}
		if t.Delete == nil {
			continue
		}
		c.KindTypes = append(c.KindTypes, t)
		t.Delete.Kind.UniqueKeys = slices.DeleteFunc(slices.Clone(c.keysByToken[t.Tokens[0]]), isList)
		// Pulumi generates the name of a resource of any kind if the program gives none.
		for i, property := range t.Traits.Replacing {
			if property.Name == t.Delete.NameProperty {
				t.Traits.Replacing[i].Default = props.Generated
			}
		}
	}
	return c
}

func (c *Catalog) index(keys []*UniqueKey) {
	c.UniqueKeys = keys
	c.keysByToken = map[string][]*UniqueKey{}
	for _, key := range keys {
		for _, token := range key.Tokens {
			c.keysByToken[token] = append(c.keysByToken[token], key)
		}
	}
}

// UniqueKeysOf returns every key that a type has. A listener has its port, and also the target groups that it forwards
// to.
func (c *Catalog) UniqueKeysOf(token string) []*UniqueKey { return c.keysByToken[token] }

// UniqueKey returns the first key of a type that says which object a resource is, such as its name. It returns nil if
// there is none.
func (c *Catalog) UniqueKey(token string) *UniqueKey {
	keys := c.keysByToken[token]
	if i := slices.IndexFunc(keys, func(key *UniqueKey) bool { return !isList(key) }); i >= 0 {
		return keys[i]
	}
	return nil
}

func isList(key *UniqueKey) bool { return key.List != nil }

// Kinds returns each kind once, even if several types are of that kind.
func (c *Catalog) Kinds() (kinds []*Kind) {
	for _, t := range c.KindTypes {
		if !slices.Contains(kinds, t.Delete.Kind) {
			kinds = append(kinds, t.Delete.Kind)
		}
	}
	return kinds
}

// Without applies the setting `skipKinds`. It returns a catalog that lacks the kinds, unique keys, data stores,
// edit rules and limits with these nouns. A resource of such a kind can still be a holder.
func (c *Catalog) Without(nouns []string) *Catalog {
	if len(nouns) == 0 {
		return c
	}
	rest := &Catalog{HolderBehaviors: c.HolderBehaviors, byToken: maps.Clone(c.byToken), undeclared: c.undeclared}
	isSkipped := func(key *UniqueKey) bool { return slices.Contains(nouns, key.Noun) }
	rest.index(slices.DeleteFunc(slices.Clone(c.UniqueKeys), isSkipped))
	rest.dataIndex, rest.rejectionIndex = c.dataIndex.without(nouns), c.rejectionIndex.without(nouns)
	for _, t := range c.KindTypes {
		if !slices.Contains(nouns, t.Delete.Kind.Noun) {
			rest.KindTypes = append(rest.KindTypes, t)
			continue
		}
		holderOnly := *t
		holderOnly.Noun = t.Delete.Kind.Noun
		holderOnly.Delete = nil
		for _, token := range t.Tokens {
			rest.byToken[token] = &holderOnly
		}
	}
	return rest
}

// Type returns the declaration of a type, or what is assumed about an undeclared type. It never returns nil.
func (c *Catalog) Type(token string) *Type {
	if t := c.byToken[token]; t != nil {
		return t
	}
	return c.undeclared(token)
}

// Traits implements plan.Catalog. It returns nil if the type declares no traits.
func (c *Catalog) Traits(token string) *plan.Traits {
	if t := c.byToken[token]; t != nil {
		return t.Traits
	}
	return nil
}
