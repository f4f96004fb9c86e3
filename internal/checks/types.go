package checks

import (
	"slices"
	"sync"

	"replaceguard/internal/kinds"
	"replaceguard/internal/model"
)

// Type is one resource type that some policy checks.
type Type struct {
	Token string
	// OlderTokens are other tokens of the same type, such as "aws:s3/bucketV2:BucketV2" for a bucket.
	OlderTokens []string
}

// Types returns every type for which Of is not empty, sorted by token. It lacks those that only `extraTypes` adds.
func Types(catalog *model.Catalog) (types []Type) {
	older, isOlder := map[string][]string{}, map[string]bool{}
	for _, tokens := range spellings(catalog) {
		for _, token := range tokens[1:] {
			if !isOlder[token] {
				isOlder[token] = true
				older[tokens[0]] = append(older[tokens[0]], token)
			}
		}
	}
	for _, token := range declaredTokens(catalog) {
		if !isOlder[token] && len(Of(catalog, token)) > 0 {
			types = append(types, Type{token, older[token]})
		}
	}
	return types
}

// spellings returns the lists of tokens that each stand for one type, with the current token first.
func spellings(catalog *model.Catalog) (lists [][]string) {
	for _, t := range catalog.KindTypes {
		lists = append(lists, t.Tokens)
	}
	for _, key := range catalog.UniqueKeys {
		// Different types can share a key that is a list, as a security group and its rules share their permissions.
		if key.List == nil {
			lists = append(lists, key.Tokens)
		}
	}
	for _, store := range catalog.DataStores {
		lists = append(lists, store.Tokens)
		for _, setting := range store.Settings {
			lists = append(lists, setting.Tokens)
		}
	}
	return lists
}

// declaredTokens returns, in order, each token that a check of the catalog is declared for.
func declaredTokens(catalog *model.Catalog) []string {
	tokens := slices.Concat(spellings(catalog)...)
	for _, key := range catalog.UniqueKeys {
		tokens = append(tokens, key.Tokens...)
	}
	for _, rule := range catalog.EditRules {
		tokens = append(tokens, rule.Tokens...)
	}
	for _, limit := range catalog.Limits {
		for _, contributor := range limit.Contributors {
			tokens = append(tokens, contributor.Tokens...)
		}
	}
	slices.Sort(tokens)
	return slices.Compact(tokens)
}

// possibleHolders returns the types whose references the checks read. It takes them from the whole catalog, because a
// type that `skipKinds` turns off can still hold a resource of another type.
var possibleHolders = sync.OnceValue(func() []string {
	return slices.Concat(declaredTokens(kinds.Catalog()), kinds.TokensWithTraits())
})
