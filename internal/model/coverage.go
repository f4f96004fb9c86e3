package model

// Coverage says how much of a plan was checked, so that a report does not call clear what the pack has not looked at.
type Coverage struct {
	// Checked counts the deleted or replaced resources that are of a kind.
	Checked int
	// Unchecked counts the other deleted or replaced resources, by type.
	Unchecked map[string]int
	// Incomplete is set when a check could not run, even if the policy `not-checked` is disabled and reports nothing.
	Incomplete bool
}
