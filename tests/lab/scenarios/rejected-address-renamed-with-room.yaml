# The Region has four addresses, so the one that a rename allocates just fits.
before: {egress: &address {type: "aws:ec2:Eip", properties: {domain: vpc}}}
outside:
  - &other {call: ec2.allocate_address, with: {Domain: vpc}}
  - *other
  - *other
change: {egress: null, outbound: *address}
# Losing the old address is another policy's concern.
pack: {data-loss: disabled}
outcome: succeeds
quiet: true
