# The Region has five addresses, but the old one is released before its replacement is allocated.
before: {egress: {type: "aws:ec2:Eip", properties: {domain: vpc}}}
outside:
  - &other {call: ec2.allocate_address, with: {Domain: vpc}}
  - *other
  - *other
  - *other
change: {egress: {options: {deleteBeforeReplace: true}}}
args: [--replace, "<<egress.urn>>"]
# Losing the old address is another policy's concern.
pack: {data-loss: disabled}
outcome: succeeds
quiet: true
