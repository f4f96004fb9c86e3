package kinds

import (
	"slices"

	"replaceguard/internal/model"
)

// Covers reports whether a type is of a kind.
func Covers(token string) bool { return Catalog().Type(token).Delete != nil }

// HasName reports whether the pack needs to know which of a type's inputs the provider has filled in,
// to tell a generated name from one that the program chose.
func HasName(token string) bool {
	return Catalog().Traits(token) != nil || Catalog().UniqueKey(token) != nil
}

// MayHang reports whether a refused delete of the type keeps the update waiting. AWS refuses a full bucket or a protected
// table at once, so a slow delete of one of those is just a large one.
func MayHang(token string) bool {
	deletion := Catalog().Type(token).Delete
	return deletion != nil && (deletion.Retry > 0 || deletion.Kind.Refusal == model.InUse)
}

// Nouns returns the values that the setting `skipKinds` takes.
func Nouns() (nouns []string) {
	add := func(noun string) {
		if !slices.Contains(nouns, noun) {
			nouns = append(nouns, noun)
		}
	}
	for _, kind := range Catalog().Kinds() {
		add(kind.Noun)
	}
	for _, key := range Catalog().UniqueKeys {
		add(key.Noun)
	}
	for _, store := range Catalog().DataStores {
		add(store.Noun)
	}
	for _, rule := range Catalog().EditRules {
		add(rule.Noun)
	}
	for _, limit := range Catalog().Limits {
		add(limit.Noun)
	}
	return nouns
}

// TokensWithTraits lists the types for which the pack knows some of the inputs that force a replacement.
func TokensWithTraits() (tokens []string) {
	for _, t := range types() {
		if t.Traits != nil {
			tokens = append(tokens, t.Tokens...)
		}
	}
	return tokens
}
