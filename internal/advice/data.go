package advice

import (
	"slices"

	"replaceguard/internal/fate"
	"replaceguard/internal/fix"
	"replaceguard/internal/model"
	"replaceguard/internal/prose"
	"replaceguard/plan"
)

// keepData returns the fixes that leave a resource in AWS with its data. They are listed before any that destroys data.
func keepData(stack model.Stack, d *fate.Delete) []fix.Fix {
	fixes := avoidDelete(stack, d)
	if !canBeRetained(stack, d) {
		return fixes
	}
	retain := fix.Fix{fix.Retain.With(d.Quoted())}
	// The retained resource keeps its name, so its replacement needs another.
	if d.Order != plan.DeleteLast && keepsName(d.Resource) {
		retain = append(retain, anotherKey(d.Resource))
	}
	// Retaining keeps the data and still lets the resource leave the program, so it takes the place of keeping it there.
	fixes = slices.DeleteFunc(fixes, func(f fix.Fix) bool { return f.Has(fix.KeepDeclared) })
	return append(fixes, retain)
}

// canBeRetained reports whether `retainOnDelete` would get the update through. It would not if the retained resource
// went on holding something else that the update deletes, as a database holds its subnet group.
func canBeRetained(stack model.Stack, d *fate.Delete) bool {
	if d.Old.PendingDelete || d.UnblocksAnother {
		return false
	}
	wouldHold := func(urn plan.URN) bool {
		dependency := stack.Of(stack.Find(urn))
		if !dependency.Exists() || !dependency.Removes() || dependency.Kind() == nil {
			return false
		}
		return d.ReferenceTo(dependency.Kind()).Declared()
	}
	return !slices.ContainsFunc(d.Old.Dependencies, wouldHold)
}

// unlock returns the fixes that turn off the settings which refuse a resource's delete. Where the delete can take
// a final snapshot, the fix that takes one comes before the fix that loses the data.
func unlock(d *fate.Delete, locks fate.JudgedHolders) (fixes []fix.Fix) {
	var turnOffInAWS fix.Fix
	var settings []string
	snapshotBlocks := false
	for _, holder := range locks {
		switch {
		// A lock with no setting to turn off is about the final snapshot, whose name is missing or taken.
		case holder.Lock.Unlock == "":
			snapshotBlocks = true
		// Deploying a setting changes nothing if the state has it off already, or no longer follows the program.
		case d.Old.PendingDelete || holder.Lock.IsOnInState(d.Old) != plan.Yes:
			turnOffInAWS = append(turnOffInAWS, fix.TurnOff.With(string(holder.Type)))
		default:
			settings = append(settings, holder.Lock.Unlock)
		}
	}
	// No edit to the program reaches the snapshot settings of a pending delete.
	if d.Old.PendingDelete && snapshotBlocks {
		return nil
	}
	unlockWith := func(moreSettings ...string) fix.Fix {
		all := slices.Concat(settings, moreSettings)
		if len(all) == 0 {
			return turnOffInAWS
		}
		return append(slices.Clone(turnOffInAWS), fix.DeployFirst.With(prose.Conjoin(all), d.Quoted()))
	}

	snapshot := d.Decl.Delete.Snapshot
	if snapshot != nil {
		alreadyTakesSnapshot := !snapshotBlocks && snapshot.Name(d.Old) != ""
		if alreadyTakesSnapshot {
			return []fix.Fix{unlockWith()}
		}
		if snapshot.Possible(d.Old) && !d.Old.PendingDelete {
			fixes = append(fixes, unlockWith(snapshot.Take))
		}
	}
	if snapshotBlocks {
		return append(fixes, losing(unlockWith(snapshot.Skip), d.Kind().Data))
	}
	return append(fixes, losing(unlockWith(), d.Kind().Data))
}

// discardData returns the fixes that destroy the data which holds a resource, such as a bucket's objects,
// and release its other holders.
func discardData(stack model.Stack, d *fate.Delete, data, others fate.JudgedHolders) []fix.Fix {
	if forced := useForceOption(d); len(forced) > 0 {
		return forced
	}
	// Deleting by hand is not enough if only its owner's delete removes some of the data, or the update will leave more.
	isPinned := func(holder fate.JudgedHolder) bool { return holder.Pinned }
	if slices.ContainsFunc(data, isPinned) || slices.ContainsFunc(others, fate.JudgedHolder.LeavesHolderBehind) {
		return nil
	}
	step, loss := fix.Empty.With(), d.Kind().Data
	// The data is not inside the resource, as with the snapshots that hold an option group.
	if loss == "" {
		step, loss = fix.DeleteByHand.With(data.Titles()), "what is deleted"
	}
	release := append(fix.Fix{step}, Release(d.Kind(), others)...)
	fixes := letDeleteSucceed(stack, d, release, false)
	for i := range fixes {
		fixes[i] = losing(fixes[i], loss)
	}
	return fixes
}

// useForceOption offers an input such as `forceDestroy`, under which the provider removes every holder itself.
func useForceOption(d *fate.Delete) (fixes []fix.Fix) {
	if d.Old.PendingDelete {
		return nil
	}
	for _, option := range d.Decl.Delete.ForceOptions {
		if option.Loses != "" {
			deploy := fix.DeployFirst.With("`"+option.Property+": true`", d.Quoted())
			fixes = append(fixes, losing(fix.Fix{deploy}, option.Loses))
		}
	}
	return fixes
}

// losing ends a fix with a step that names the data which it destroys, if there is any.
func losing(steps fix.Fix, data string) fix.Fix {
	if data == "" {
		return steps
	}
	return append(slices.Clip(steps), fix.AcceptLoss.With(data))
}
