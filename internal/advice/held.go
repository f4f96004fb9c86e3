// Package advice chooses the fixes for an outcome. Each is complete by itself, and the best comes first.
package advice

import (
	"slices"
	"strings"

	"replaceguard/internal/fate"
	"replaceguard/internal/fix"
	"replaceguard/internal/model"
	"replaceguard/internal/props"
	"replaceguard/internal/prose"
	"replaceguard/plan"
)

// ForDelete returns the ways to get a delete through. taken is set when the successor's claim is, or may be, taken too.
func ForDelete(stack model.Stack, d *fate.Delete, taken bool) []fix.Fix {
	// Whatever became of the delete, the create would meet the old one first.
	if i := slices.IndexFunc(d.SameName, func(r model.Resource) bool { return takesNameOf(r, d.Resource) }); i >= 0 && d.Kind().Claim == nil {
		return alias(stack, d.SameName[i], d.Resource)
	}
	locks, holders := d.IfLast.Obstacles().Split(fate.JudgedHolder.IsLock)
	data, others := holders.Split(func(hold fate.JudgedHolder) bool { return hold.Behavior.Data })
	var fixes []fix.Fix
	switch beside := sideBySide(stack, d, holders); {
	case len(locks) > 0:
		for _, steps := range unlock(d, locks) {
			fixes = append(fixes, append(Release(d.Kind(), holders), steps...))
		}
		fixes = sparingFirst(stack, d, fixes)
	case len(data) > 0:
		fixes = sparingFirst(stack, d, discard(stack, d, data, others))
	// What a holder's delete leaves behind cannot be taken off beforehand.
	case slices.ContainsFunc(holders, fate.JudgedHolder.LeavesHolderBehind):
		fixes = sparingFirst(stack, d, nil)
	case len(beside) > 0:
		fixes = append([]fix.Fix{beside}, avoid(stack, d)...)
	default:
		fixes = slices.Concat(handOver(stack, d), through(stack, d, Release(d.Kind(), holders), taken), avoid(stack, d), force(d))
		if obstacles := d.Judged.Obstacles(); len(fixes) == 0 && len(obstacles) > 0 {
			fixes = fix.Only(byHand(d.Kind(), obstacles))
		}
	}
	taken = taken || d.Kind().Claim == nil && d.Order == plan.DeleteLast && keepsName(d.Resource)
	for i, f := range fixes {
		if taken && !f.Has(fix.DropName, fix.DropNameOnly, fix.DropNameShort, fix.ShortPrefix, fix.OtherRange, fix.Keep, fix.Autonaming, fix.SecondBeside) {
			fixes[i] = append(f, anotherClaim(d.Resource))
		}
	}
	return fixes
}

// through adds to the release of the holders that stay whatever it takes for the others to move in time.
func through(stack model.Stack, d *fate.Delete, release fix.Fix, taken bool) (fixes []fix.Fix) {
	switch reorder := createFirst(d); {
	case d.Order == plan.DeleteLast && d.Kind().WhyHoldersCannotMove == "", d.Decl.Delete.NameIsOrdinary && !d.OrderMatters():
		fixes = append(fixes, release)
	case len(reorder) > 0:
		fixes = append(fixes, slices.Concat(release, reorder))
		if d.Reason == plan.FixedName && len(release) == 0 && !ClashesWithOld(d.Resource) && !taken {
			fixes = append(fixes, fix.Fix{fix.CreateFirst.With()})
		}
	case len(release) == 0 && rootCanCreateFirst(stack, d):
		fixes = append(fixes, fix.Fix{fix.DropOption.With(model.Quoted(d.Root))})
	}
	return slices.DeleteFunc(fixes, func(f fix.Fix) bool { return len(f) == 0 })
}

func rootCanCreateFirst(stack model.Stack, d *fate.Delete) bool {
	return d.Reason == plan.Upstream && d.Root.Reason == plan.Option && !d.Root.HasFixedName() && isFreeToCreateFirst(stack.Of(d.Root))
}

// isFreeToCreateFirst is false for a resource with a range or a name that its successor could meet.
func isFreeToCreateFirst(r model.Resource) bool {
	return r.Kind() == nil || r.Decl.Delete.NameIsOrdinary && !keepsName(r)
}

