package policies

import (
	"slices"

	"replaceguard/awsdeps"
	"replaceguard/internal/props"
	"replaceguard/plan"
)

// claimant is a resource about to be created with a name or range that is known now.
type claimant struct {
	*plan.Change
	kind  *Kind
	where access
	// scope is the VPC's id, or the URN of a VPC that is yet to be created.
	scope     string
	newScope  bool
	claims    []props.Value
	occupants []awsdeps.Occupant
	// confirmed is set when the occupants come from AWS rather than from the state.
	confirmed bool
}

func (r *review) findClaimants() {
	for _, change := range r.changes {
		kind := kindOf(change)
		if kind == nil || kind.claim == nil || !change.Creates() || change.Unplanned || change.Goal == nil {
			continue
		}
		// An update cannot tell a create from an import, and a generated name is new each time.
		generated := change.Traits.Named && !change.HasFixedName() && (!change.Predictable || change.Inputs().Get("name").Absent())
		if generated || r.updating() && (change.Op != plan.Replace || change.Order != plan.DeleteLast) {
			continue
		}
		c := &claimant{Change: change, kind: kind, where: accessToNew(change)}
		for _, property := range kind.claim.properties {
			if value := change.Planned(property); value.Text() != "" {
				c.claims = append(c.claims, value.SecretIf(change.Inputs().Get(property).Secret()))
			}
		}
		if scope := kind.claim.scope; scope != "" {
			c.scope = change.Planned(scope).Text()
			if c.newScope = change.Planned(scope).Unknown(); c.newScope && change.After != nil {
				c.scope = r.soleSource(change, scope, typeVPC)
			}
		}
		if len(c.claims) > 0 {
			r.claimants = append(r.claimants, c)
		}
	}
}

// soleSource returns the URN of the one resource, of the given type, whose id an unknown property must be, or "".
func (r *review) soleSource(change *plan.Change, property, typ string) string {
	sources := change.After.PropertyDependencies[property]
	if len(sources) != 1 || r.plan.Find(sources[0]) == nil || r.plan.Find(sources[0]).Type != typ {
		return ""
	}
	return string(sources[0])
}

func (r *review) lookUpOccupants() {
	// Nothing exists yet in a VPC that does not.
	existing := slices.DeleteFunc(slices.Clone(r.claimants), func(c *claimant) bool { return c.newScope })
	place := func(c *claimant) (access, *Kind) { return c.where, c.kind }
	batches(r, existing, place, func(client *awsdeps.Client, err error, kind *Kind, claimants []*claimant) {
		var occupants []awsdeps.Occupant
		if err == nil {
			var scopes []string
			for _, c := range claimants {
				scopes = append(scopes, c.scope)
			}
			occupants, err = kind.claim.census(r.ctx, client, scopes)
		}
		if err != nil {
			occupants = r.occupantsInState(kind)
		}
		for _, c := range claimants {
			c.confirmed = err == nil
			for _, occupant := range occupants {
				if occupant.Scope == c.scope && c.clashing(occupant.Claim).Text() != "" {
					c.occupants = append(c.occupants, occupant)
				}
			}
			if err != nil {
				r.omit(omission{change: c.Change, what: "collisions of", cause: err.Error()})
			}
		}
	})
}

func (r *review) occupantsInState(kind *Kind) (occupants []awsdeps.Occupant) {
	for _, change := range r.plan.Changes {
		if kindOf(change) != kind || !change.Owned() {
			continue
		}
		for _, property := range kind.claim.properties {
			scope := change.Old.Property(kind.claim.scope).Text()
			occupants = append(occupants, awsdeps.Occupant{ID: change.Old.ID, Scope: scope, Claim: change.Old.Property(property).Text()})
		}
	}
	return occupants
}

// clashing returns the claim that clashes with another, or an absent value.
func (c *claimant) clashing(other string) props.Value {
	for _, own := range c.claims {
		if c.kind.claim.clash(own.Text(), other) {
			return own
		}
	}
	return props.Value{}
}
