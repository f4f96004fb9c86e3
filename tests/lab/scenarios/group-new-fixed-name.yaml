# A new group with a fixed name: the cheapest moment to say so.
uses: [network]
change: {web: {type: "aws:ec2:SecurityGroup", properties: {vpcId: "${vpc.id}", name: web}}}
outcome: succeeds
warns: fixed-name
fixes:
  - {says: "remove `name` (or use `namePrefix`)", change: {web: {properties: {name: null}}}}
