// Package advice chooses the fixes to print for a problem, from the wordings in package fix.
//
// Take a security group with a fixed name that is replaced while an ECS service uses it. Package fate has found that
// the service blocks the delete now, but would let go if the old group were deleted last. [ForDelete] therefore offers
// to remove `name`, which makes the replacement create first, and then to avoid the replacement with ignoreChanges.
//
// Each fix in a list is complete by itself, and the best one comes first.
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

// ForDelete returns the fixes for a delete that is blocked.
// taken is set when the name or range of the resource's replacement is, or may be, taken as well.
func ForDelete(stack model.Stack, d *fate.Delete, taken bool) []fix.Fix {
	// A new resource asks for the same name. Its create would fail before the delete is tried, so only an alias helps.
	// Unless AWS is asked about every new name, such a conflict can go unseen, so the names are compared here.
	mayGoUnseen := !d.Kind().IsAlwaysProbed()
	renamed := slices.IndexFunc(d.SameName, func(r model.Resource) bool { return takesNameOf(r, d.Resource) })
	if renamed >= 0 && mayGoUnseen {
		return alias(stack, d.SameName[renamed], d.Resource)
	}
	fixes := forHolders(stack, d, taken)
	taken = taken || mayGoUnseen && d.Order == plan.DeleteLast && keepsName(d.Resource)
	for i, f := range fixes {
		if taken && !avoidsConflict(f) {
			fixes[i] = append(f, anotherKey(d.Resource))
		}
	}
	return fixes
}

// avoidsConflict reports whether a fix already gives the new resource another name or range, or creates none.
func avoidsConflict(f fix.Fix) bool {
	return f.Has(fix.DropName, fix.DropNameOnly, fix.DropNameShort, fix.ShortPrefix, fix.Autonaming,
		fix.OtherRange, fix.Keep, fix.AddSecond)
}

// forHolders chooses the fixes by what would still block the delete if it came last, which no change of order can mend.
func forHolders(stack model.Stack, d *fate.Delete, taken bool) []fix.Fix {
	locks, holders := d.IfLast.Obstacles().Split(fate.JudgedHolder.IsLock)
	if len(locks) > 0 {
		var fixes []fix.Fix
		for _, steps := range unlock(d, locks) {
			fixes = append(fixes, append(Release(d.Kind(), holders), steps...))
		}
		return append(keepData(stack, d), fixes...)
	}
	data, others := holders.Split(func(holder fate.JudgedHolder) bool { return holder.Behavior.Data })
	if len(data) > 0 {
		return append(keepData(stack, d), discardData(stack, d, data, others)...)
	}
	// What a holder's delete leaves behind, such as a database's final snapshot, cannot be removed beforehand.
	if slices.ContainsFunc(holders, fate.JudgedHolder.LeavesHolderBehind) {
		return keepData(stack, d)
	}
	if migration := migrateOtherStacks(stack, d, holders); len(migration) > 0 {
		return append([]fix.Fix{migration}, avoidDelete(stack, d)...)
	}
	fixes := slices.Concat(
		handOver(stack, d),
		letDeleteSucceed(stack, d, Release(d.Kind(), holders), taken),
		avoidDelete(stack, d),
		useForceOption(d),
	)
	if obstacles := d.Judged.Obstacles(); len(fixes) == 0 && len(obstacles) > 0 {
		return fix.Only(releaseByHand(d.Kind(), obstacles))
	}
	return fixes
}

// letDeleteSucceed returns the fixes under which the delete goes through. release has the steps for the holders that
// stay in any order. If other holders can move only in a create-first replacement, the steps for that are added.
func letDeleteSucceed(stack model.Stack, d *fate.Delete, release fix.Fix, taken bool) []fix.Fix {
	alreadyLast := d.Order == plan.DeleteLast && d.Kind().WhyHoldersCannotMove == ""
	orderIsHarmless := d.Decl.Delete.NameIsOrdinary && !d.OrderMatters()
	if alreadyLast || orderIsHarmless {
		if len(release) == 0 {
			return nil
		}
		return []fix.Fix{release}
	}
	if reorder := createFirst(d); len(reorder) > 0 {
		fixes := []fix.Fix{slices.Concat(release, reorder)}
		// If the fixed name changes too, the old and the new resource can exist together, so the name can stay fixed.
		if d.Reason == plan.FixedName && len(release) == 0 && !ClashesWithOld(d.Resource) && !taken {
			fixes = append(fixes, fix.Fix{fix.CreateFirst.With()})
		}
		return fixes
	}
	if len(release) == 0 && rootCanCreateFirst(stack, d) {
		return fix.Only(fix.DropDeleteFirst.With(model.Quoted(d.Root)))
	}
	return nil
}

// rootCanCreateFirst reports whether the resource is deleted first only because something that it depends on has the
// `deleteBeforeReplace` option, and could do without it.
func rootCanCreateFirst(stack model.Stack, d *fate.Delete) bool {
	if d.Reason != plan.Upstream || d.Root.Reason != plan.Option {
		return false
	}
	return !d.Root.HasFixedName() && isFreeToCreateFirst(stack.Of(d.Root))
}

// isFreeToCreateFirst is false for a resource whose replacement could conflict with it over a name or an IP range.
func isFreeToCreateFirst(r model.Resource) bool {
	return r.Kind() == nil || r.Decl.Delete.NameIsOrdinary && !keepsName(r)
}

