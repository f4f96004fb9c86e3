# Someone added the permission in the console first.
uses: [network, group]
outside:
  - call: ec2.authorize_security_group_ingress
    with: {GroupId: "<<web.id>>", IpPermissions: &ssh [{IpProtocol: tcp, FromPort: 22, ToPort: 22, IpRanges: [{CidrIp: 10.2.0.0/16}]}]}
change:
  ssh: {type: "aws:vpc:SecurityGroupIngressRule", properties: {securityGroupId: "${web.id}", ipProtocol: tcp, fromPort: 22, toPort: 22, cidrIpv4: 10.2.0.0/16}}
outcome: fails
error: InvalidPermission.Duplicate
blocks: name-collision
fixes:
  - says: revoke the existing rule first
    outside:
      - {call: ec2.revoke_security_group_ingress, with: {GroupId: "<<web.id>>", IpPermissions: *ssh}}
