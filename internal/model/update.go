package model

import "replaceguard/plan"

// Update is a running update, as far as it has come.
type Update struct {
	*plan.Plan
	// StateErr is why the plan has no old state, if it has none.
	StateErr error
	// Unpreviewed says whether the same command has run no preview. After one, only what is certain is worth saying.
	Unpreviewed plan.Answer
}
