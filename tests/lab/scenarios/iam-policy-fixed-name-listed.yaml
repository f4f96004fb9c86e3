# The role lists the policy and updates in place, so it waits for the new one.
uses: [role, policy]
before: {policy: {properties: {name: read}}, role: {properties: {managedPolicyArns: ["${policy.arn}"]}}}
change: {policy: {properties: {description: two}}}
outcome: fails
error: DeleteConflict
blocks: delete-blocked
fixes:
  - says: remove `name` (or use `namePrefix`)
    change: {policy: {properties: {name: null}}}
