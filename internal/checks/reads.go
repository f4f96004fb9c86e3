package checks

import (
	"cmp"
	"slices"

	"replaceguard/awsdeps"
	"replaceguard/internal/awsterms"
	"replaceguard/internal/model"
)

// Question is something that policies ask AWS about one sort of resource. To say whether a bucket can be deleted, for
// example, delete-blocked asks what is in it.
type Question struct {
	// Policies use the answer. The first is the one that relies on it most.
	Policies []string
	// Noun is the sort of resource, as the setting `skipKinds` takes it.
	Noun string
	// Tokens are the types whose changes raise the question.
	Tokens []string
	// Actions are the IAM actions that are needed to answer it.
	Actions []string
}

// Questions returns all that the policies can ask AWS. It leaves out who manages a holder, since no verdict depends on that.
func Questions(catalog *model.Catalog) (questions []Question) {
	actionsOf := map[awsterms.Read][]string{}
	for _, use := range awsdeps.ActionUses() {
		for _, read := range use.Reads {
			actionsOf[read] = append(actionsOf[read], use.Action)
		}
	}
	add := func(purpose awsterms.Purpose, name, noun string, tokens []string, policies ...string) {
		if name != "" {
			questions = append(questions, Question{policies, noun, tokens, actionsOf[awsterms.Read{Purpose: purpose, Name: name}]})
		}
	}
	for _, t := range catalog.KindTypes {
		noun := t.Delete.Kind.Noun
		add(awsterms.Holders, noun, noun, t.Tokens,
			"delete-blocked", "delete-before-replace", "pending-delete", "slow-delete", "dangling-reference")
	}
	for _, key := range catalog.UniqueKeys {
		add(awsterms.TakenKeys, key.Probe, key.Noun, key.Tokens, "name-collision", "silent-delete")
	}
	for _, store := range catalog.DataStores {
		add(awsterms.Contents, store.Inventory, store.Noun, store.Tokens, "data-loss")
	}
	for _, rule := range catalog.EditRules {
		add(awsterms.Setup, rule.Description, rule.Noun, rule.Tokens, "update-rejected")
	}
	for _, limit := range catalog.Limits {
		tokens := slices.Clone(limit.ParentTokens)
		for _, contributor := range limit.Contributors {
			tokens = append(tokens, contributor.Tokens...)
		}
		add(awsterms.Items, limit.Listing, limit.Noun, tokens, "update-rejected")
		add(awsterms.Items, limit.Sizes, limit.Noun, tokens, "update-rejected")
		add(awsterms.QuotaValue, cmp.Or(limit.Quota, &awsterms.Quota{}).Service, limit.Noun, tokens, "update-rejected")
	}
	return questions
}

// IsAbout reports whether a change to a resource of this type can raise the question.
func (q Question) IsAbout(token string) bool { return slices.Contains(q.Tokens, token) }
