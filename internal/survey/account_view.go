package survey

import (
	"cmp"
	"context"

	"replaceguard/awsdeps"
	"replaceguard/internal/model"
	"replaceguard/internal/parallel"
)

// Answer is what AWS said about one resource, together with the account that was asked. The account matters because
// "nothing uses it" means little from the wrong account, or from one that a subnet is only shared with.
type Answer struct {
	*awsdeps.Usage
	// AskedAccount is the account of the pack's credentials, or "" if that is not known.
	AskedAccount string
	// SharedBy is the account that owns the resource, if that is not AskedAccount.
	// The answer then has only the holders that belong to AskedAccount.
	SharedBy string
	// SharingErr is set when the pack could not learn its own account, and so cannot tell whether the resource is shared.
	SharingErr error
}

// IsAboutOtherAccount reports whether the answer is known to be about another account than the given one.
// What AWS found there is at most another resource with the same name.
func (a Answer) IsAboutOtherAccount(account string) bool {
	answered := cmp.Or(a.Owner, a.AskedAccount)
	return account != "" && answered != "" && answered != account
}

// Ask looks up the holders of resources of one kind. The keys of hints, and of the result, are the resources' ids.
func Ask(ctx context.Context, client *awsdeps.Client, kind *model.Kind, hints map[string]awsdeps.Hint) map[string]Answer {
	var usages map[string]*awsdeps.Usage
	var caller string
	var callerErr error
	parallel.Do(
		func() { usages = client.HoldersWithHints(ctx, kind.Lookup, hints) },
		func() {
			if kind.Shareable {
				caller, callerErr = client.Account(ctx)
			}
		},
	)
	answers := map[string]Answer{}
	for id, usage := range usages {
		answer := Answer{Usage: usage, AskedAccount: cmp.Or(caller, usage.Account, usage.Owner)}
		if usage.Owner != "" {
			answer.SharingErr = callerErr
			if answer.AskedAccount != usage.Owner {
				answer.SharedBy = usage.Owner
			}
		}
		answers[id] = answer
	}
	return answers
}
