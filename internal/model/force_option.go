package model

import (
	"slices"

	"replaceguard/awsdeps"
	"replaceguard/plan"
)

// ForceOption is a property that makes the provider remove holders before the delete, such as a bucket's
// `forceDestroy`. A delete reads the old state, so only a value that is already deployed counts.
type ForceOption struct {
	Property string
	// HolderTypes are the holders that the provider removes. Nil means all holders.
	HolderTypes []awsdeps.HolderType
	// Recorded is set when the property is not a switch but a list of the holders, such as a role's
	// `managedPolicyArns`. If the list has any item, the provider removes all such holders. A refresh fills the list
	// in.
	Recorded bool
	// Effect is set when the option does harm even if the delete then fails. It is printed in the warning of an outage,
	// as in "`revokeRulesOnDelete` strips all of its rules".
	Effect string
	// Loses says what the option destroys, and completes "accept the permanent loss of". Only an option that has this
	// text is offered as a fix.
	Loses string
}

// Refreshes reports whether Pulumi refreshes the state before a delete reads it. A destroy is assumed not to refresh.
func (s Stack) Refreshes() plan.Answer {
	if s.Mode == plan.Destroying {
		return plan.No
	}
	return s.Flags.Refreshes()
}

// ForceRemoves reports whether the provider removes the holders of a type before it deletes a resource, and returns the
// option that is likeliest to make it do so. An empty holder type asks for an option that removes all holders.
func (s Stack) ForceRemoves(r Resource, holderType awsdeps.HolderType) (by ForceOption, answer plan.Answer) {
	for _, option := range r.Decl.Delete.ForceOptions {
		on := s.isOn(option, r.Old)
		coversType := option.HolderTypes == nil || slices.Contains(option.HolderTypes, holderType)
		if coversType && on > answer {
			by, answer = option, on
		}
	}
	return by, answer
}

// ForceOptionsOn returns the force options of a resource that are sure to be on.
func (s Stack) ForceOptionsOn(r Resource) []ForceOption {
	mayBeOff := func(option ForceOption) bool { return s.isOn(option, r.Old) != plan.Yes }
	return slices.DeleteFunc(slices.Clone(r.Decl.Delete.ForceOptions), mayBeOff)
}

func (s Stack) isOn(option ForceOption, old *plan.Record) plan.Answer {
	value := old.Property(option.Property)
	switch {
	case value.Sealed():
		return plan.Maybe
	case value.True(), len(value.Items()) > 0:
		return plan.Yes
	case option.Recorded:
		return s.Refreshes()
	}
	return plan.No
}

// CannotBeRefused reports whether the delete is never tried, or the provider removes every holder before it.
func (s Stack) CannotBeRefused(r Resource) bool {
	_, removesAll := s.ForceRemoves(r, "")
	return s.LeavesInPlace(r) || removesAll == plan.Yes
}
