package policies

import (
	"slices"
	"strings"

	"replaceguard/awsdeps"
	"replaceguard/internal/props"
	"replaceguard/plan"
)

// fate is what becomes of a holder by the time that the delete gives up.
type fate string

const (
	released fate = "released"
	slow     fate = "slow"
	stays    fate = "stays"
	dangles  fate = "dangles"
	unknown  fate = "unknown"
)

// verdict is a fate with its reason, and with the edit that would release a holder of this stack.
type verdict struct {
	fate   fate
	why    string
	remedy string
}

// hold is a holder with its verdict.
type hold struct {
	link
	verdict
}

// holds returns the holders that have one of the fates if the resource is deleted in the given order.
func (rm *removal) holds(order plan.Order, fates ...fate) []hold {
	var holds []hold
	for _, fate := range fates {
		for _, l := range rm.links {
			if v := rm.judge(l, order); v.fate == fate {
				holds = append(holds, hold{l, v})
			}
		}
	}
	return holds
}

// blocked reports whether AWS is certain to refuse the delete.
func (rm *removal) blocked() bool { return rm.doubt == "" && len(rm.holds(rm.Order, stays)) > 0 }

func (rm *removal) judge(l link, order plan.Order) verdict {
	if order == plan.EitherOrder {
		first, last := rm.judge(l, plan.DeleteFirst), rm.judge(l, plan.DeleteLast)
		if first.fate == stays && last.fate != stays {
			first.fate = unknown
			return first
		}
		return last
	}
	if l.Rule != nil && l.Grip != awsdeps.Dangling && rm.Old.Property("revokeRulesOnDelete").True() {
		return verdict{fate: released}
	}
	if l.arriving != "" {
		return rm.judgeArrival(l, order)
	}
	if l.owner == nil {
		return rm.judgeOutsider(l, order)
	}
	v := rm.judgeMember(l, order)
	entry, _ := rm.kind.referrerFor(l.owner)
	switch {
	case l.Grip == awsdeps.Dangling && v.fate == stays:
		v.fate, v.why = dangles, v.why+", and "+l.Note
	case l.Grip == awsdeps.Dangling:
		v.fate = released
	case v.fate == released && entry.slow != "":
		v = verdict{fate: slow, why: entry.slow}
	case v.fate == stays && l.Grip == awsdeps.Loose && l.Type != awsdeps.APIGateway:
		v.fate, v.why = unknown, l.Note
	}
	return v
}

func (rm *removal) judgeOutsider(l link, order plan.Order) verdict {
	switch {
	case l.Grip == awsdeps.Dangling:
		return verdict{fate: dangles, why: l.Note}
	case l.Grip == awsdeps.Loose && l.Type == awsdeps.LambdaFunction:
		return verdict{fate: slow, why: l.Note + "; " + lambdaLingers}
	case l.Grip == awsdeps.Loose:
		return verdict{fate: unknown, why: l.Note}
	case rm.launcher != nil && l.Rule == nil && (order == plan.DeleteLast || !rm.waitedOnBy(rm.launcher)):
		return verdict{fate: unknown, why: "may be controlled by " + quoted(rm.launcher)}
	case l.Grip == awsdeps.Untraced && (order == plan.DeleteLast || rm.someMemberLeaves()):
		return verdict{fate: unknown, why: l.Note + ", perhaps one of this stack"}
	}
	return verdict{fate: stays, why: l.Note}
}

// someMemberLeaves reports whether any resource of this stack might let go in time, and so explain an untraced holder.
func (rm *removal) someMemberLeaves() bool {
	return rm.plan.Mode == plan.Updating || slices.ContainsFunc(rm.referring, func(member *plan.Change) bool {
		return !isStandaloneRule(member) && rm.judgeMember(link{owner: member}, plan.DeleteFirst).fate != stays
	})
}

func (rm *removal) waitedOnBy(member *plan.Change) bool {
	return rm.plan.Waits(member, rm.Change) || rm.Root != nil && rm.plan.Waits(member, rm.Root)
}

