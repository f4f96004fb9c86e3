package model

import (
	"replaceguard/internal/pulumicli"
	"replaceguard/plan"
)

// Stack is a plan with the declarations of its types.
type Stack struct {
	*plan.Plan
	Catalog *Catalog
	// Unpreviewed says whether a running update has had no preview under the same command.
	Unpreviewed plan.Answer
	// Runtime, if set, reads the `runtime` of the project.
	Runtime func() string
	// Deadline, if set, cuts the long loops short.
	Deadline *Deadline
}

// Of returns the zero Resource for nil.
func (s Stack) Of(change *plan.Change) Resource {
	if change == nil {
		return Resource{}
	}
	return Resource{change, s.Catalog.Type(change.Type)}
}

// LeavesInPlace reports whether the old resource leaves the state without being deleted.
func (s Stack) LeavesInPlace(r Resource) bool { return s.SkipsDelete(r.Change) || r.StaysInAWS() }

// MayBeImport reports a create that a running update cannot tell from an import.
func (s Stack) MayBeImport(r Resource) bool {
	return s.Mode == plan.Updating && (r.Op != plan.Replace || r.Order != plan.DeleteLast)
}

// Language returns the project's runtime, or "".
func (s Stack) Language() string {
	if s.Runtime == nil {
		return ""
	}
	return s.Runtime()
}

// CoversEverything reports whether the command is known to leave no resource out.
func (s Stack) CoversEverything() bool { return pulumicli.CommandLine(s.Flags).CoversEverything() }

// WillCreate is Creates, and also sees what a running update is told to replace where the type has no traits.
func (s Stack) WillCreate(r Resource) bool {
	if s.Mode != plan.Updating || r.Op != plan.Keep || !r.Owned() {
		return r.Creates()
	}
	return (r.Old.Taint || pulumicli.CommandLine(s.Flags).Replaces(string(r.URN))) && s.CoversEverything()
}

// MovedUnder returns the parent under which an old resource has gone as a new one, or nil if it has the parent that it had.
// A child that only follows its parent has gone where that has.
func (s Stack) MovedUnder(renamed, old Resource) *plan.Change {
	if !renamed.Exists() || !old.Exists() || renamed.After == nil {
		return nil
	}
	parent, before := s.Find(renamed.After.Parent), s.Find(old.Old.Parent)
	if parent == before {
		return nil
	}
	if parent != nil && before != nil && parent.Op == plan.Create && before.Op == plan.Delete && parent.Type == before.Type {
		if above := s.MovedUnder(s.Of(parent), s.Of(before)); above != nil {
			return above
		}
	}
	return parent
}
