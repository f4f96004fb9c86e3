package policies

import (
	"fmt"
	"slices"
	"strings"

	"replaceguard/awsdeps"
	"replaceguard/internal/props"
	"replaceguard/plan"
)

// removal is a resource that the update asks AWS to delete, with whatever holds it.
type removal struct {
	*plan.Change
	kind   *Kind
	plan   *plan.Plan
	region string
	usage  *awsdeps.Usage
	// complete is set when AWS listed every holder.
	complete bool
	// doubt says why the delete may not be attempted, or may not be refused.
	doubt string
	links []link
	// referring are the resources of the stack whose old inputs name this one.
	referring []*plan.Change
	// launcher is a changing resource that may control holders which seem to be outside the stack.
	launcher *plan.Change
}

// link is a holder and the resource of this stack that controls it, if any.
type link struct {
	awsdeps.Holder
	owner *plan.Change
	// arriving is the property through which this update gives the resource to an owner that does not hold it yet.
	arriving string
}

func (r *review) findRemovals() {
	for _, change := range r.changes {
		kind := kindOf(change)
		if kind == nil {
			continue
		}
		if change.Unplanned && (change.Owned() || change.Inputs().Get("name").Text() != "") && r.plan.Mode == plan.Previewing {
			r.omit(omission{change: change, what: "what happens to", cause: "the provider gave no plan, as when its settings are unknown until the update"})
		}
		if !change.Removes() || !change.Owned() || r.leavesInPlace(change) || (r.updating() || change.Spared) && change.Order != plan.DeleteFirst {
			continue
		}
		if change.Op == plan.Replace && change.Traits.Named && change.Goal.Defaults == nil && change.Order == plan.EitherOrder {
			r.omit(omission{change: change, what: "the order of replacing", cause: "the provider did not say whether the program chose the name"})
		}
		rm := &removal{Change: change, kind: kind, plan: r.plan, usage: &awsdeps.Usage{}, doubt: change.Doubt}
		r.removals, r.removalOf[change] = append(r.removals, rm), rm
	}
}

// leavesInPlace reports whether the old resource leaves the state without being deleted.
func (r *review) leavesInPlace(change *plan.Change) bool {
	kind := kindOf(change)
	return r.plan.SkipsDelete(change) || kind != nil && kind.skipDelete != "" && change.Old.Property(kind.skipDelete).True()
}

func (r *review) lookUpHolders() {
	place := func(rm *removal) (access, *Kind) { return r.accessToOld(rm.Change), rm.kind }
	batches(r, r.removals, place, func(client *awsdeps.Client, err error, kind *Kind, removals []*removal) {
		var usages map[string]*awsdeps.Usage
		if err == nil {
			var ids []string
			for _, rm := range removals {
				ids = append(ids, rm.Old.ID)
			}
			usages = client.Holders(r.ctx, kind.Lookup, ids)
		}
		for _, rm := range removals {
			if err == nil {
				rm.usage, rm.region = usages[rm.Old.ID], client.Region
			} else {
				rm.usage.Gaps = []awsdeps.Gap{{Effect: awsdeps.HoldersUnseen, Cause: err.Error()}}
			}
			r.assess(rm)
		}
	})
}

// assess ties the live holders to the stack and, where AWS left gaps, adds those that the stack shows.
func (r *review) assess(rm *removal) {
	index := r.stackIndex()
	if found, owner := rm.usage.Owner, accountOf(rm.Old); found != "" && owner != "" && found != owner {
		// A namesake in another account says nothing about this resource.
		rm.usage = &awsdeps.Usage{Missing: true, Account: found}
	}
	rm.complete = rm.usage.Found && !slices.ContainsFunc(rm.usage.Gaps, func(gap awsdeps.Gap) bool { return gap.Effect == awsdeps.HoldersUnseen })
	gone := r.noteGaps(rm)
	if gone {
		return
	}
	switch {
	case rm.doubt != "":
	case rm.Unexplained && !rm.usage.Found:
		rm.doubt = "AWS did not confirm that it still exists"
	case rm.Old.HookedOnDelete:
		rm.doubt = "its `beforeDelete` hook may release it"
	}

	rm.referring = index.referring(rm)
	linked, untraced := map[*plan.Change]bool{}, false
	for _, holder := range rm.usage.Holders {
		owners := []*plan.Change{index.controller(rm, holder)}
		if owners[0] == nil {
			owners = rm.likelyOwners(holder)
		}
		for _, owner := range owners {
			rm.links, linked[owner] = append(rm.links, link{Holder: holder, owner: owner}), true
			untraced = untraced || owner == nil && (holder.Grip == awsdeps.Loose || holder.Grip == awsdeps.Untraced)
		}
	}
	for _, change := range rm.referring {
		entry, listed := rm.kind.referrerFor(change)
		if listed && !linked[change] && (!rm.complete || untraced && !rm.tracesFully(entry)) && !rm.isOwnRule(change) {
			rm.links = append(rm.links, link{Holder: holderInState(change, entry), owner: change})
		}
	}
	rm.links = append(rm.links, rm.arrivals(index, linked)...)
	for _, change := range slices.Concat(index.dependents[rm.Old.URN], index.mentions[rm.Old.ID]) {
		if isLauncher(change) && (change.Op != plan.Keep || !change.Inputs().Equal(change.Old.Inputs())) {
			rm.launcher = change
		}
	}
}