// judgeMember decides for a holder that a resource of this stack controls.
func (rm *removal) judgeMember(l link, order plan.Order) verdict {
	member := l.owner
	switch {
	case rm.plan.Mode == plan.Updating:
		return verdict{fate: unknown, why: "has yet to be updated"}
	case !member.Owned() || member.Imported:
		return verdict{fate: unknown, why: "is being imported"}
	case member.Removes() && (member.Old.Retain || member.Type == typeDefaultGroup):
		return verdict{fate: stays, why: "is retained, so it stays in AWS"}
	case member.Removes() && rm.plan.SkipsDelete(member):
		return verdict{fate: unknown, why: "is left to `deletedWith`"}
	case order == plan.DeleteFirst:
		return rm.judgeAhead(l)
	case member.Op == plan.Keep:
		return rm.judgeEdit(l)
	case member.Lingers && !rm.Lingers:
		return verdict{fate: unknown, why: "has left the program, but stays if `--target` leaves it out"}
	}
	// A replaced holder drops ignoreChanges, so its successor names the old id only if the planned outputs agree.
	if entry, _ := rm.kind.referrerFor(member); member.Op == plan.Replace && entry.naming(member.After.Outputs, rm.Old) != "" {
		if property := entry.naming(member.Inputs(), rm.Old); property != "" {
			return rm.stillNamed(member, property)
		}
	}
	ahead := rm.plan.DeleteRound(member) - rm.plan.DeleteRound(rm.Change)
	if member.Order == plan.DeleteFirst || ahead > 0 || ahead == 0 && rm.kind.Retry > 0 {
		return verdict{fate: released}
	}
	return verdict{fate: unknown, why: "is deleted too, but nothing makes it go first"}
}

// judgeAhead decides for a holder of this stack when the resource is deleted before anything is updated.
func (rm *removal) judgeAhead(l link) verdict {
	member, root := l.owner, rm.Change
	if rm.Root != nil {
		root = rm.Root
	}
	switch rm.plan.DeletedAhead(member, root) {
	case plan.Yes:
		return verdict{fate: released}
	case plan.Maybe:
		return verdict{fate: unknown, why: "is replaced too, and may be deleted in time"}
	case plan.No:
	}
	waits := rm.waitedOnBy(member)
	switch {
	case member.Op == plan.Delete && member.Order != plan.DeleteFirst:
		if slices.ContainsFunc(member.Awaits, func(source *plan.Change) bool { return source != rm.Change && source != root }) {
			return verdict{fate: unknown, why: "is missing from the preview, and may yet move"}
		}
		return verdict{fate: stays, why: "is deleted only at the end of the update"}
	case waits:
		return verdict{fate: stays, why: "waits for the new " + rm.kind.Noun}
	case member.Op == plan.Keep:
		v := rm.judgeEdit(l)
		// With no retry, or with RDS, where the provider gives up at once, moving meanwhile is a race.
		if v.fate == released && (rm.kind.Retry == 0 || isDatabase(l) && len(l.Interfaces) > 0) {
			return verdict{fate: unknown, why: "moves away, but perhaps too late"}
		}
		return v
	case member.Order == plan.DeleteFirst:
		return verdict{fate: released}
	case member.Order == plan.DeleteLast && member.Doubt == "":
		return verdict{fate: stays, why: "is replaced, but deleted only at the end of the update"}
	}
	return verdict{fate: unknown, why: "is replaced too, and may be deleted in time"}
}

// judgeEdit decides for a holder that the update keeps, from its new inputs: outputs go stale.
func (rm *removal) judgeEdit(l link) verdict {
	member := l.owner
	entry, listed := rm.kind.referrerFor(member)
	if l.Rule != nil && hasInlineRules(member) {
		entry.properties = []string{l.Rule.Direction}
	}
	inputs, named := member.Inputs(), entry.named(member.Old, rm.Old)
	switch {
	case l.Grip != awsdeps.Dangling && isIdle(inputs) && !isIdle(member.Old.Inputs()) && (l.Type != awsdeps.ECSService || entry.naming(inputs, rm.Old) != ""):
		return verdict{fate: unknown, why: "scales to zero"}
	case l.Type == awsdeps.AutoScalingGroup && l.Grip != awsdeps.Dangling:
		return rm.judgeFleet(member, entry)
	case l.Pinned:
		return verdict{fate: stays, why: "does not change this part"}
	case !l.governed():
		return verdict{fate: stays}
	}
	if property := entry.naming(inputs, rm.Old); property != "" {
		return rm.stillNamed(member, property)
	}
	given := slices.IndexFunc(entry.properties, func(property string) bool { return !inputs.Get(property).Absent() })
	switch {
	case member.Goal == nil && named != "":
		return rm.stillNamed(member, named)
	case named == "" && !listed && rm.plan.Waits(member, rm.Change):
		return verdict{fate: unknown, why: "may follow the change"}
	case named == "" && given < 0:
		return verdict{fate: stays, why: "does not manage this reference"}
	case named == "" && (l.Rule != nil || inputs.Get(entry.properties[given]).Equal(member.Old.Inputs().Get(entry.properties[given]))):
		return rm.judgeDrift(l, entry)
	case named != "" && listed && given < 0 && entry.naming(member.After.Outputs, rm.Old) != "":
		return verdict{stays, "leaves `" + named + "` out, which changes nothing in AWS", fixSetProperty.with(named, quoted(member))}
	case named != "" && !entry.mayBeEmpty && inputs.Get(named).IsList() && !inputs.Get(named).Has(func(props.Value) bool { return true }):
		return verdict{fate: unknown, why: "gets an empty list, which the provider may not send"}
	}
	return verdict{fate: released}
}

