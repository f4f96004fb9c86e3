package advice

import (
	"replaceguard/internal/fate"
	"replaceguard/internal/fix"
	"replaceguard/internal/model"
	"replaceguard/plan"
)

// Alias returns the edit that makes a new resource take over an old one. The edit also puts the ignored properties in
// `ignoreChanges`.
func Alias(stack model.Stack, renamed, old model.Resource, ignored ...string) fix.Step {
	option := fix.LanguageOf(stack.Language()).Alias(string(old.Old.URN), ignored...)
	step := fix.Alias.With(renamed.Quoted(), old.Quoted(), option)
	parent := stack.MovedUnder(renamed, old)
	if parent != nil && renamed.URN.Name() == old.URN.Name() {
		step = fix.AliasMoved.With(renamed.Quoted(), model.Quoted(parent), option)
	}
	step.Renaming = fix.Renaming{From: string(old.URN), To: string(renamed.URN), Option: option}
	return step
}

// alias returns an alias as a fix. The alias must not lead to a replacement, so the fix also ignores changes to the
// inputs that would force one. A subnet with such changes gets no alias, because keeping its old range is not what the
// program asks for.
func alias(stack model.Stack, renamed, old model.Resource) []fix.Fix {
	var differing []string
	if renamed.Traits != nil {
		differing = renamed.Traits.Differing(old.Old, renamed.Inputs())
	}
	if len(differing) > 0 && renamed.Kind() != nil && renamed.Kind().HasRange() {
		return nil
	}
	return fix.Only(Alias(stack, renamed, old, differing...))
}

// handOver returns the ways to let a resource that is still in use leave the program, and stay in AWS.
func handOver(stack model.Stack, d *fate.Delete) []fix.Fix {
	if stack.Mode != plan.Previewing || d.Op != plan.Delete {
		return nil
	}
	// If the update creates a resource of the same type, the user more likely meant a rename or a swap.
	// A security group whose standalone rules are deleted would be of no use to its holders.
	if len(d.Successors) > 0 || len(d.DeletedParts) > 0 || !canBeRetained(stack, d) {
		return nil
	}
	return []fix.Fix{{fix.Retain.With(d.Quoted())}, {fix.MoveState.With(fix.ShellWord(string(d.URN)))}}
}

// KeepOldOne returns the ways to go on using an old resource in place of its successor. It returns none if either is
// the zero Resource.
func KeepOldOne(stack model.Stack, successor, old model.Resource) []fix.Fix {
	switch {
	case !successor.Exists() || !old.Exists():
	case successor == old:
		return keepAsItIs(stack, old)
	case successor.Op == plan.Create && old.Op == plan.Delete && !old.Old.PendingDelete && couldBe(successor, old):
		return fix.Only(Alias(stack, successor, old))
	}
	return nil
}
