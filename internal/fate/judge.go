package fate

import (
	"cmp"
	"time"

	"replaceguard/awsdeps"
	"replaceguard/internal/fix"
	"replaceguard/internal/model"
	"replaceguard/plan"
)

// judge gives the verdicts on the holders of one target.
type judge struct {
	model.Stack
	target *model.Removal
	// inCycle has the indexes in target.Holders that markCycles has marked.
	inCycle map[int]bool
	cache   *cache
}

// cache keeps the answers that many holders of one target need, since a target can have thousands of holders.
type cache struct {
	// targetSearch finds the target among the old dependencies of a resource.
	targetSearch model.AncestorSearch
	controllers  map[controllerQuery]model.Resource
	// someReferrerMayLetGo is nil until it is first needed.
	someReferrerMayLetGo *bool
}

func newJudge(stack model.Stack, target *model.Removal) judge {
	j := judge{Stack: stack, target: target, inCycle: map[int]bool{}}
	isTarget := func(change *plan.Change) bool { return change == target.Change }
	j.cache = &cache{
		targetSearch: model.NewAncestorSearch(j.oldDependenciesAndParent, isTarget),
		controllers:  map[controllerQuery]model.Resource{},
	}
	return j
}

// allHolders judges each holder for a delete in the given order. It returns nil if the deadline passes.
func (j judge) allHolders(order plan.Order) JudgedHolders {
	judged := make(JudgedHolders, len(j.target.Holders))
	for i, holder := range j.target.Holders {
		if j.Deadline.Passed() {
			return nil
		}
		judged[i].LinkedHolder = &j.target.Holders[i]
		if j.inCycle[i] {
			judged[i].Verdict = stays("cannot go first, because this one holds it in turn")
		} else {
			judged[i].Verdict = j.verdict(holder, order)
		}
	}
	return judged
}

// verdict decides the fate of one holder if the target is deleted in the given order.
func (j judge) verdict(holder model.LinkedHolder, order plan.Order) Verdict {
	switch {
	case order == plan.EitherOrder:
		return inEitherOrder(j.verdict(holder, plan.DeleteFirst), j.verdict(holder, plan.DeleteLast))
	case holder.Lock != nil:
		return j.lock(holder)
	case holder.NewReference != "":
		return j.newReference(holder, order)
	case j.forceRemoves(holder):
		return released
	}

	var v Verdict
	switch {
	case !holder.Owner.Exists():
		v = j.outsideHolder(holder, order)
	case j.target.Kind().IsUsedIndirectly():
		v = j.indirectHolder(holder, order)
		v = adjustForGrip(holder, v)
	default:
		v = j.ownedHolder(holder, order).or(j.deletedWithContainer(holder, order))
		v = adjustForLeftBehind(holder, v)
		v = adjustForGrip(holder, v)
	}
	v = j.adjustForPossibleController(holder, order, v)
	return j.adjustForUncertainForceOption(holder, v)
}

// inEitherOrder combines the verdicts for the two orders, when the plan cannot tell which one the provider will choose.
// If the orders disagree and one of them may block, the fate is Unknown, with the reason of an order that may block.
func inEitherOrder(ifFirst, ifLast Verdict) Verdict {
	neitherBlocks := !ifFirst.mayBlock() && !ifLast.mayBlock()
	if ifFirst.Fate == ifLast.Fate || neitherBlocks {
		return ifLast
	}
	v := ifFirst
	if ifLast.mayBlock() && ifFirst.Fate != Stays {
		v = ifLast
	}
	v.Fate = Unknown
	return v
}

// adjustForGrip turns a verdict on what the owner does into a verdict on the delete, by how firmly the holder holds.
// A launch template that keeps a security group's id, for example, does not block the group's delete.
func adjustForGrip(holder model.LinkedHolder, v Verdict) Verdict {
	// AWS does not say which resource an anonymous holder is, so its grip is loose in case that resource is gone.
	// An owner in the stack shows that the resource still exists.
	mayLetGoByItself := holder.Grip == awsdeps.Loose && !holder.Behavior.Anonymous
	switch {
	case holder.Grip == awsdeps.Dangling && v.Fate == Stays:
		v.Fate = Dangles
		v.Why += ", and " + holder.Note
	case holder.Grip == awsdeps.Dangling:
		v.Fate = Released
	case v.Fate == Released && holder.Reference.Slow != "":
		v = Verdict{Fate: Slow, Why: holder.Reference.Slow}
	case v.isExpectedToBlock() && mayLetGoByItself:
		v.Fate = Unknown
		v.Why = holder.Note
	}
	return v
}

// withOwner returns a copy of the holder that has another owner, so that the rules for an owner can be applied to
// a container or a possible controller.
func (j judge) withOwner(holder model.LinkedHolder, owner model.Resource) model.LinkedHolder {
	holder.Owner = owner
	holder.Reference = owner.ReferenceTo(j.target.Kind()).For(holder.Holder)
	return holder
}

// fixForOldID returns the edit for a property that has the target's old id.
func (j judge) fixForOldID(owner model.Resource, property string) fix.Step {
	if j.target.Op == plan.Replace {
		return fix.UseOutput.With(property, owner.Quoted(), j.target.Quoted())
	}
	return fix.SetProperty.With(property, owner.Quoted())
}

// root returns the resource whose delete-first replacement deletes the target. That is usually the target itself.
func (j judge) root() *plan.Change { return cmp.Or(j.target.Root, j.target.Change) }

// waitsForTarget reports whether the program registers a resource only after the target, or its root, is replaced.
func (j judge) waitsForTarget(change *plan.Change) bool {
	if j.Waits(change, j.target.Change) {
		return true
	}
	return j.target.Root != nil && j.Waits(change, j.target.Root)
}

// retryOutlasts reports whether the provider is still retrying the target's delete when a holder lets go,
// if both start at the same time and the holder needs timeToLetGo.
func (j judge) retryOutlasts(holder model.LinkedHolder, timeToLetGo time.Duration) bool {
	// The provider may give up at once, as when it is not allowed to detach a database's network interface.
	if holder.Behavior.AbortError != "" && len(holder.Interfaces) > 0 {
		return false
	}
	return j.target.Decl.Delete.RetryFor(j.target.Old) > timeToLetGo
}
