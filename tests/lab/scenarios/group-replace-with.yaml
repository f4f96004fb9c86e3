# replaceWith takes a fixed-name group along with another one's replacement.
uses: [network, group, interface]
before:
  other: {type: "aws:ec2:SecurityGroup", properties: {vpcId: "${vpc.id}", description: a}}
  web: {properties: {name: web}, options: {replaceWith: ["${other}"], dependsOn: ["${other}"]}}
change: {other: {properties: {description: b}}}
outcome: fails
error: InvalidGroup.Duplicate
blocks: name-collision
