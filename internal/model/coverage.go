package model

// Coverage says how much of a plan was checked, so that a report does not call clear what the pack has not looked at.
type Coverage struct {
	// Checked counts the deleted or replaced resources that are of a covered kind. Unchecked counts the others, by type.
	Checked   int
	Unchecked map[string]int
	// Incomplete is set when a check could not run, even if `not-checked` is disabled and so has not said that.
	Incomplete bool
}
