# Two groups shift their names along. The first is held, so its delete-first is refused.
uses: [network, group, interface]
before: {web: {properties: {name: a}}, next: {type: "aws:ec2:SecurityGroup", properties: {vpcId: "${vpc.id}", name: b}}}
change: {web: {properties: {name: b}}, next: {properties: {name: c}}}
outcome: fails
error: DependencyViolation
blocks: delete-blocked
never_names: ["deleteBeforeReplace: false"]
fixes:
  - {says: "remove `name` (or use `namePrefix`)", change: {web: {properties: {name: null}}}}
