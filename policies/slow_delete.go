package policies

var slowDelete = &Policy{
	Name: "slow-delete", Level: Advisory, Severity: Low,
	Description: "A delete should succeed, but only after a long wait.",
	Why: "Lambda keeps a function's network interfaces for up to 45 minutes after the function has moved, and API Gateway " +
		"releases a certificate late. The update looks hung meanwhile, and cancelling it leaves a pending delete.",
	Remediation: "Let the update run, and give its job a long enough time limit.",
	check: func(r *review) (findings []finding) {
		for _, rm := range r.removals {
			if holds := rm.holds(rm.Order, slow); len(holds) > 0 && !rm.blocked() {
				findings = append(findings, finding{
					change: rm.Change, certain: rm.doubt == "", rows: rowsOf(holds), holds: holds,
					cause: r.whyRemoved(rm.Change) + " The delete has to wait for these:",
					notes: []string{"It will look hung meanwhile. Let it run."},
				})
			}
		}
		return findings
	},
}
