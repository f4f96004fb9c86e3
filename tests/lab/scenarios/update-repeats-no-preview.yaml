# The interface moves to another group. The preview has seen that, so the update neither warns nor stops.
uses: [network, group, interface]
before:
  web: {properties: {name: web}}
  other: {type: "aws:ec2:SecurityGroup", properties: {vpcId: "${vpc.id}"}}
change: {web: {properties: {description: two}}, nic: {properties: {securityGroups: ["${other.id}"]}}}
pack: {delete-blocked: {stopUnpreviewed: true}}
judged_in: previewed-update
patient: true
outcome: succeeds
quiet: true
