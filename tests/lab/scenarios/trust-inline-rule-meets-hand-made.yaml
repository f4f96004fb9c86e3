# An inline rule is added while a hand-made copy exists.
uses: [network, group]
outside: [{call: ec2.authorize_security_group_ingress, with: {GroupId: "<<web.id>>", IpPermissions: [{IpProtocol: tcp, FromPort: 22, ToPort: 22, IpRanges: [{CidrIp: 10.2.0.0/16}]}]}}]
change: {web: {properties: {ingress: [{protocol: tcp, fromPort: 22, toPort: 22, cidrBlocks: [10.2.0.0/16]}]}}}
outcome: fails
error: InvalidPermission.Duplicate
blocks: name-collision
fixes:
  - says: revoke the existing rule first
    outside: [{call: ec2.revoke_security_group_ingress, with: {GroupId: "<<web.id>>", IpPermissions: [{IpProtocol: tcp, FromPort: 22, ToPort: 22, IpRanges: [{CidrIp: 10.2.0.0/16}]}]}}]
