# An attachment resource is replaced with the group, so the engine removes it first.
uses: [network, group, interface]
before:
  web: {properties: {name: web}}
  base: {type: "aws:ec2:SecurityGroup", properties: {vpcId: "${vpc.id}"}}
  nic: {properties: {securityGroups: ["${base.id}"]}, options: {ignoreChanges: [securityGroups]}}
  attach:
    type: aws:ec2:NetworkInterfaceSecurityGroupAttachment
    properties: {networkInterfaceId: "${nic.id}", securityGroupId: "${web.id}"}
change: {web: {properties: {description: two}}}
outcome: succeeds
warns: delete-before-replace
