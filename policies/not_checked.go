package policies

var notChecked = &policy{
	Policy: Policy{
		Name: "not-checked", Level: Advisory, Severity: Medium,
		Description: "A risky change could not be checked.",
		Why: "Silence about a resource of a [covered kind](kinds.md) means that the pack looked, for the refusals that the page lists. " +
			"This policy says nothing of any other kind or refusal, or of a name outside the stack that [is not asked of AWS](identities.md). " +
			"When the pack has no state or credentials, is denied a call or runs out of time, it says so here, once. " +
			"Make this policy mandatory to fail closed; a gap that can only hide a warning still just warns, " +
			"and so does a delete that an update with no preview makes unseen. " +
			"A denied action that release 0.1.0 did not need only warns too, until `requireAllActions` is set.",
		Remediation: "Do what the message says: supply credentials, allow the action it names, or raise `timeoutSeconds`.",
	},
	runsInUpdates: true,
}
