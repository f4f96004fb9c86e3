package advice

import (
	"replaceguard/internal/fate"
	"replaceguard/internal/fix"
	"replaceguard/internal/model"
	"replaceguard/plan"
)

// Alias is the edit that makes a new resource take over an old one. kept are properties to put in `ignoreChanges`.
func Alias(stack model.Stack, renamed, old model.Resource, kept ...string) fix.Step {
	option := fix.LanguageOf(stack.Language()).Alias(string(old.Old.URN), kept...)
	step := fix.Alias.With(renamed.Quoted(), old.Quoted(), option)
	if parent := stack.MovedUnder(renamed, old); parent != nil && renamed.URN.Name() == old.URN.Name() {
		step = fix.AliasMoved.With(renamed.Quoted(), model.Quoted(parent), option)
	}
	step.Renaming = fix.Renaming{From: string(old.URN), To: string(renamed.URN), Option: option}
	return step
}

// alias offers an alias only in a form that replaces nothing, so it ignores changes to the inputs that would.
// A subnet that kept its old range would not be what the program asks for, so that gets no alias.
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
	// One that has a successor is more likely renamed or swapped, and one that loses parts would no longer serve.
	if stack.Mode != plan.Previewing || d.Op != plan.Delete || len(d.Successors) > 0 || len(d.DeletedParts) > 0 || !canBeRetained(stack, d) {
		return nil
	}
	return []fix.Fix{{fix.Retain.With(d.Quoted())}, {fix.MoveState.With(fix.ShellWord(string(d.URN)))}}
}

// KeepOldOne returns the ways to go on using an old resource in place of its successor. Either may be the zero Resource.
func KeepOldOne(stack model.Stack, successor, old model.Resource) []fix.Fix {
	switch {
	case !successor.Exists() || !old.Exists():
	case successor == old:
		return keepAsItIs(old)
	case successor.Op == plan.Create && old.Op == plan.Delete && !old.Old.PendingDelete && couldBe(successor, old):
		return fix.Only(Alias(stack, successor, old))
	}
	return nil
}
