package model

import "slices"

// rejectionIndex finds the declarations of `update-rejected` by type token.
type rejectionIndex struct {
	// EditRules and Limits list the declarations in the order of docs/rejected.md.
	EditRules []*EditRule
	Limits    []*Limit

	rulesByToken  map[string][]*EditRule
	limitsByToken map[string][]UsedLimit
}

// UsedLimit is a limit together with the way in which one type counts toward it.
type UsedLimit struct {
	*Limit
	Contributor
}

func newRejectionIndex(rules []*EditRule, limits []*Limit) rejectionIndex {
	x := rejectionIndex{rules, limits, map[string][]*EditRule{}, map[string][]UsedLimit{}}
	for _, rule := range rules {
		for _, token := range rule.Tokens {
			x.rulesByToken[token] = append(x.rulesByToken[token], rule)
		}
	}
	for _, limit := range limits {
		for _, contributor := range limit.Contributors {
			for _, token := range contributor.Tokens {
				x.limitsByToken[token] = append(x.limitsByToken[token], UsedLimit{limit, contributor})
			}
		}
	}
	return x
}

func (x rejectionIndex) without(nouns []string) rejectionIndex {
	return newRejectionIndex(
		slices.DeleteFunc(slices.Clone(x.EditRules), func(rule *EditRule) bool { return slices.Contains(nouns, rule.Noun) }),
		slices.DeleteFunc(slices.Clone(x.Limits), func(limit *Limit) bool { return slices.Contains(nouns, limit.Noun) }),
	)
}

// WithRejections returns the catalog with the edits that AWS refuses and the limits that it enforces.
func (c *Catalog) WithRejections(rules []*EditRule, limits []*Limit) *Catalog {
	extended := *c
	extended.rejectionIndex = newRejectionIndex(rules, limits)
	return &extended
}

// EditRulesOf returns the rules for the edits of a type.
func (x rejectionIndex) EditRulesOf(token string) []*EditRule { return x.rulesByToken[token] }

// LimitsOf returns the limits that a type counts toward.
func (x rejectionIndex) LimitsOf(token string) []UsedLimit { return x.limitsByToken[token] }
