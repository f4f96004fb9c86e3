# ignoreChanges copies the generated name into the inputs, where the provider takes it for a chosen one.
uses: [network, group, interface]
before: {web: {options: {ignoreChanges: [name]}}}
change: {web: {properties: {description: two}}}
outcome: fails
error: DependencyViolation
blocks: delete-blocked
fixes:
  - {says: 'remove `name` from the `ignoreChanges` of "web"', change: {web: {options: null}}}
