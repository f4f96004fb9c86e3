# The Region has five addresses, and `--replace` allocates a sixth before it releases the old one.
before: {egress: {type: "aws:ec2:Eip", properties: {domain: vpc}}}
outside:
  - &other {call: ec2.allocate_address, with: {Domain: vpc}}
  - *other
  - *other
  - *other
args: [--replace, "<<egress.urn>>"]
outcome: fails
error: AddressLimitExceeded
blocks: update-rejected
names: ["6 Elastic IPs; the limit is 5"]
stops: true
fixes:
  - {says: "set `deleteBeforeReplace: true`", change: {egress: {options: {deleteBeforeReplace: true}}}}
