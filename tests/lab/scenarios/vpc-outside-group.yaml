# A controller has left a security group in the VPC.
uses: [network]
outside: [{call: ec2.create_security_group, as: stray, with: {GroupName: k8s-traffic, Description: left behind, VpcId: "<<vpc.id>>"}}]
change: {vpc: null, subnetA: null, subnetB: null}
outcome: fails
error: DependencyViolation
blocks: delete-blocked
names: ["<<stray.GroupId>>"]
fixes:
  - says: first remove security group k8s-traffic (<<stray.GroupId>>) from it
    outside: [{call: ec2.delete_security_group, with: {GroupId: "<<stray.GroupId>>"}}]
