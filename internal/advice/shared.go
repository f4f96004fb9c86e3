package advice

import (
	"slices"

	"replaceguard/internal/fate"
	"replaceguard/internal/fix"
	"replaceguard/internal/model"
	"replaceguard/internal/prose"
	"replaceguard/plan"
)

// sideBySide returns the way through for a resource that the stack exports and only outsiders keep, or nil.
// They cannot be taken off it first, since what they should move to does not exist yet.
func sideBySide(stack model.Stack, d *fate.Delete, holders fate.JudgedHolders) fix.Fix {
	ownStays := slices.ContainsFunc(holders, func(hold fate.JudgedHolder) bool { return !hold.Unmanaged })
	if d.Kind().SecondOneNeeds == "" || len(d.StackOutputs) == 0 || len(holders) == 0 || ownStays || d.Old.PendingDelete || stack.Mode == plan.Destroying {
		return nil
	}
	outputs := prose.Conjoin(prose.Wrapped("`", d.StackOutputs))
	var first fix.Step
	switch {
	case d.Op == plan.Replace && d.Reason != plan.Upstream && !changesLocationOrParent(d.Resource):
		first = fix.SecondBeside.With(d.Quoted(), d.Noun(), d.Kind().SecondOneNeeds, outputs)
	case d.Op == plan.Delete && len(d.Successors) > 0 && !losesGround(stack, d):
		first = fix.KeepForNow.With(d.Quoted(), d.Kind().SecondOneNeeds, outputs)
	default:
		return nil
	}
	return fix.Fix{first, fix.MoveReaders.With(outputs, holders.Titles()), fix.RemoveOld.With(d.Quoted())}
}
