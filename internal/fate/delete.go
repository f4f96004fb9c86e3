package fate

import (
	"replaceguard/internal/model"
	"replaceguard/plan"
)

// Delete is a resource that leaves the state, with a verdict on each of its holders.
type Delete struct {
	*model.Removal
	// Judged has the verdicts for the order that the update really takes.
	Judged JudgedHolders
	// IfLast has the verdicts if the resource were deleted at the end of the update.
	// They show whether a create-first replacement would be a fix.
	IfLast JudgedHolders
	// UnblocksAnother is set when another delete relies on this one to remove a holder. Deleting a security group
	// removes its rules, for example, which frees the groups that they name. A fix must then not keep this resource.
	UnblocksAnother bool

	judge judge
}

// Deletes judges every removal of an update. It needs them all at once in order to find cycles among them.
// If the stack's deadline passes, some of the results have no verdicts.
func Deletes(stack model.Stack, removals []*model.Removal) []*Delete {
	deletes := make([]*Delete, len(removals))
	for i, removal := range removals {
		deletes[i] = &Delete{Removal: removal, judge: newJudge(stack, removal)}
	}
	markCycles(deletes)
	for d := range model.InTime(stack.Deadline, deletes) {
		d.IfLast = d.judge.allHolders(plan.DeleteLast)
		d.Judged = d.IfLast
		if d.Order != plan.DeleteLast {
			d.Judged = d.judge.allHolders(d.Order)
		}
	}
	return deletes
}

// IfFirst returns the verdicts if the resource were deleted before its replacement is created.
// They show whether `deleteBeforeReplace` would be a fix for a conflict.
func (d *Delete) IfFirst() JudgedHolders { return d.judge.allHolders(plan.DeleteFirst) }

// Refusal says how sure it is that the delete fails. That is sure only if the delete is sure to be tried
// and a holder stays.
func (d *Delete) Refusal() model.Certainty {
	refusal := d.Attempt.If(d.Judged.has(Stays))
	refusal.Likely = d.Attempt.Sure && !refusal.Sure && d.Judged.has(Likely)
	return refusal
}

// OrderMatters reports whether some holder is in the way only because the delete comes first.
func (d *Delete) OrderMatters() bool { return len(d.Judged.Obstacles()) > len(d.IfLast.Obstacles()) }
