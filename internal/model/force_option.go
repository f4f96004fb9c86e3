package model

import (
	"slices"

	"replaceguard/awsdeps"
	"replaceguard/plan"
)

// ForceOption is a property of the old state under which the provider removes holders before the delete.
type ForceOption struct {
	Property string
	// HolderTypes are the holders that it removes. Nil is all of them.
	HolderTypes []awsdeps.HolderType
	// Recorded is set for a list of the holders themselves, which clears them all once it has any. A refresh fills it.
	Recorded bool
	// Effect says what happens to the resource's parts, where that does harm if the delete then fails.
	Effect string
	// Loses says what it destroys. With it, the property is offered as a fix.
	Loses string
}

// Refreshes reports whether the state is refreshed before a delete reads it. A destroy is taken to be a plain one.
func (s Stack) Refreshes() plan.Answer {
	if s.Mode == plan.Destroying {
		return plan.No
	}
	return s.Flags.Refreshes()
}

// ForceRemoves returns what is likeliest to remove a sort of holder from a resource, and whether it does. "" asks about every sort.
func (s Stack) ForceRemoves(r Resource, sort awsdeps.HolderType) (by ForceOption, answer plan.Answer) {
	for _, c := range r.Decl.Delete.ForceOptions {
		if on := s.isOn(c, r.Old); on > answer && (c.HolderTypes == nil || slices.Contains(c.HolderTypes, sort)) {
			by, answer = c, on
		}
	}
	return by, answer
}

// ForceOptionsOn returns those that are sure to be on.
func (s Stack) ForceOptionsOn(r Resource) []ForceOption {
	return slices.DeleteFunc(slices.Clone(r.Decl.Delete.ForceOptions), func(c ForceOption) bool { return s.isOn(c, r.Old) != plan.Yes })
}

func (s Stack) isOn(c ForceOption, old *plan.Record) plan.Answer {
	switch value := old.Property(c.Property); {
	case value.Sealed():
		return plan.Maybe
	case value.True(), len(value.Items()) > 0:
		return plan.Yes
	case c.Recorded:
		return s.Refreshes()
	}
	return plan.No
}

// CannotBeRefused reports a delete that is never tried, or before which the provider removes every holder.
func (s Stack) CannotBeRefused(r Resource) bool {
	_, cleared := s.ForceRemoves(r, "")
	return s.LeavesInPlace(r) || cleared == plan.Yes
}
