# A rule that names a prefix list counts as the most entries that the list may hold, so two ports need 80 rules.
uses: [network, group]
before:
  offices: {type: "aws:ec2:ManagedPrefixList", properties: {addressFamily: IPv4, maxEntries: 40}}
  web: {properties: {ingress: [&https {protocol: tcp, fromPort: 443, toPort: 443, prefixListIds: ["${offices.id}"]}]}}
change: {web: {properties: {ingress: [*https, &http {protocol: tcp, fromPort: 80, toPort: 80, prefixListIds: ["${offices.id}"]}]}}}
outcome: fails
error: RulesPerSecurityGroupLimitExceeded
blocks: update-rejected
names: ["80 IPv4 ingress rules; the limit is 60"]
stops: true
fixes:
  - says: A second security group can hold them
    change:
      web: {properties: {ingress: [*https]}}
      more: {type: "aws:ec2:SecurityGroup", properties: {vpcId: "${vpc.id}", ingress: [*http]}}
