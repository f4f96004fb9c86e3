# A new group has 61 IPv6 rules for outbound traffic, and the limit is the same for each direction and family.
config: {partners: {value: ["2001:db8:1::/48", "2001:db8:2::/48", "2001:db8:3::/48", "2001:db8:4::/48", "2001:db8:5::/48", "2001:db8:6::/48", "2001:db8:7::/48", "2001:db8:8::/48", "2001:db8:9::/48", "2001:db8:10::/48"]}}
uses: [network]
change:
  web:
    type: aws:ec2:SecurityGroup
    properties:
      vpcId: ${vpc.id}
      egress:
        - {protocol: tcp, fromPort: 22, toPort: 22, ipv6CidrBlocks: "${partners}"}
        - {protocol: tcp, fromPort: 80, toPort: 80, ipv6CidrBlocks: "${partners}"}
        - {protocol: tcp, fromPort: 443, toPort: 443, ipv6CidrBlocks: "${partners}"}
        - {protocol: tcp, fromPort: 3306, toPort: 3306, ipv6CidrBlocks: "${partners}"}
        - {protocol: tcp, fromPort: 5432, toPort: 5432, ipv6CidrBlocks: "${partners}"}
        - {protocol: tcp, fromPort: 6379, toPort: 6379, ipv6CidrBlocks: "${partners}"}
        - {protocol: tcp, fromPort: 8080, toPort: 8080, ipv6CidrBlocks: ["::/0"]}
outcome: fails
error: RulesPerSecurityGroupLimitExceeded
blocks: update-rejected
names: ["61 IPv6 egress rules; the limit is 60"]
stops: true
