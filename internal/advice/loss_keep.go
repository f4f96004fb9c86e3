package advice

import (
	"slices"

	"replaceguard/internal/fix"
	"replaceguard/internal/loss"
	"replaceguard/internal/model"
	"replaceguard/internal/prose"
	"replaceguard/plan"
)

// This file has the fixes that let a resource leave the program while its data stays in AWS.

// leaveCopy offers a setting under which the delete leaves a copy, such as a final snapshot.
func leaveCopy(l *loss.Loss, needs *loss.Needs) []fix.Fix {
	if !l.IsBeyondRecovery() {
		return nil
	}
	for _, offered := range l.Store.Copies {
		if offered.Enable != "" && offered.IsPossible(l.Old.Property) {
			steps := fix.Fix{fix.LeaveCopy.With(offered.Noun, offered.Enable, l.Quoted())}
			steps = alsoRetaining(steps, resourcesOf(needs.OfCopy(l.Stored)))
			if offered.KeepsName && keepsOwnName(l.Stored, l.Successor()) {
				steps = append(steps, fix.OtherName.With(l.Store.Name))
			}
			return []fix.Fix{steps}
		}
	}
	return nil
}

// retainData offers `retainOnDelete`, for the resource and for all that has to stay with it.
func retainData(stack model.Stack, l *loss.Loss, needs *loss.Needs) []fix.Fix {
	held := loss.HeldIfRetained(stack, l.Resource)
	// The replacement of a retained subnet or subnet group would run into its range or name.
	isReplaced := func(r model.Resource) bool { return r.Op == plan.Replace }
	if slices.ContainsFunc(held, isReplaced) || l.Root != nil {
		return nil
	}
	steps := alsoRetaining(fix.Fix{fix.Retain.With(l.Quoted())}, append(resourcesOf(needs.OfRetained(l.Stored)), held...))
	if keepsOwnName(l.Stored, l.Successor()) {
		steps = append(steps, fix.OtherName.With(l.Store.Name))
	}
	return []fix.Fix{steps}
}

// WithNeeds completes the fixes for a blocked delete that keep the data, so that they also keep what the data needs.
// It reports whether any of the fixes keeps the data while the resource itself leaves the program.
func WithNeeds(fixes []fix.Fix, s model.Stored, needs func() *loss.Needs) (completed []fix.Fix, keepsData bool) {
	for _, steps := range fixes {
		takesSnapshot := steps.Has(fix.DeployFirst, fix.TurnOff) && !steps.Has(fix.AcceptLoss)
		switch {
		case steps.Has(fix.Retain):
			steps, keepsData = alsoRetaining(steps, resourcesOf(needs().OfRetained(s))), true
		case takesSnapshot:
			steps, keepsData = alsoRetaining(steps, resourcesOf(needs().OfCopy(s))), true
		}
		completed = append(completed, steps)
	}
	return completed, keepsData
}

// ForNeeds returns the fix for kept data that loses what it needs.
func ForNeeds(needs []loss.Need) []fix.Fix {
	return fix.Only(fix.Retain.With(prose.Conjoin(sortedNames(resourcesOf(needs)))))
}

func alsoRetaining(steps fix.Fix, others []model.Resource) fix.Fix {
	if len(others) == 0 {
		return steps
	}
	return append(slices.Clip(steps), fix.RetainToo.With(prose.Conjoin(sortedNames(others))))
}

func resourcesOf(needs []loss.Need) (resources []model.Resource) {
	for _, need := range needs {
		resources = append(resources, need.Resource)
	}
	return resources
}

// sortedNames returns the logical names in alphabetical order, because the order of the state changes from run to run.
func sortedNames(resources []model.Resource) (names []string) {
	for _, r := range resources {
		names = append(names, r.Quoted())
	}
	slices.Sort(names)
	return names
}
