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

// moveData returns the steps that bring the data of a replaced resource into a second one with the new settings.
func moveData(stack model.Stack, l *loss.Loss) []fix.Fix {
	if l.Op != plan.Replace || len(l.Causes) == 0 || l.Imported || len(deletedSources(stack, l.Resource)) > 0 {
		return nil
	}
	var steps fix.Fix
	switch {
	case canRestore(l):
		steps = restoreFromSnapshot(l)
	case l.Store.CopyStep != "":
		steps = fix.Fix{fix.MoveData.With(), addSecond(l), fix.CopyData.With(l.Store.CopyStep)}
	default:
		return nil
	}
	return []fix.Fix{append(steps, fix.MoveClients.With(), fix.RemoveLast.With(l.Quoted()))}
}

// addSecond returns the step that adds a resource beside the old one. more has what it needs besides the new settings.
func addSecond(l *loss.Loss, more ...string) fix.Step {
	settings := []string{"the new settings"}
	if keepsOwnName(l.Stored, l.Resource) {
		settings = append(settings, "another `"+l.Store.Name+"`")
	}
	return fix.AddBeside.With(l.Quoted(), l.Store.Noun, prose.Conjoin(append(settings, more...)))
}

func restoreFromSnapshot(l *loss.Loss) fix.Fix {
	restore := l.Store.Restore
	takeSnapshot := fix.TakeSnapshot.With(l.Quoted())
	asInput := " as `" + restore.Input + "`"
	encrypts := slices.Contains(l.Causes, restore.Encrypted) || slices.Contains(l.Causes, restore.Key)
	switch {
	case !encrypts:
		return fix.Fix{fix.MoveData.With(), takeSnapshot, addSecond(l, "the snapshot"+asInput)}
	case restore.EncryptsByCopy:
		return fix.Fix{fix.EncryptData.With(), takeSnapshot, fix.CopySnapshot.With(), addSecond(l, "the copy"+asInput)}
	case l.Inputs().Get(restore.Key).Absent():
		// Without a key, a resource that is restored from a snapshot is encrypted only if the snapshot is.
		return fix.Fix{fix.EncryptData.With(), takeSnapshot, addSecond(l, "a `"+restore.Key+"`", "the snapshot"+asInput)}
	}
	return fix.Fix{fix.EncryptData.With(), takeSnapshot, addSecond(l, "the snapshot"+asInput)}
}

// canRestore reports whether a resource that is made from a snapshot can have the new settings.
// It keeps the snapshot's engine and user name, for example, and an encrypted snapshot stays encrypted.
func canRestore(l *loss.Loss) bool {
	restore := l.Store.Restore
	if restore == nil {
		return false
	}
	for _, cause := range l.Causes {
		encrypts := (cause == restore.Encrypted || cause == restore.Key) && l.Inputs().Get(restore.Encrypted).True()
		if !encrypts && !slices.Contains(restore.CanChange, cause) {
			return false
		}
	}
	return true
}

// keepsOwnName reports whether the successor asks, or may ask, for a name that the old resource would still have.
func keepsOwnName(old model.Stored, successor model.Resource) bool {
	if !successor.Exists() || old.Store.Name == "" || isNameFreeInNewRegion(old.Resource, successor) {
		return false
	}
	name, oldName := successor.Inputs().Get(old.Store.Name), old.Old.Property(old.Store.Name)
	isRandom := slices.Contains(successor.Goal.Defaults, old.Store.Name) && !successor.Predictable
	mayBeSame := name.Unknown() || oldName.Sealed() || strings.EqualFold(name.Text(), oldName.Text())
	return !name.Absent() && !isRandom && mayBeSame
}
