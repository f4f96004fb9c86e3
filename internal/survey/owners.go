package survey

import (
	"slices"
	"strings"

	"replaceguard/awsdeps"
	"replaceguard/internal/model"
	"replaceguard/plan"
)

// owners returns the resource of the stack that decides whether a holder keeps holding, or none for a holder outside
// the stack. Where AWS does not identify the holder, it returns every resource that the holder could belong to.
func (l linker) owners(holder awsdeps.Holder) []model.Resource {
	var candidates []model.Resource
	if l.Catalog.HolderBehaviors[holder.Type].Entry {
		parts, sure := l.PartsThatAre(holder)
		if sure {
			return parts
		}
		candidates = parts
	}
	candidates = append(candidates, l.resourcesWithKeys(holder.Keys)...)

	// Several resources can stand for one holder, such as an instance and an attachment to its network interface.
	// These tests go from the strongest evidence to the weakest.
	for _, isOwner := range []func(model.Resource) bool{
		l.detachesTarget,
		func(r model.Resource) bool { return l.namesTarget(r) && !l.mayMeanOtherAccount(r) },
		l.namesTarget,
		func(r model.Resource) bool { return !r.Decl.Attachment },
	} {
		if i := slices.IndexFunc(candidates, isOwner); i >= 0 {
			return candidates[i : i+1]
		}
	}
	return l.possibleOwners(holder)
}

// resourcesWithKeys returns the resources of the stack that have one of a holder's ids or ARNs, in the order of the keys.
func (l linker) resourcesWithKeys(keys []string) (found []model.Resource) {
	for _, key := range keys {
		found = append(found, l.index().controllers.Find(model.KeyRef(l.location, key))...)
	}
	return found
}

func (l linker) namesTarget(r model.Resource) bool {
	return r.ReferenceTo(l.removal.Kind()).OldPropertyNaming(r.Old, l.removal.Resource) != ""
}

// mayMeanOtherAccount reports whether the name in a resource's inputs may be that of a resource in another account.
func (l linker) mayMeanOtherAccount(r model.Resource) bool {
	return l.index().mayMeanSameNameElsewhere(r, l.removal.Resource)
}

// detachesTarget reports whether the update deletes a resource that does nothing but attach the target. If two resources
// attach the same policy to the same role, for example, deleting either one detaches the policy.
func (l linker) detachesTarget(r model.Resource) bool {
	if !l.namesTarget(r) || !r.Decl.HoldsOnlyByReference {
		return false
	}
	return r.Op == plan.Delete && !r.StaysInAWS() && !l.mayMeanOtherAccount(r)
}

// referrer is a resource whose old inputs name the target, and which could own a holder that AWS does not identify.
type referrer struct {
	model.Resource
	holderType awsdeps.HolderType
	// anonymous is set when AWS never says which resource a holder of this type is, as for API Gateway's domain names.
	anonymous bool
	// names are what AWS would put in the description of the resource's network interface.
	names []string
}

func (r *Run) describeReferrers(removal *model.Removal) (all, anonymous []referrer) {
	// A shorter name would be found in descriptions by chance.
	const shortestUsefulName = 4
	isTooShort := func(name string) bool { return len(name) < shortestUsefulName }
	for _, resource := range removal.Referrers {
		holderType := resource.ReferenceTo(removal.Kind()).As
		names := []string{resource.Old.ID, resource.Old.Property(resource.Decl.DescribedBy).Text()}
		described := referrer{
			Resource:   resource,
			holderType: holderType,
			anonymous:  r.Catalog.HolderBehaviors[holderType].Anonymous,
			names:      slices.DeleteFunc(names, isTooShort),
		}
		all = append(all, described)
		if described.anonymous {
			anonymous = append(anonymous, described)
		}
	}
	return all, anonymous
}

// possibleOwners returns every referrer that could own a holder whose keys match no resource of the stack.
func (l linker) possibleOwners(holder awsdeps.Holder) (owners []model.Resource) {
	candidates := l.anonymousReferrers
	if holder.Grip == awsdeps.Untraced {
		candidates = l.referrers
	}
	for _, candidate := range candidates {
		if candidate.couldOwn(holder) {
			owners = append(owners, candidate.Resource)
		}
	}
	return owners
}

func (r referrer) couldOwn(holder awsdeps.Holder) bool {
	if r.anonymous {
		return holder.Grip == awsdeps.Untraced || holder.Type == r.holderType
	}
	return slices.ContainsFunc(r.names, func(name string) bool { return strings.Contains(holder.Detail, name) })
}
