# A held fixed-name group is renamed to a name that is taken. Another name alone would still delete first.
uses: [network, group, interface]
before: {web: {properties: {name: web}}}
outside: [{call: ec2.create_security_group, with: {VpcId: "<<vpc.id>>", GroupName: taken, Description: by hand}}]
change: {web: {properties: {name: taken}}}
outcome: fails
error: DependencyViolation
blocks: name-collision
names: ["this stack: nic"]
never_names: ["deleteBeforeReplace: false", "another `name`"]
fixes:
  - {says: "remove `name` (or use `namePrefix`)", change: {web: {properties: {name: null}}}}
  - {says: 'keep the security group as it is: ignoreChanges: ["name"]', change: {web: {options: {ignoreChanges: [name]}}}}
