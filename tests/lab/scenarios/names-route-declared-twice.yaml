# Two routes to one destination, in a table that is new too.
uses: [network]
change:
  gateway: {type: "aws:ec2:InternetGateway", properties: {vpcId: "${vpc.id}"}}
  table: {type: "aws:ec2:RouteTable", properties: {vpcId: "${vpc.id}"}}
  out: {type: "aws:ec2:Route", properties: &out {routeTableId: "${table.id}", destinationCidrBlock: 0.0.0.0/0, gatewayId: "${gateway.id}"}}
  again: {type: "aws:ec2:Route", properties: *out, options: {dependsOn: ["${out}"]}}
outcome: fails
error: RouteAlreadyExists
blocks: name-collision
fixes:
  - {says: 'declare it only once: remove "again"', change: {again: null}}
