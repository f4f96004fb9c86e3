package survey

import (
	"cmp"
	"context"

	"replaceguard/awsdeps"
	"replaceguard/internal/model"
	"replaceguard/internal/parallel"
)

// Answer is a usage, and who gave it.
type Answer struct {
	*awsdeps.Usage
	// AskedAccount is the account that answered, as far as that is known.
	AskedAccount string
	// SharedBy is the account that owns the resource, if that is not the one that answered, which then sees only its own holders.
	SharedBy string
	// SharingErr says why it is not known whether the resource is shared.
	SharingErr error
}

// IsAboutOtherAccount reports whether the answer is about another account than the resource's, and so about nothing or a namesake.
func (a Answer) IsAboutOtherAccount(account string) bool {
	found := cmp.Or(a.Owner, a.AskedAccount)
	return account != "" && found != "" && found != account
}

// Ask looks up the holders of some resources of a kind.
func Ask(ctx context.Context, client *awsdeps.Client, kind *model.Kind, hints map[string]awsdeps.Hint) map[string]Answer {
	var usages map[string]*awsdeps.Usage
	var caller string
	var callerErr error
	parallel.Do(func() { usages = client.HoldersWithHints(ctx, kind.Lookup, hints) }, func() {
		if kind.Shareable {
			caller, callerErr = client.Account(ctx)
		}
	})
	answers := map[string]Answer{}
	for id, usage := range usages {
		answer := Answer{Usage: usage, AskedAccount: cmp.Or(caller, usage.Account, usage.Owner)}
		if usage.Owner != "" {
			if answer.SharingErr = callerErr; answer.AskedAccount != usage.Owner {
				answer.SharedBy = usage.Owner
			}
		}
		answers[id] = answer
	}
	return answers
}
