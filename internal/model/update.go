package model

import "replaceguard/plan"

// Update is a running update. Its plan has only the resources that the program has registered so far.
type Update struct {
	*plan.Plan
	// StateErr is set when the old state could not be read, and says why.
	StateErr error
	// Unpreviewed says whether the update skipped its preview. If a preview ran, the user has seen its warnings, so the
	// update reports only what is certain.
	Unpreviewed plan.Answer
}
