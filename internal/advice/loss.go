package advice

import (
	"slices"

	"replaceguard/internal/fix"
	"replaceguard/internal/loss"
	"replaceguard/internal/model"
	"replaceguard/internal/prose"
	"replaceguard/plan"
)

// ForLoss returns the ways to make a change without losing data. Those that avoid the delete come first, then those that
// bring the data along, and last those that only leave it somewhere in AWS.
// successors has the new resource for each old one that the update renames.
func ForLoss(stack model.Stack, l *loss.Loss, needs *loss.Needs, successors map[plan.URN]model.Resource) []fix.Fix {
	// No edit to the program reaches a resource whose delete is pending.
	if l.Old.PendingDelete {
		return nil
	}
	return slices.Concat(
		avoidLoss(stack, l, successors), moveData(stack, l), leaveCopy(l, needs), retainData(stack, l, needs),
	)
}

func avoidLoss(stack model.Stack, l *loss.Loss, successors map[plan.URN]model.Resource) []fix.Fix {
	switch {
	case stack.Mode == plan.Destroying:
		return nil
	case len(l.Renamed) == 1:
		return fix.Only(Alias(stack, l.Renamed[0], l.Resource))
	case len(l.Renamed) > 1:
		option := fix.LanguageOf(stack.Language()).Alias(string(l.Old.URN))
		return fix.Only(fix.AliasOneOf.With(prose.Enumerate(sortedNames(l.Renamed)), l.Quoted(), option))
	case l.Op == plan.Delete && l.Root == nil && !losesDependency(stack, l.Resource):
		return fix.Only(fix.KeepDeclared.With(l.Store.Noun))
	case l.Op != plan.Replace:
		return nil
	}
	// A database is replaced if its KMS key is. Ignoring that change would leave it with a key that is deleted.
	if sources := deletedSources(stack, l); len(sources) > 0 {
		if len(sources) > 1 {
			return nil
		}
		return keepSource(stack, l, stack.Of(sources[0]), successors[sources[0].URN])
	}
	if changed := PossibleCauses(l.Resource); len(changed) > 0 {
		return fix.Only(fix.Keep.With(l.Store.Noun, quotedList(changed)))
	}
	return keepAsItIs(stack, l.Resource)
}

// keepSource is for a resource that is replaced because another one, its source, is deleted. A database is replaced
// with its KMS key, for example, so the fix keeps the key. successor exists if the update renames the source.
func keepSource(stack model.Stack, l *loss.Loss, source, successor model.Resource) []fix.Fix {
	if successor.Exists() && isReplacedOnlyBy(l, successor) {
		return fix.Only(Alias(stack, successor, source))
	}
	if source.Op != plan.Replace || !isReplacedOnlyBy(l, source) {
		return nil
	}
	noun, inputs := inputsToIgnore(stack, source)
	if len(inputs) == 0 {
		return nil
	}
	return fix.Only(fix.Keep.With(noun+" "+source.Quoted(), quotedList(inputs)))
}

// isReplacedOnlyBy reports whether the program takes every replacing input from source alone. If it moves a database
// to a third key, the database is replaced whatever becomes of the old key. Only a preview shows where inputs come from.
func isReplacedOnlyBy(l *loss.Loss, source model.Resource) bool {
	comesFromElsewhere := func(input string) bool {
		return !slices.Equal(l.After.PropertyDependencies[input], []plan.URN{source.URN})
	}
	causes := slices.Concat(l.Causes, PossibleCauses(l.Resource))
	return l.After != nil && len(causes) > 0 && !slices.ContainsFunc(causes, comesFromElsewhere)
}

// PossibleCauses returns the changed inputs of a resource that is replaced by one of them, when the pack does not know
// by which. That is so for a type that only the setting `extraTypes` lists.
func PossibleCauses(r model.Resource) []string {
	if r.Op != plan.Replace || !r.Unexplained || len(r.Causes) > 0 || r.Old.HasTrigger {
		return nil
	}
	changesInPlace := func(input string) bool { return r.Traits != nil && slices.Contains(r.Traits.InPlace, input) }
	return slices.DeleteFunc(changedByProgram(r), changesInPlace)
}

// changedByProgram returns the changed inputs of a replaced resource. It leaves out a new generated name, which is
// a result of the replacement.
func changedByProgram(r model.Resource) []string {
	isGenerated := func(input string) bool {
		return slices.Contains(r.Goal.Defaults, input) || r.LooksGenerated(r.Inputs().Get(input).Text())
	}
	return slices.DeleteFunc(loss.ChangedInputs(r.Old.Inputs(), r.Inputs()), isGenerated)
}

// deletedSources returns the resources that the update deletes and that the old values of the replacing inputs came from.
func deletedSources(stack model.Stack, l *loss.Loss) (sources []*plan.Change) {
	if l.Root != nil {
		return []*plan.Change{l.Root}
	}
	isDeleted := func(c *plan.Change) bool { return c.Removes() && c.Owned() && !stack.LeavesInPlace(stack.Of(c)) }
	for _, cause := range slices.Concat(l.Causes, PossibleCauses(l.Resource)) {
		sources = append(sources, stack.FindAll(l.Old.PropertyDependencies[cause], isDeleted)...)
	}
	return slices.Compact(sources)
}

// ForEdits returns the fix for changes in place that destroy data or remove a safeguard.
func ForEdits(r model.Resource, edits []*model.Edit) []fix.Fix {
	if r.Op == plan.Delete {
		return fix.Only(fix.KeepDeclared.With("resource"))
	}
	var inputs []string
	for _, edit := range edits {
		inputs = append(inputs, edit.Input)
	}
	return fix.Only(fix.Undo.With(prose.Conjoin(prose.Wrapped("`", inputs))))
}
