# replaceOnChanges on the holder: the engine asks only the provider whether to delete a dependent first.
uses: [network, group, interface]
before: {web: {properties: {name: web}}, nic: {options: {replaceOnChanges: [securityGroups]}}}
change: {web: {properties: {description: two}}}
outcome: fails
error: DependencyViolation
blocks: delete-blocked
