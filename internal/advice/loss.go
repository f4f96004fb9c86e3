package advice

import (
	"slices"
	"strings"

	"replaceguard/internal/fix"
	"replaceguard/internal/loss"
	"replaceguard/internal/model"
	"replaceguard/internal/prose"
	"replaceguard/plan"
)

// ForLoss returns the ways to make a change without losing data. Those that avoid the delete come first, then those that
// bring the data along, and last those that only leave it somewhere in AWS.
// renamed has the new resource for each old one that the update renames.
func ForLoss(stack model.Stack, l *loss.Loss, needs *loss.Needs, renamed map[plan.URN]model.Resource) []fix.Fix {
	// No edit to the program reaches a resource whose delete is pending.
	if l.Old.PendingDelete {
		return nil
	}
	return slices.Concat(
		avoidLoss(stack, l, renamed), moveData(stack, l), leaveCopy(l, needs), retainData(stack, l, needs),
	)
}

func avoidLoss(stack model.Stack, l *loss.Loss, renamed map[plan.URN]model.Resource) []fix.Fix {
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
		if successor := renamed[sources[0].URN]; len(sources) == 1 && successor.Exists() && len(l.Causes) == 1 {
			return fix.Only(Alias(stack, successor, stack.Of(sources[0])))
		}
		return nil
	}
	if changed := PossibleCauses(l.Resource); len(changed) > 0 {
		return fix.Only(fix.Keep.With(l.Store.Noun, quotedList(changed)))
	}
	return keepAsItIs(stack, l.Resource)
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

// moveData returns the steps that bring the data of a replaced resource into a second one with the new settings.
func moveData(stack model.Stack, l *loss.Loss) []fix.Fix {
	if l.Op != plan.Replace || len(l.Causes) == 0 || l.Imported || len(deletedSources(stack, l)) > 0 {
		return nil
	}
	settings := "the new settings"
	if keepsOwnName(l.Stored, l.Resource) {
		settings += " and another `" + l.Store.Name + "`"
	}
	addSecond := fix.AddBeside.With(l.Quoted(), l.Store.Noun, settings)
	finish := fix.Fix{fix.MoveClients.With(), fix.RemoveLast.With(l.Quoted())}
	restore := l.Store.Restore
	if !canRestore(l) {
		if l.Store.CopyStep == "" {
			return nil
		}
		return []fix.Fix{append(fix.Fix{fix.MoveData.With(), addSecond, fix.CopyData.With(l.Store.CopyStep)}, finish...)}
	}
	steps := fix.Fix{fix.MoveData.With(), fix.TakeSnapshot.With(l.Quoted())}
	source := "the snapshot as `" + restore.Input + "`"
	if slices.ContainsFunc(l.Causes, func(cause string) bool { return slices.Contains(restore.Encryption, cause) }) {
		steps[0] = fix.EncryptData.With()
		if restore.EncryptsByCopy {
			steps = append(steps, fix.CopySnapshot.With())
			source = "the copy as `" + restore.Input + "`"
		} else if key := restore.Encryption[len(restore.Encryption)-1]; l.Inputs().Get(key).Absent() {
			settings += " and a `" + key + "`"
		}
	}
	steps = append(steps, fix.AddBeside.With(l.Quoted(), l.Store.Noun, settings+", and with "+source))
	return []fix.Fix{append(steps, finish...)}
}

// canRestore reports whether a resource that is made from a snapshot can have the new settings.
// It keeps the snapshot's engine and user name, for example, and an encrypted snapshot stays encrypted.
func canRestore(l *loss.Loss) bool {
	restore := l.Store.Restore
	if restore == nil {
		return false
	}
	for _, cause := range l.Causes {
		isEncrypted := l.Inputs().Get(restore.Encryption[0]).True()
		encrypts := slices.Contains(restore.Encryption, cause) && isEncrypted
		if !encrypts && !slices.Contains(restore.CanChange, cause) {
			return false
		}
	}
	return true
}

// keepsOwnName reports whether the successor asks, or may ask, for a name that the old resource would still have.
func keepsOwnName(old model.Stored, successor model.Resource) bool {
	if !successor.Exists() || old.Store.Name == "" {
		return false
	}
	name, oldName := successor.Inputs().Get(old.Store.Name), old.Old.Property(old.Store.Name)
	isRandom := slices.Contains(successor.Goal.Defaults, old.Store.Name) && !successor.Predictable
	mayBeSame := name.Unknown() || oldName.Sealed() || strings.EqualFold(name.Text(), oldName.Text())
	return !name.Absent() && !isRandom && mayBeSame
}

// leaveCopy offers a setting under which the delete leaves a copy, such as a final snapshot.
func leaveCopy(l *loss.Loss, needs *loss.Needs) []fix.Fix {
	if !l.IsFinal() {
		return nil
	}
	for _, offered := range l.Store.Copies {
		if offered.Enable != "" {
			deploy := fix.Fix{fix.LeaveCopy.With(offered.Noun, offered.Enable, l.Quoted())}
			return []fix.Fix{alsoRetaining(deploy, resourcesOf(needs.OfCopy(l.Stored)))}
		}
	}
	return nil
}

// retainData offers `retainOnDelete`, for the resource and for all that has to stay with it.
func retainData(stack model.Stack, l *loss.Loss, needs *loss.Needs) []fix.Fix {
	held := heldIfRetained(stack, l.Resource)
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

// heldIfRetained returns the resources whose delete AWS would refuse if r stayed: a database's subnet group, for
// example, and in turn that group's subnets and their VPC.
func heldIfRetained(stack model.Stack, r model.Resource) (held []model.Resource) {
	seen := map[*plan.Change]bool{}
	for queue := []model.Resource{r}; len(queue) > 0; queue = queue[1:] {
		for _, urn := range queue[0].Old.Dependencies {
			dependency := stack.Of(stack.Find(urn))
			if !dependency.Exists() || seen[dependency.Change] || dependency.Kind() == nil {
				continue
			}
			isDeleted := dependency.Removes() && dependency.Owned() && !stack.LeavesInPlace(dependency)
			isHeld := dependency.Kind().Refusal == model.InUse && (queue[0] != r || r.MayHold(dependency.Kind()))
			if isDeleted && isHeld {
				seen[dependency.Change] = true
				held = append(held, dependency)
				queue = append(queue, dependency)
			}
		}
	}
	return held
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

// ForEdits returns the fix for changes in place that destroy data or remove a safeguard.
func ForEdits(edits []*model.Edit) []fix.Fix {
	var inputs []string
	for _, edit := range edits {
		inputs = append(inputs, edit.Input)
	}
	return fix.Only(fix.Undo.With(prose.Conjoin(prose.Wrapped("`", inputs))))
}
