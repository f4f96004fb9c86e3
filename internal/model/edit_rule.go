package model

import (
	"replaceguard/internal/awsterms"
	"replaceguard/internal/fix"
	"replaceguard/internal/props"
	"replaceguard/plan"
)

// EditRule declares an edit in place that passes the preview and is refused in the update, such as a smaller `size`
// for an EBS volume.
type EditRule struct {
	Tokens []string
	// Noun is what the reference calls the resource. The setting `skipKinds` takes the same text.
	Noun string
	// Refused says what is refused, for the reference. Source is the page or the code that has the rule.
	Refused, Source string
	// Inputs are those whose change can make the provider send the refused value.
	Inputs []string

	// Description names the function in awsdeps that says how the resource is set up now. It is empty if the state is enough.
	Description string
	// Ask returns what to ask that function. It returns nil if the update cannot send the value, which spares the call.
	Ask func(InPlaceEdit) *awsterms.Description
	// Check returns nil if the edit goes through, or if that cannot be told.
	Check func(InPlaceEdit) *Rejection
}

// InPlaceEdit is a resource that the update keeps, together with one rule for its type.
type InPlaceEdit struct {
	Resource
	Stack Stack
	Rule  *EditRule
	// Live has the question that the rule's Ask returned, and later AWS's answer. It is nil if the rule asks nothing.
	Live *awsterms.Description
}

// Rejection is the reason why an edit fails.
type Rejection struct {
	// Problem completes a sentence that starts with the resource's label, as in "would shrink to 10 GiB; it has 20 GiB".
	Problem string
	// Error is the code or the text with which the update fails.
	Error string
	Fixes []fix.Fix
	// Doubt, if set, says why the edit may go through after all.
	Doubt string
	// FromAWS has the names in Problem and Fixes that come from AWS.
	FromAWS []string
}

// Refreshes reports whether the provider compares the program with what AWS has now, and not with the state.
func (e InPlaceEdit) Refreshes() bool { return e.Stack.Flags.Refreshes() == plan.Yes }

// IsPlanned reports whether the provider has said what it will make of the inputs, which it does only in a preview.
func (e InPlaceEdit) IsPlanned() bool { return e.After != nil && !e.Unplanned }

// New returns the value that the update asks for in an input, or in a field of that input's block. The value is absent
// if the program leaves it out or ignores changes to it. In a preview it is the planned output, which stays as it was
// if the provider suppresses the change.
func (e InPlaceEdit) New(input string, field ...string) props.Value {
	given := e.Inputs().Get(input).Field(field...)
	if given.Absent() || e.Ignores(input, field...) {
		return props.Value{}
	}
	if e.IsPlanned() && !given.Unknown() {
		return e.Planned(input).Field(field...).SecretIf(given.Secret())
	}
	return given
}

// Ignores reports whether `ignoreChanges` covers a value. The engine then repeats the old input in place of the
// program's, and the provider leaves the value as it is in AWS.
func (e InPlaceEdit) Ignores(input string, field ...string) bool {
	if !plan.Covers(e.Goal.IgnoreChanges, input) {
		return false
	}
	before, after := e.Old.Inputs().Get(input).Field(field...), e.Inputs().Get(input).Field(field...)
	return after.Equal(before) || before.Has(props.Value.Sealed)
}

// Changes reports whether the update asks for a value that is known to differ from the state's.
func (e InPlaceEdit) Changes(input string, field ...string) bool {
	next, old := e.New(input, field...), e.Old.Property(input).Field(field...)
	return next.Text() != "" && !old.Sealed() && !next.Equal(old)
}

// ProgramChanges reports whether the program gives an input another value than in the last update. If it does not and
// Changes is true, the value has drifted, as the version of a database does in an automatic upgrade.
func (e InPlaceEdit) ProgramChanges(input string) bool {
	return !e.Inputs().Get(input).Equal(e.Old.Inputs().Get(input))
}
