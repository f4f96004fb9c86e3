# The listener's default action forwards to the group by weight.
uses: [network, group, balancer, routing]
before:
  route: null
  targets: {properties: {name: blue}}
  green: {type: "aws:lb:TargetGroup", properties: {vpcId: "${vpc.id}", port: 80, protocol: HTTP}}
  listener:
    properties:
      defaultActions: [{type: forward, forward: {targetGroups: [{arn: "${targets.arn}", weight: 0}, {arn: "${green.arn}", weight: 100}]}}]
change: {targets: {properties: {port: 8080}}}
outcome: fails
error: ResourceInUse
blocks: delete-blocked
names: ["<<listener.arn>>"]
