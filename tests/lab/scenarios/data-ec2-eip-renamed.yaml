# An address is renamed without an alias, so another is allocated and the old one is released.
before: {egress: {type: "aws:ec2:Eip", properties: {domain: vpc}}}
change: {egress: null, outbound: {type: "aws:ec2:Eip", properties: {domain: vpc}}}
data: [{call: ec2.describe_addresses, with: {}, has: "<<egress.id>>"}]
outcome: succeeds
warns: data-loss
names: ["<<egress.urn>>"]
fixes:
  - says: 'if "outbound" is "egress" renamed, add aliases: ["urn:pulumi:dev::lab::aws:ec2/eip:Eip::egress"]'
    change: {outbound: {options: {aliases: ["urn:pulumi:dev::lab::aws:ec2/eip:Eip::egress"]}}}
  - says: 'keep it in AWS: first deploy `retainOnDelete: true` on "egress", in an update that does not delete it'
    first: {egress: {options: {retainOnDelete: true}}}
