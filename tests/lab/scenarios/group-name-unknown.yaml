# The fixed name comes from a resource that does not exist yet.
uses: [network]
change:
  table: {type: "aws:ec2:RouteTable", properties: {vpcId: "${vpc.id}"}}
  web: {type: "aws:ec2:SecurityGroup", properties: {vpcId: "${vpc.id}", name: "web-${table.id}"}}
outcome: succeeds
warns: not-checked
names: ["its `name` is unknown"]
