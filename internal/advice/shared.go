package advice

import (
	"slices"

	"replaceguard/internal/fate"
	"replaceguard/internal/fix"
	"replaceguard/internal/model"
	"replaceguard/internal/prose"
	"replaceguard/plan"
)

// migrateOtherStacks returns the fix for a resource that the stack exports and that is held only from outside the stack,
// such as a security group that other stacks read from an output. Those stacks cannot move before the new group exists,
// so the fix keeps both groups for one update. It returns nil in any other case.
func migrateOtherStacks(stack model.Stack, d *fate.Delete, holders fate.JudgedHolders) fix.Fix {
	canHaveSecond := d.Kind().SecondOneNeeds != "" && !d.Old.PendingDelete && stack.Mode != plan.Destroying
	isOfThisStack := func(holder fate.JudgedHolder) bool { return !holder.Unmanaged }
	isHeldOnlyFromOutside := len(holders) > 0 && !slices.ContainsFunc(holders, isOfThisStack)
	if !canHaveSecond || !isHeldOnlyFromOutside || len(d.StackOutputs) == 0 {
		return nil
	}
	outputs := prose.Conjoin(prose.Wrapped("`", d.StackOutputs))
	var keepBoth fix.Step
	switch {
	case d.Op == plan.Replace && d.Reason != plan.Upstream && !changesLocationOrParent(d.Resource):
		keepBoth = fix.AddSecond.With(d.Quoted(), d.Noun(), d.Kind().SecondOneNeeds, outputs)
	case d.Op == plan.Delete && len(d.Successors) > 0 && !losesDependency(stack, d.Resource):
		keepBoth = fix.KeepForNow.With(d.Quoted(), d.Kind().SecondOneNeeds, outputs)
	default:
		return nil
	}
	return fix.Fix{keepBoth, fix.UpdateOtherStacks.With(outputs, holders.Titles()), fix.RemoveOld.With(d.Quoted())}
}
