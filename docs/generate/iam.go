package main

import (
	"encoding/json"

	"replaceguard/awsdeps"
	"replaceguard/internal/doctor"
)

// iamPolicy returns the IAM policy that allows every action that the pack can call.
func iamPolicy() (string, error) {
	var actions []string
	for _, action := range awsdeps.Actions() {
		actions = append(actions, string(action))
	}
	document, err := json.MarshalIndent(doctor.PolicyFor(actions), "", "  ")
	return string(document) + "\n", err
}