// Release returns the edits that release some holders.
func Release(kind *model.Kind, holds fate.JudgedHolders) fix.Fix {
	var steps fix.Fix
	var others fate.JudgedHolders
	for _, hold := range holds {
		switch {
		case hold.Fix != fix.Step{}:
			steps = append(steps, hold.Fix)
		case hold.Behavior.Entry:
			steps = append(steps, fix.RemoveHolder.With(hold.Title()))
		default:
			others = append(others, hold)
		}
	}
	steps = slices.Compact(steps).Capped()
	if len(others) > 0 {
		steps = slices.Insert(steps, 0, byHand(kind, others))
	}
	return steps
}

func byHand(kind *model.Kind, holds fate.JudgedHolders) fix.Step {
	switch {
	case kind.ContainsHolders:
		return fix.RemoveFrom.With(holds.Titles())
	case kind.IsUsedIndirectly():
		return fix.RemoveMeans.With(kind.UsedVia, holds.Titles())
	}
	return fix.TakeOff.With(holds.Titles())
}

// createFirst returns the edits that make a replacement create first, or nil if none is known to work.
func createFirst(d *fate.Delete) (steps fix.Fix) {
	switch {
	// People depend on the name of what has their data.
	case d.Kind().Data != "" && d.HasFixedName():
		return nil
	case d.Kind().WhyHoldersCannotMove != "", d.Reason == plan.Upstream, d.Op != plan.Replace:
		return nil
	case d.Reason == plan.Autonaming:
		steps = append(steps, fix.Autonaming.With(d.Type))
	case d.Reason == plan.Option:
		steps = append(steps, fix.DropOption.With(d.Quoted()))
	}
	if d.HasFixedName() {
		steps = append(steps, GeneratedName(d.Resource)...)
	} else if d.Decl.Delete.ClaimsRange() && ClashesWithOld(d.Resource) {
		steps = append(steps, anotherClaim(d.Resource))
	}
	return steps
}

// avoid returns the ways to do without the delete.
func avoid(stack model.Stack, d *fate.Delete) []fix.Fix {
	switch {
	case stack.Mode == plan.Destroying, d.Old.PendingDelete, d.Reason == plan.Upstream, d.UnblocksAnother:
		return nil
	case d.Op == plan.Replace:
		return keepAsItIs(d.Resource)
	case len(d.Successors) == 1 && couldBe(d.Successors[0], d.Resource):
		return fix.Only(Alias(stack, d.Successors[0], d.Resource))
	}
	if losesGround(stack, d) {
		return nil
	}
	return fix.Only(fix.KeepDeclared.With(d.Noun()))
}

// losesGround reports whether what a resource stands on is leaving too, and would be held in turn if it stayed.
func losesGround(stack model.Stack, d *fate.Delete) bool {
	return slices.ContainsFunc(d.Old.Dependencies, func(urn plan.URN) bool { return stack.Find(urn) != nil && stack.Find(urn).Removes() })
}

// couldBe reports whether a new resource would be an old one, given its alias.
func couldBe(r, old model.Resource) bool {
	return len(old.Traits.Differing(old.Old, withoutGeneratedName(r))) == 0
}

// withoutGeneratedName drops a name that an alias would replace with the old one.
func withoutGeneratedName(r model.Resource) props.Value {
	if r.HasFixedName() {
		return r.Inputs()
	}
	return r.Inputs().With(r.NameProperty(), props.Value{})
}

// keepAsItIs offers ignoreChanges, except for a move: what stays behind cannot serve the rest of the stack.
func keepAsItIs(r model.Resource) []fix.Fix {
	if len(r.Causes) == 0 || changesLocationOrParent(r) {
		return nil
	}
	return fix.Only(fix.Keep.With(r.Noun(), quotedList(r.Causes)))
}

func changesLocationOrParent(r model.Resource) bool {
	return slices.ContainsFunc(r.Traits.Replacing, func(p plan.Property) bool {
		return (p.IDOf != "" || p.Name == "region") && slices.Contains(r.Causes, p.Name)
	})
}

func quotedList(names []string) string { return strings.Join(prose.Wrapped(`"`, names), ", ") }
