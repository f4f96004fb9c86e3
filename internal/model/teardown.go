package model

import "replaceguard/plan"

// Command is a command of the AWS CLI that makes one holder let go, such as the one that detaches a policy from a role.
type Command struct {
	// Verb says what the command does to the holder, and starts a sentence: "Detach".
	Verb string
	// Operation is the service and the operation, such as "iam detach-role-policy", with any flags that take no value.
	Operation string
	// Flags has a flag's name and its value in turn. The values come from AWS or from the state, so they get quoted.
	Flags []string
	// Caution, if set, is a sentence on when the command is the wrong one.
	Caution string
}

// TeardownChoice is what the user of destroy-check has asked for.
type TeardownChoice struct {
	DeleteData bool
	// Stack is the value for the `--stack` of each printed command. If it is empty, they act on the selected stack.
	Stack string
	// ConfigFile is the `--policy-pack-config` that the plan's own destroy-check needs, or "".
	ConfigFile string
}

// Teardown is the plan of destroy-check, with its secrets hidden. docs/report.schema.json explains each field.
type Teardown struct {
	Data        string         `json:"data"`
	Deployments int            `json:"deployments"`
	Notes       []string       `json:"notes"`
	Steps       []TeardownStep `json:"steps"`
}

// TeardownStep is one numbered step.
type TeardownStep struct {
	Text     string        `json:"text"`
	Edits    []ProgramEdit `json:"edits,omitempty"`
	Links    []string      `json:"links,omitempty"`
	Commands []string      `json:"commands,omitempty"`
}

// ProgramEdit is a change to the declaration of one resource.
type ProgramEdit struct {
	URN  plan.URN `json:"urn"`
	Text string   `json:"text"`
}
