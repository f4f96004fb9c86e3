package survey

import (
	"context"
	"errors"
	"fmt"

	"github.com/aws/aws-sdk-go-v2/aws/arn"

	"replaceguard/awsdeps"
	"replaceguard/internal/model"
	"replaceguard/internal/parallel"
	"replaceguard/plan"
)

// providerAccounts returns the account that the state shows for each of some providers, where it shows one.
func (r *Run) providerAccounts(providers []plan.URN) map[plan.URN]string {
	accounts := map[plan.URN]string{}
	for _, provider := range providers {
		accounts[provider] = ""
	}
	untold := len(accounts)
	for _, change := range r.Changes {
		// The resources of the state come first.
		if untold == 0 || change.Old == nil {
			break
		}
		if change.Goal == nil || !change.Owned() {
			continue
		}
		provider := change.Goal.Provider.URN
		// A replacement can move to another account, and an `arn` that is an input is another resource's.
		staysPut := change.Op == plan.Keep || change.Old.ProviderURN() == provider
		if account, wanted := accounts[provider]; wanted && account == "" && staysPut && change.Old.Inputs().Get("arn").Absent() {
			parsed, _ := arn.Parse(change.Old.Outputs().Get("arn").Text())
			if accounts[provider] = parsed.AccountID; parsed.AccountID != "" {
				untold--
			}
		}
	}
	return accounts
}

func (r *Run) findOccupants(ctx context.Context, batch Batch[claimant], accounts map[plan.URN]string) {
	kind, err := batch.Items[0].Kind(), batch.Err
	var listed []awsdeps.Occupant
	place := model.Location{Region: batch.Items[0].access.settings.Region}
	if err == nil {
		var scopes []string
		needsAccount := kind.KnownByName
		for _, c := range batch.Items {
			scopes, needsAccount = append(scopes, c.Scope), needsAccount || accounts[c.Goal.Provider.URN] != ""
		}
		place.Region = batch.Client.Region
		parallel.Do(func() { listed, err = kind.Claim.Census(ctx, batch.Client, scopes) }, func() {
			if needsAccount {
				// Without an answer the provider's own settings are all there is to go by.
				place.Account, _ = batch.Client.Account(ctx)
			}
		})
	}
	inAWS := newOccupancy(listed)
	for c := range model.InTime(r.Deadline, batch.Items) {
		occupants, home, failure := inAWS, place, err
		if expected := accounts[c.Goal.Provider.URN]; !place.MayEqual(model.Location{Account: expected}) {
			home.Account, failure = expected, errors.New(otherAccount(place.Account, expected))
		}
		if c.Confirmed = failure == nil; !c.Confirmed {
			r.omitClaim(c, failure.Error())
			occupants = r.index().occupantsInState(kind, home)
		}
		r.match(c, occupants, home)
	}
}

// occupancy has the occupants of each scope that has any.
type occupancy map[string]*model.ClaimTable[awsdeps.Occupant]

func newOccupancy(occupants []awsdeps.Occupant) occupancy {
	byScope := occupancy{}
	for _, occupant := range occupants {
		if byScope[occupant.Scope] == nil {
			byScope[occupant.Scope] = model.NewClaimTable[awsdeps.Occupant]()
		}
		byScope[occupant.Scope].Add(occupant.Claim, occupant)
	}
	return byScope
}

func (r *Run) match(c claimant, occupants occupancy, place model.Location) {
	neighbours := occupants[c.Scope]
	if neighbours == nil {
		return
	}
	for _, occupant := range neighbours.Near(c.Claimant) {
		if c.Clashing(occupant.Claim).Absent() {
			continue
		}
		var owner model.Resource
		for _, candidate := range r.index().controllers.Find(c.Kind().Ref(place, occupant.ID)) {
			if candidate.Kind() == c.Kind() && candidate.Owned() && owner != c.Resource {
				owner = candidate
			}
		}
		c.Occupants = append(c.Occupants, model.Occupant{Occupant: occupant, Owner: owner})
	}
	if c.unknown != "" && c.Confirmed {
		r.omitClaim(c, fmt.Sprintf("its `%s` is unknown until the update", c.unknown))
	}
}

func (r *Run) omitClaim(c claimant, cause string) {
	r.AddUnchecked(model.Unchecked{Of: c.Resource, What: "collisions of", Cause: cause, NeverBlocks: r.MayBeImport(c.Resource)})
}

type territory struct {
	kind  *model.Kind
	place model.Location
}

func (x *index) occupantsInState(kind *model.Kind, place model.Location) occupancy {
	x.mu.Lock()
	defer x.mu.Unlock()
	if known := x.occupants[territory{kind, place}]; known != nil {
		return known
	}
	var occupants []awsdeps.Occupant
	for _, change := range x.Changes {
		resource := x.Of(change)
		if resource.Kind() != kind || !change.Owned() || !kind.Within(place).MayEqual(x.locationOf(resource)) {
			continue
		}
		for _, property := range resource.Decl.Delete.Claims() {
			scope := change.Old.Property(resource.Decl.Delete.Scope).Text()
			occupants = append(occupants, awsdeps.Occupant{ID: change.Old.ID, Scope: scope, Claim: change.Old.Property(property).Text()})
		}
	}
	x.occupants[territory{kind, place}] = newOccupancy(occupants)
	return x.occupants[territory{kind, place}]
}
