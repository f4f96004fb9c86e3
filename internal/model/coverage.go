package model

import "replaceguard/plan"

// Coverage says what a plan changes and how much of that was checked, so that a report does not call clear what the pack
// has not looked at. All of its text has the secrets hidden.
type Coverage struct {
	// Checked counts the deleted or replaced resources that are of a kind.
	Checked int
	// Unchecked counts the other deleted or replaced resources, by type.
	Unchecked map[string]int
	// Incomplete is set when a check could not run, even if the policy `not-checked` is disabled and reports nothing.
	Incomplete bool
	// Lost and Left are set for a destroy. They list the data that it destroys, and what it leaves in AWS.
	Lost, Left []Remark
	// Teardown is set for a destroy. It returns the steps that lead up to it, or nil if there is nothing to choose or prepare.
	Teardown func(TeardownChoice) *Teardown

	// Changes has every delete and replacement, of any provider.
	Changes        []ChangeRow
	Project, Stack string
	// Accounts and Regions are where the state shows the stack's AWS resources to be.
	Accounts, Regions []string
	// Approval is the token that approves every blocked change of the plan, or "".
	Approval string
}

// Remark is one line about a resource, with its secrets hidden.
type Remark struct {
	URN plan.URN
	// Resource is the label, such as `queue "jobs" (jobs-1a2b3c4)`.
	Resource string
	Text     string
}

// ChangeRow is one delete or replacement as the reports show it. docs/report.schema.json explains each field.
type ChangeRow struct {
	URN  plan.URN `json:"urn"`
	Type string   `json:"type"`
	ID   string   `json:"id"`
	Name string   `json:"name"`

	Op      Verb   `json:"op"`
	Order   string `json:"order,omitempty"`
	Certain bool   `json:"certain"`
	// Because has the inputs that cause a replacement, and Trigger any cause that is not an input.
	Because []string `json:"because"`
	Trigger string   `json:"trigger,omitempty"`

	Data       DataOutcome `json:"data"`
	DataDetail string      `json:"dataDetail,omitempty"`
	Checked    bool        `json:"checked"`
	// BlockedBy and WarnedBy name the policies that have a finding about the change.
	BlockedBy []string `json:"blockedBy"`
	WarnedBy  []string `json:"warnedBy"`
	Approved  bool     `json:"approved"`
}

// DataOutcome says what a delete or a replacement does to the data in the old resource.
type DataOutcome string

// The outcomes, as the JSON report spells them.
const (
	DataLost DataOutcome = "lost"
	// DataRecoverable means that the delete leaves a copy, such as a final snapshot.
	DataRecoverable DataOutcome = "recoverable"
	// DataKept means that the old resource stays in AWS, because it is retained or because its delete is refused.
	DataKept    DataOutcome = "kept"
	NoData      DataOutcome = "none"
	DataUnknown DataOutcome = "unknown"
)
