# A service adds rules that make two groups name each other; both leave the program.
uses: [network, group]
before: {core: {type: "aws:ec2:SecurityGroup", properties: {vpcId: "${vpc.id}"}}}
outside:
  - {call: ec2.authorize_security_group_ingress, with: {GroupId: "<<web.id>>", IpPermissions: [{IpProtocol: tcp, FromPort: 0, ToPort: 65535, UserIdGroupPairs: [{GroupId: "<<core.id>>"}]}]}}
  - {call: ec2.authorize_security_group_ingress, with: {GroupId: "<<core.id>>", IpPermissions: [{IpProtocol: tcp, FromPort: 0, ToPort: 65535, UserIdGroupPairs: [{GroupId: "<<web.id>>"}]}]}}
change: {web: null, core: null}
outcome: fails
error: DependencyViolation
blocks: delete-blocked
never_names: [keep the security group]
fixes:
  - says: first remove the rule of security group <<web.name>> (<<web.id>>) that names it
    patient: true
    outside: [{call: ec2.revoke_security_group_ingress, with: {GroupId: "<<web.id>>", IpPermissions: [{IpProtocol: tcp, FromPort: 0, ToPort: 65535, UserIdGroupPairs: [{GroupId: "<<core.id>>"}]}]}}]
