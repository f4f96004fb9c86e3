# A new group with a fixed name is stopped before it is created.
uses: [network]
change: {web: {type: "aws:ec2:SecurityGroup", properties: {vpcId: "${vpc.id}", name: web}}}
pack: {fixed-name: mandatory}
judged_in: update
outcome: succeeds
blocks: fixed-name
fixes:
  - {says: "remove `name` (or use `namePrefix`)", change: {web: {properties: {name: null}}}}
