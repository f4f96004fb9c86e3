package model

import "replaceguard/plan"

// Coverage says how much of a plan was checked, so that a report does not call clear what the pack has not looked at.
type Coverage struct {
	// Checked counts the deleted or replaced resources that are of a kind.
	Checked int
	// Unchecked counts the other deleted or replaced resources, by type.
	Unchecked map[string]int
	// Incomplete is set when a check could not run, even if the policy `not-checked` is disabled and reports nothing.
	Incomplete bool
	// Lost and Left are set for a destroy. They list the data that it destroys, and what it leaves in AWS.
	Lost, Left []Remark
}

// Remark is one line about a resource, with its secrets hidden.
type Remark struct {
	URN plan.URN
	// Resource is the label, such as `queue "jobs" (jobs-1a2b3c4)`.
	Resource string
	Text     string
}
