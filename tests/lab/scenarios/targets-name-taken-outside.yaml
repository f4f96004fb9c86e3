# Target group names are unique in the region, whatever the VPC.
uses: [network]
outside:
  - {call: elbv2.create_target_group, with: {Name: app, TargetType: lambda}}
change: {targets: {type: "aws:lb:TargetGroup", properties: {vpcId: "${vpc.id}", name: app, port: 80, protocol: HTTP}}}
outcome: fails
error: already exists
blocks: name-collision
fixes:
  - {says: "give it another `name`", change: {targets: {properties: {name: shop}}}}
