package advice

import (
	"slices"

	"replaceguard/internal/fate"
	"replaceguard/internal/fix"
	"replaceguard/internal/model"
	"replaceguard/internal/prose"
	"replaceguard/plan"
)

// sparingFirst puts the ways to keep the resource ahead of those that let its delete through.
func sparingFirst(stack model.Stack, d *fate.Delete, through []fix.Fix) []fix.Fix {
	sparing := avoid(stack, d)
	if canBeRetained(stack, d) {
		retain := fix.Fix{fix.Retain.With(d.Quoted())}
		if d.Order != plan.DeleteLast && keepsName(d.Resource) {
			retain = append(retain, anotherClaim(d.Resource))
		}
		sparing = append(slices.DeleteFunc(sparing, func(f fix.Fix) bool { return f.Has(fix.KeepDeclared) }), retain)
	}
	return append(sparing, through...)
}

// canBeRetained is false where the resource would then hold something else that the update deletes.
func canBeRetained(stack model.Stack, d *fate.Delete) bool {
	wouldHold := func(urn plan.URN) bool {
		source := stack.Of(stack.Find(urn))
		return source.Exists() && source.Removes() && source.Kind() != nil && d.ReferenceTo(source.Kind()).Declared()
	}
	return !d.Old.PendingDelete && !d.UnblocksAnother && !slices.ContainsFunc(d.Old.Dependencies, wouldHold)
}

// unlock returns the ways past a resource's own settings: with a final snapshot where one can be had, then without.
func unlock(d *fate.Delete, locks fate.JudgedHolders) (fixes []fix.Fix) {
	var byHand fix.Fix
	var settings []string
	snapshot, snapshotRefused := d.Decl.Delete.Snapshot, false
	for _, hold := range locks {
		switch {
		case hold.Lock.Unlock == "":
			snapshotRefused = true
		case d.Old.PendingDelete || hold.Lock.IsOnInState(d.Old) != plan.Yes:
			byHand = append(byHand, fix.TurnOff.With(string(hold.Type)))
		default:
			settings = append(settings, hold.Lock.Unlock)
		}
	}
	with := func(more ...string) fix.Fix {
		if all := slices.Concat(settings, more); len(all) > 0 {
			return append(slices.Clone(byHand), fix.DeployFirst.With(prose.Conjoin(all), d.Quoted()))
		}
		return byHand
	}
	// The state of a pending delete no longer follows the program.
	if d.Old.PendingDelete && snapshotRefused {
		return nil
	}
	switch {
	case snapshot == nil:
	case !snapshotRefused && snapshot.Name(d.Old) != "":
		return []fix.Fix{with()}
	case snapshot.Possible(d.Old) && !d.Old.PendingDelete:
		fixes = append(fixes, with(snapshot.Take))
	}
	if snapshotRefused {
		return append(fixes, losing(with(snapshot.Skip), d.Kind().Data))
	}
	return append(fixes, losing(with(), d.Kind().Data))
}

// discard returns the ways to get rid of the data that holds a resource, and then of its other holders.
func discard(stack model.Stack, d *fate.Delete, data, others fate.JudgedHolders) []fix.Fix {
	if forced := force(d); len(forced) > 0 || slices.ContainsFunc(data, func(hold fate.JudgedHolder) bool { return hold.Pinned }) ||
		slices.ContainsFunc(others, fate.JudgedHolder.LeavesHolderBehind) {
		return forced
	}
	step, loss := fix.Empty.With(), d.Kind().Data
	if loss == "" {
		step, loss = fix.DeleteByHand.With(data.Titles()), "what is deleted"
	}
	fixes := through(stack, d, append(fix.Fix{step}, Release(d.Kind(), others)...), false)
	for i := range fixes {
		fixes[i] = losing(fixes[i], loss)
	}
	return fixes
}

// force offers the input under which the provider clears every holder.
func force(d *fate.Delete) (fixes []fix.Fix) {
	for _, clearing := range d.Decl.Delete.ForceOptions {
		if clearing.Loses != "" && !d.Old.PendingDelete {
			fixes = append(fixes, losing(fix.Fix{fix.DeployFirst.With("`"+clearing.Property+": true`", d.Quoted())}, clearing.Loses))
		}
	}
	return fixes
}

func losing(steps fix.Fix, data string) fix.Fix {
	if data == "" {
		return steps
	}
	return append(slices.Clip(steps), fix.Loses.With(data))
}
