# With revokeRulesOnDelete the provider itself removes the rule that would block the delete.
uses: [network, group]
before: {web: {properties: {revokeRulesOnDelete: true}}}
outside:
  - {call: ec2.create_security_group, as: db, with: {VpcId: "<<vpc.id>>", GroupName: db, Description: db}}
  - call: ec2.authorize_security_group_ingress
    with: {GroupId: "<<db.GroupId>>", IpPermissions: [{IpProtocol: tcp, FromPort: 5432, ToPort: 5432, UserIdGroupPairs: [{GroupId: "<<web.id>>"}]}]}
change: {web: null}
patient: true
outcome: succeeds
