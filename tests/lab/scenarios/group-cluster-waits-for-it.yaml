# Both fixed names change, but the cluster depends on the group, so its delete-first comes too late.
uses: [network, group, cluster, service]
before: {web: {properties: {name: old-web}}, cluster: {properties: {name: old}, options: {dependsOn: ["${web}"]}}}
change: {web: {properties: {name: new-web}}, cluster: {properties: {name: new}}}
outcome: fails
error: DependencyViolation
blocks: delete-blocked