// noteGaps records what was not checked, and reports whether the resource is known to be gone.
func (r *review) noteGaps(rm *removal) (gone bool) {
	subjects := map[awsdeps.Effect]string{
		awsdeps.HoldersUnseen: "what uses", awsdeps.OwnersUnseen: "who owns the holders of", awsdeps.DanglersUnseen: "idle references to",
	}
	for _, gap := range rm.usage.Gaps {
		if gap.Effect != awsdeps.DanglersUnseen || rm.complete {
			r.omit(omission{change: rm.Change, what: subjects[gap.Effect], cause: gap.Cause, minor: gap.Effect == awsdeps.DanglersUnseen})
		}
	}
	if !rm.usage.Missing {
		return false
	}
	asked, owner := rm.usage.Account, accountOf(rm.Old)
	cause := fmt.Sprintf("not found in %s: deleted by hand, or the credentials are for another account", rm.region)
	switch {
	case asked != "" && asked == owner && r.plan.Flags.Refreshes() == plan.Yes:
		return true
	case asked != "" && asked == owner:
		cause, gone = fmt.Sprintf("not found in account %s, %s: if it was deleted by hand, `pulumi refresh` records that", asked, rm.region), true
	case asked != "" && owner != "":
		cause = fmt.Sprintf("the credentials are for account %s, not %s: give the pack those that the provider uses", asked, owner)
	default:
		rm.doubt = "AWS did not find it"
	}
	r.omit(omission{change: rm.Change, what: "what uses", cause: cause, minor: gone})
	return gone
}

// tracesFully reports whether a holder of this sort would have been seen and named if it held anything.
func (rm *removal) tracesFully(entry referrer) bool {
	ownersSeen := !slices.ContainsFunc(rm.usage.Gaps, func(gap awsdeps.Gap) bool { return gap.Effect == awsdeps.OwnersUnseen })
	_, traced := holderTraits[entry.typ]
	return entry.as == awsdeps.SecurityGroupRule || traced && ownersSeen
}

// likelyOwners matches a holder that AWS does not identify with resources of the stack that would explain it.
// It returns one nil owner if there are none.
func (rm *removal) likelyOwners(holder awsdeps.Holder) []*plan.Change {
	owners := slices.DeleteFunc(slices.Clone(rm.referring), func(change *plan.Change) bool {
		if entry, _ := rm.kind.referrerFor(change); entry.as == awsdeps.APIGateway {
			return holder.Type != awsdeps.APIGateway && holder.Grip != awsdeps.Untraced
		}
		const shortestTellingName = 4
		tells := func(name string) bool {
			return len(name) >= shortestTellingName && strings.Contains(holder.Detail, name)
		}
		return holder.Grip != awsdeps.Untraced || !tells(change.Old.ID) && !tells(change.Old.Property("domainName").Text())
	})
	if len(owners) == 0 {
		return []*plan.Change{nil}
	}
	return owners
}

// isOwnRule reports a rule of the group that names the group itself, which never blocks its delete.
func (rm *removal) isOwnRule(change *plan.Change) bool {
	return isStandaloneRule(change) && change.Old.Property("securityGroupId").Text() == rm.Old.ID
}

// holderInState describes a holder from the state alone.
func holderInState(change *plan.Change, entry referrer) awsdeps.Holder {
	holder := awsdeps.Holder{Type: entry.as, ID: change.Old.ID, Name: change.Old.ID, Detail: "as the state has it"}
	for _, property := range []string{"identifier", "clusterIdentifier", "name", "domainName"} {
		if name := change.Old.Property(property); !name.Absent() {
			holder.Name = name.Display()
		}
	}
	switch {
	case isStandaloneRule(change):
		holder.Name = change.Old.Property("securityGroupId").Display()
	case hasInlineRules(change):
		holder.Name += " (" + change.Old.ID + ")"
	}
	if entry.namesOnly || change.Type == typeService && isIdle(change.Old.Inputs()) {
		holder.Grip, holder.Note = awsdeps.Dangling, "will fail on its next launch"
	}
	return holder
}

func isIdle(inputs props.Value) bool {
	return slices.ContainsFunc([]string{"desiredCount", "desiredCapacity", "maxSize"}, func(key string) bool { return inputs.Get(key).Text() == "0" })
}

// isLauncher includes other providers' resources: a Kubernetes service or a command can own or move anything.
func isLauncher(change *plan.Change) bool {
	pkg, _, _ := strings.Cut(change.Type, ":")
	return slices.Contains(launchers, change.Type) || slices.Contains([]string{"kubernetes", "command", "pulumi-nodejs", "pulumi-python"}, pkg)
}
