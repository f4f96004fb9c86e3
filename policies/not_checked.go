package policies

// notChecked matches a risky change that the pack could not judge, such as the removal of a security group when
// ec2:DescribeNetworkInterfaces is denied. A preview with no risky change needs no lookup, so it is skipped even if
// there are no credentials. The guard writes this finding itself, from what the survey could not check.
var notChecked = &policy{
	Policy: Policy{
		Name: "not-checked", Level: Advisory, Severity: Medium,
		Description: "The pack could not finish a check, as when AWS denies one of its calls.",
		Why: "If the pack reports nothing about a resource of a [covered kind](kinds.md), the checks that page lists have passed. " +
			"When the pack cannot run a check, because it has no state or credentials, is denied a call or runs out of time, " +
			"this policy says so, in one message. It does not report other resource types or other reasons for a failure, " +
			"nor a name outside the stack that the pack [never looks up in AWS](unique-keys.md). " +
			"Make this policy mandatory to block an update that was not fully checked. These still only warn: " +
			"a mistake in the configuration; " +
			"a failed check that could have found nothing worse than a warning; " +
			"a delete that the pack could not check because the update had no preview; " +
			"and, unless `requireAllActions` is set, a denied IAM action that is not among the [core actions](permissions.md#blocking-on-a-denied-action).",
		Remediation: "Do what the message says: supply credentials, allow the action it names, or raise `timeoutSeconds`.",
	},
	runsInUpdates: true,
}
