# The holder's list of groups is left out, which the provider reads as "leave it as it is".
uses: [network, group, interface]
change: {web: null, nic: {properties: {securityGroups: null}}}
outcome: fails
error: DependencyViolation
blocks: delete-blocked
names: ["<<nic.id>>"]