// Release returns the steps that make the holders let go. Holders that no edit to the program releases share one step,
// which comes first.
func Release(kind *model.Kind, holders fate.JudgedHolders) fix.Fix {
	var steps fix.Fix
	var byHand fate.JudgedHolders
	for _, holder := range holders {
		switch {
		case holder.Fix != fix.Step{}:
			steps = append(steps, holder.Fix)
		case holder.Behavior.Entry:
			steps = append(steps, fix.RemoveHolder.With(holder.Title()))
		default:
			byHand = append(byHand, holder)
		}
	}
	steps = slices.Compact(steps).Capped()
	if len(byHand) > 0 {
		steps = slices.Insert(steps, 0, releaseByHand(kind, byHand))
	}
	return steps
}

func releaseByHand(kind *model.Kind, holders fate.JudgedHolders) fix.Step {
	switch {
	case kind.ContainsHolders:
		return fix.RemoveFrom.With(holders.Titles())
	case kind.HostsHolders:
		return fix.DeleteOrMove.With(holders.Titles())
	case kind.IsUsedIndirectly():
		return fix.RemoveIndirectUse.With(kind.UsedVia, holders.Titles())
	}
	return fix.TakeOff.With(holders.Titles())
}

// createFirst returns the steps that make a replacement create first, or nil if none is known to work.
func createFirst(d *fate.Delete) (steps fix.Fix) {
	switch {
	// Applications find a bucket or a table by its name, so a generated name is no fix for a resource with data.
	case d.Kind().Data != "" && d.HasFixedName():
		return nil
	case d.Kind().WhyHoldersCannotMove != "", d.Reason == plan.Upstream, d.Op != plan.Replace:
		return nil
	case d.Reason == plan.Autonaming:
		steps = append(steps, fix.Autonaming.With(d.Type))
	case d.Reason == plan.Option:
		steps = append(steps, fix.DropDeleteFirst.With(d.Quoted()))
	}
	if d.HasFixedName() {
		steps = append(steps, GeneratedName(d.Resource)...)
	} else if d.Kind().HasRange() && ClashesWithOld(d.Resource) {
		steps = append(steps, anotherKey(d.Resource))
	}
	return steps
}

// avoidDelete returns the fixes under which the resource is not deleted at all.
func avoidDelete(stack model.Stack, d *fate.Delete) []fix.Fix {
	switch {
	case stack.Mode == plan.Destroying, d.Old.PendingDelete, d.Reason == plan.Upstream, d.UnblocksAnother:
		return nil
	case d.Op == plan.Replace:
		return keepAsItIs(stack, d.Resource)
	case len(d.Successors) == 1 && couldBe(d.Successors[0], d.Resource):
		return fix.Only(Alias(stack, d.Successors[0], d.Resource))
	case losesDependency(stack, d.Resource):
		return nil
	}
	return fix.Only(fix.KeepDeclared.With(d.Noun()))
}

// losesDependency reports whether the update also removes something that the resource depends on.
// Keeping a subnet whose VPC is deleted, for example, would only block the VPC's delete instead.
func losesDependency(stack model.Stack, r model.Resource) bool {
	return slices.ContainsFunc(r.Old.Dependencies, func(urn plan.URN) bool {
		dependency := stack.Find(urn)
		return dependency != nil && dependency.Removes()
	})
}

// couldBe reports whether a new resource could be an old one renamed: with an alias, it would not be replaced.
func couldBe(r, old model.Resource) bool {
	return len(old.Traits.Differing(old.Old, withoutGeneratedName(r))) == 0
}

// withoutGeneratedName returns a resource's inputs without a name that Pulumi generated,
// since with an alias the resource would keep its old name.
func withoutGeneratedName(r model.Resource) props.Value {
	if r.HasFixedName() {
		return r.Inputs()
	}
	return r.Inputs().With(r.NameProperty(), props.Value{})
}

// keepAsItIs offers ignoreChanges for the properties that replace a resource. It offers nothing for a move, because
// a security group that stays in the old VPC, for example, is of no use to the resources in the new one.
func keepAsItIs(stack model.Stack, r model.Resource) []fix.Fix {
	noun, inputs := inputsToIgnore(stack, r)
	if len(inputs) == 0 {
		return nil
	}
	return fix.Only(fix.Keep.With(noun, quotedList(inputs)))
}

// inputsToIgnore returns what a fix calls the resource, and the inputs whose `ignoreChanges` avoids its replacement.
// It returns no inputs if that option is of no use.
func inputsToIgnore(stack model.Stack, r model.Resource) (noun string, inputs []string) {
	if len(r.Causes) == 0 || changesLocationOrParent(r) {
		return "", nil
	}
	if stored := stack.StoredOf(r.Change); stored.Store != nil {
		return stored.Store.Noun, withThoseThatMustAgree(stored)
	}
	return r.Noun(), r.Causes
}

// withThoseThatMustAgree returns the inputs that replace a resource, and the changed inputs that make sense only with
// them. If a table ignored its new `hashKey` but not its new `attributes`, the provider would refuse the two.
func withThoseThatMustAgree(s model.Stored) []string {
	mustAgree := func(input string) bool { return slices.Contains(s.Store.MustAgree, input) }
	inputs := slices.Clone(s.Causes)
	if !slices.ContainsFunc(inputs, mustAgree) {
		return inputs
	}
	for _, input := range changedByProgram(s.Resource) {
		if mustAgree(input) && !slices.Contains(inputs, input) {
			inputs = append(inputs, input)
		}
	}
	return inputs
}

// changesLocationOrParent reports whether a resource is replaced because of its region, or of an id such as `vpcId`.
func changesLocationOrParent(r model.Resource) bool {
	return slices.ContainsFunc(r.Traits.Replacing, func(p plan.Property) bool {
		return (p.IDOf != "" || p.Name == "region") && slices.Contains(r.Causes, p.Name)
	})
}

func quotedList(names []string) string { return strings.Join(prose.Wrapped(`"`, names), ", ") }
