package policies

import (
	"slices"
	"sync"

	"replaceguard/awsdeps"
	"replaceguard/plan"
)

var referrerTypes = sync.OnceValue(func() map[string]bool {
	types := map[string]bool{}
	for _, kind := range Kinds() {
		for _, entry := range kind.referrers {
			types[entry.typ] = true
		}
	}
	return types
})

// arrivals returns the resources that this very update points at the old resource, by a pasted id.
func (rm *removal) arrivals(index *stackIndex, linked map[*plan.Change]bool) (links []link) {
	// Where the id is the name, a successor can answer to it.
	if rm.Old.ID == rm.Old.Property("name").Text() {
		return nil
	}
	for _, change := range index.newMentions[rm.Old.ID] {
		entry, listed := rm.kind.referrerFor(change)
		property := entry.naming(change.Inputs(), rm.Old)
		if !listed || property == "" || change == rm.Change || linked[change] || slices.Contains(rm.referring, change) ||
			change.Inputs().Get("securityGroupId").Text() == rm.Old.ID && isStandaloneRule(change) {
			continue
		}
		holder := awsdeps.Holder{Type: entry.as, ID: string(change.URN), Name: quoted(change)}
		if entry.namesOnly || isIdle(change.Inputs()) {
			holder.Grip = awsdeps.Dangling
		}
		links = append(links, link{Holder: holder, owner: change, arriving: property})
	}
	return links
}

func (rm *removal) judgeArrival(l link, order plan.Order) verdict {
	v := verdict{fate: stays, why: "is given it by this update", remedy: fixSetProperty.with(l.arriving, quoted(l.owner))}
	if rm.Op == plan.Replace {
		v.remedy = fixUseOutput.with(l.arriving, quoted(l.owner), quoted(rm.Change))
	}
	switch {
	case l.Grip == awsdeps.Dangling:
		v.fate = dangles
	// These attach some time after they are created, and a delete-first can be done before any holder starts.
	case l.Type == awsdeps.ECSService, l.Type == awsdeps.LambdaFunction, order == plan.DeleteFirst,
		l.Type == awsdeps.SecurityGroupRule && rm.Old.Property("revokeRulesOnDelete").True():
		v.fate = unknown
	}
	return v
}
