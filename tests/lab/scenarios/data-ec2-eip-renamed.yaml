# An address is renamed without an alias, so another is allocated and the old one is released.
before: {egress: {type: "aws:ec2:Eip", properties: {domain: vpc}}}
change: {egress: null, outbound: {type: "aws:ec2:Eip", properties: {domain: vpc}}}
data: [{call: ec2.describe_addresses, with: {}, has: "<<egress.id>>"}]
outcome: succeeds
warns: data-loss
names: ["<<egress.urn>>"]
