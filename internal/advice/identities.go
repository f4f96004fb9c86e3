package advice

import (
	"slices"

	"replaceguard/internal/fate"
	"replaceguard/internal/fix"
	"replaceguard/internal/model"
	"replaceguard/plan"
)

// ForMeeting returns the ways to keep two resources from being taken for one. old is the delete of the other, or nil.
func ForMeeting(stack model.Stack, m *fate.Meeting, old *fate.Delete) []fix.Fix {
	var apart []fix.Fix
	if m.Key.Free != "" && !m.Imported && (m.Op != plan.Keep || !m.Loses) {
		apart = fix.Only(fix.OtherName.With(m.Key.Free))
	}
	// Once the two are apart, the old one has to be deleted.
	held := old != nil && len(old.IfLast.Obstacles()) > 0
	switch {
	case !m.Other.Exists():
		return append(adopt(stack, m), apart...)
	case m.MayBeRename() && held:
		return alias(stack, m.Resource, m.Other)
	case m.MayBeRename() && m.Loses:
		return append(alias(stack, m.Resource, m.Other), fix.Fix{fix.Retain.With(m.Other.Quoted())})
	case m.MayBeRename():
		return append(alias(stack, m.Resource, m.Other), apart...)
	case held:
		return ForDelete(stack, old, true)
	case m.IsItself():
		return slices.Concat(freeFirst(m, old), apart, keepAsItIs(m.Resource))
	case m.Loses && m.Other.Old.PendingDelete:
		return nil
	case m.Loses:
		return fix.Only(fix.Retain.With(m.Other.Quoted()))
	case len(apart) == 0 && m.Op == plan.Create && !m.Other.Removes():
		return fix.Only(fix.DeclareOnce.With(m.Quoted()))
	}
	return apart
}

func adopt(stack model.Stack, m *fate.Meeting) []fix.Fix {
	switch found := m.Outside; {
	case m.Op != plan.Create, found.ID == "", m.Key.Secret, stack.Blind:
		return nil
	case found.Deleted:
		return fix.Only(fix.Restore.With(), importing(stack, found.ID))
	}
	return fix.Only(importing(stack, m.Outside.ID))
}

func importing(stack model.Stack, id string) fix.Step {
	return fix.Import.With(fix.LanguageOf(stack.Language()).Import(id))
}

// freeFirst has a replacement delete first, where that frees the key.
func freeFirst(m *fate.Meeting, old *fate.Delete) []fix.Fix {
	if m.OtherRemains() || m.Identity.Lingers(m.Old) || old != nil && (!old.Complete || len(old.IfFirst().Obstacles()) > 0) {
		return nil
	}
	return []fix.Fix{losing(fix.Fix{fix.RuleDeleteFirst.With(m.Quoted())}, dataOf(m.Resource))}
}

func dataOf(r model.Resource) string {
	if r.Kind() == nil {
		return ""
	}
	return r.Kind().Data
}

// Alias has a new resource take over an old one, with some properties kept as they are.
func Alias(stack model.Stack, renamed, old model.Resource, kept ...string) fix.Step {
	option := fix.LanguageOf(stack.Language()).Alias(string(old.Old.URN), kept...)
	step := fix.Alias.With(renamed.Quoted(), old.Quoted(), option)
	if parent := stack.MovedUnder(renamed, old); parent != nil && renamed.URN.Name() == old.URN.Name() {
		step = fix.AliasMoved.With(renamed.Quoted(), model.Quoted(parent), option)
	}
	step.Renaming = fix.Renaming{From: string(old.URN), To: string(renamed.URN), Option: option}
	return step
}

// alias offers an alias only in a form that leaves the resource in place.
func alias(stack model.Stack, renamed, old model.Resource) []fix.Fix {
	var differing []string
	if renamed.Traits != nil {
		differing = renamed.Traits.Differing(old.Old, renamed.Inputs())
	}
	if len(differing) > 0 && renamed.Kind() != nil && renamed.Decl.Delete.ClaimsRange() {
		return nil
	}
	return fix.Only(Alias(stack, renamed, old, differing...))
}

// handOver returns the ways to let a resource that is still in use leave the program, and stay in AWS.
func handOver(stack model.Stack, d *fate.Delete) []fix.Fix {
	// One that has a successor is more likely renamed or swapped, and one that loses parts would no longer serve.
	if stack.Mode != plan.Previewing || d.Op != plan.Delete || len(d.Successors) > 0 || len(d.DeletedParts) > 0 || !canBeRetained(stack, d) {
		return nil
	}
	return []fix.Fix{{fix.Retain.With(d.Quoted())}, {fix.MoveState.With(fix.ShellWord(string(d.URN)))}}
}

// Unreplace returns the ways to do without a new resource that follows an old one. Either may be none.
func Unreplace(stack model.Stack, successor, old model.Resource) []fix.Fix {
	switch {
	case !successor.Exists() || !old.Exists():
	case successor == old:
		return keepAsItIs(old)
	case successor.Op == plan.Create && old.Op == plan.Delete && !old.Old.PendingDelete && couldBe(successor, old):
		return fix.Only(Alias(stack, successor, old))
	}
	return nil
}