// judgeDrift decides for a reference that is in AWS and not in the program. The provider undoes it once the state has it.
func (rm *removal) judgeDrift(l link, entry referrer) verdict {
	const why = "was given it outside Pulumi, which only `--refresh` undoes"
	member, refreshes := l.owner, rm.plan.Flags.Refreshes()
	recorded := entry.naming(member.Old.Outputs(), rm.Old) != ""
	switch {
	case (recorded || refreshes == plan.Yes) && entry.naming(member.After.Outputs, rm.Old) == "":
		return verdict{fate: released}
	// A service can hold on through an earlier deployment or version, and let go by itself.
	case refreshes == plan.No && (l.Rule != nil || l.Type == awsdeps.Interface || l.Type == awsdeps.Instance || l.Type == awsdeps.LoadBalancer):
		return verdict{fate: stays, why: why}
	}
	return verdict{fate: unknown, why: why}
}

// stillNamed explains why a holder's new inputs have the old id.
func (rm *removal) stillNamed(member *plan.Change, property string) verdict {
	follows := rm.Op == plan.Replace && slices.Contains(member.After.PropertyDependencies[property], rm.URN)
	switch {
	case member.Goal != nil && plan.Covers(member.Goal.IgnoreChanges, property):
		paths := slices.DeleteFunc(slices.Clone(member.Goal.IgnoreChanges), func(path string) bool { return !plan.Covers([]string{path}, property) })
		ignored := strings.Join(paths, "` and `")
		return verdict{stays, "ignores changes to `" + ignored + "`", fixUnignore.with(ignored, quoted(member))}
	case member.Goal == nil, follows && !rm.keepsName(member, property):
		return verdict{stays, "is left out of this update", fixTarget.with(quoted(member))}
	case follows:
		// It follows the resource's output, which only looks old because the name is reused.
		return verdict{fate: released}
	case rm.Op == plan.Replace:
		return verdict{stays, "names the old one in `" + property + "`", fixUseOutput.with(property, quoted(member), quoted(rm.Change))}
	}
	return verdict{stays, "still names it in `" + property + "`", fixSetProperty.with(property, quoted(member))}
}

// keepsName reports whether a property refers to a replaced resource by a name that does not change.
func (rm *removal) keepsName(member *plan.Change, property string) bool {
	name := rm.Old.Property("name").Text()
	return rm.Op == plan.Replace && rm.Planned("name").Text() == name && slices.Contains(member.Inputs().Get(property).Texts(), name)
}

// judgeFleet decides for running instances, which keep what they were launched with.
func (rm *removal) judgeFleet(member *plan.Change, entry referrer) verdict {
	inputs := member.Inputs()
	leavesSubnet := entry.properties != nil && entry.naming(inputs, rm.Old) == ""
	if member.Type == typeNodeGroup || !inputs.Get("instanceRefresh").Absent() || leavesSubnet {
		return verdict{fate: unknown, why: "may replace its instances in time"}
	}
	return verdict{stays, "keeps its running instances", fixCycleFleet.with(quoted(member))}
}

func isDatabase(l link) bool { return l.Type == awsdeps.DBInstance || l.Type == awsdeps.DBCluster }
