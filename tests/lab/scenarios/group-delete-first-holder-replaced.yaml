# replaceOnChanges on the holder deletes it ahead only if its provider calls an unknown value a change.
# This provider does not, and another may, so the pack warns.
uses: [network, group, interface]
before: {web: {properties: {name: web}}, nic: {options: {replaceOnChanges: [securityGroups]}}}
change: {web: {properties: {description: two}}}
outcome: fails
error: DependencyViolation
warns: delete-before-replace
names: ["<<nic.id>>"]
