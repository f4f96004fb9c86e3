package model

import (
	"strings"

	"replaceguard/internal/pulumicli"
	"replaceguard/plan"
)

// Stack is a plan with the declarations of its types.
type Stack struct {
	*plan.Plan
	Catalog *Catalog
	// Unpreviewed says whether a running update skipped its preview, as `pulumi up --skip-preview` does.
	Unpreviewed plan.Answer
	// Runtime, if set, reads the project's `runtime`, so that a fix can be written in the program's language.
	Runtime func() string
	// Deadline, if set, stops the long loops.
	Deadline *Deadline
}

// Of pairs a change with the declaration of its type. It returns the zero Resource for nil.
func (s Stack) Of(change *plan.Change) Resource {
	if change == nil {
		return Resource{}
	}
	return Resource{change, s.Catalog.Type(change.Type)}
}

// LeavesInPlace reports whether the old resource leaves the state without being deleted.
func (s Stack) LeavesInPlace(r Resource) bool { return s.SkipsDelete(r.Change) || r.StaysInAWS() }

// MayBeImport reports whether what looks like a create may be an import. A running update cannot tell the two apart,
// except in a create-first replacement.
func (s Stack) MayBeImport(r Resource) bool {
	return s.Mode == plan.Updating && (r.Op != plan.Replace || r.Order != plan.DeleteLast)
}

// FollowsPreview reports whether this is the update of a plain `pulumi up`, whose preview the user has just seen.
func (s Stack) FollowsPreview() bool { return s.Mode == plan.Updating && s.Unpreviewed == plan.No }

// Language returns the project's runtime, or "".
func (s Stack) Language() string {
	if s.Runtime == nil {
		return ""
	}
	return s.Runtime()
}

// CoversEverything reports whether the command is known to leave no resource out, as `--target` or `--exclude` would.
func (s Stack) CoversEverything() bool { return pulumicli.CommandLine(s.Flags).CoversEverything() }

// WillCreate reports whether the update creates the resource or a replacement of it. Unlike Creates, it also sees that
// a running update will replace a resource whose type has no traits, because of a taint or `--replace`.
func (s Stack) WillCreate(r Resource) bool {
	return r.Creates() || s.Mode == plan.Updating && s.IsForced(r)
}

// IsForced reports whether a taint or `--replace` is certain to replace a resource that the plan otherwise keeps.
func (s Stack) IsForced(r Resource) bool {
	if r.Op != plan.Keep || !r.Owned() {
		return false
	}
	return s.MayBeForced(r) && s.CoversEverything()
}

// MayBeForced reports whether a resource of the state is tainted, or is named by `--replace` or `--target-replace`.
func (s Stack) MayBeForced(r Resource) bool {
	return r.Old.Taint || pulumicli.CommandLine(s.Flags).Replaces(string(r.URN))
}

// RefreshFoundGone reports a resource that is missing from the preview because `--refresh` did not find it in AWS.
func (s Stack) RefreshFoundGone(change *plan.Change) bool {
	listsWhatItFound := s.Mode == plan.Previewing && s.Flags.Refreshes() == plan.Yes && !s.RefreshSkipsRemoved()
	return listsWhatItFound && change.Op == plan.Delete && !change.Old.Refreshed
}

// RefreshSkipsRemoved reports a run with `--refresh --run-program`. Its preview lists no resource that has left the
// program, whether or not that resource still exists.
func (s Stack) RefreshSkipsRemoved() bool {
	return s.Flags.Refreshes() == plan.Yes && pulumicli.CommandLine(s.Flags).RunsProgram()
}

// AnyURN returns the URN of one of the stack's resources, which has the stack's name in it. It is "" for an empty stack.
func (s Stack) AnyURN() plan.URN {
	if len(s.Changes) == 0 {
		return ""
	}
	return s.Changes[0].URN
}

// ProjectAndStack returns the two names that a URN starts with.
func ProjectAndStack(urn plan.URN) (project, stack string) {
	stack, rest, _ := strings.Cut(strings.TrimPrefix(string(urn), "urn:pulumi:"), "::")
	project, _, _ = strings.Cut(rest, "::")
	return project, stack
}

// MovedUnder returns the new parent of a resource that has moved, as into a component, or nil if the parent is the
// same. The arguments are the resource under its new URN and under its old one. If the parent has itself moved, the
// result is the parent's new parent.
func (s Stack) MovedUnder(renamed, old Resource) *plan.Change {
	if !renamed.Exists() || !old.Exists() || renamed.After == nil {
		return nil
	}
	parent, oldParent := s.Find(renamed.After.Parent), s.Find(old.Old.Parent)
	if parent == oldParent {
		return nil
	}
	parentMayBeRenamed := parent != nil && oldParent != nil &&
		parent.Op == plan.Create && oldParent.Op == plan.Delete && parent.Type == oldParent.Type
	if parentMayBeRenamed {
		if above := s.MovedUnder(s.Of(parent), s.Of(oldParent)); above != nil {
			return above
		}
	}
	return parent
}

// ProtectRefuses reports whether Pulumi refuses to delete or replace a resource because of its `protect` option.
// A replacement is refused only if the program still has the option, so one update can drop it and replace the resource.
func (s Stack) ProtectRefuses(r Resource) plan.Answer {
	line := pulumicli.CommandLine(s.Flags)
	isDropped := r.Op == plan.Replace && r.Reason != plan.Upstream && !r.Goal.Protect
	switch {
	case !r.Old.Protect, r.Old.PendingDelete, isDropped, line.IgnoresProtect():
		return plan.No
	case line.Known(), s.Mode == plan.Destroying:
		return plan.Yes
	}
	return plan.Maybe
}
