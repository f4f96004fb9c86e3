# The Region has five addresses, and a rename allocates a sixth before it releases the old one.
before: {egress: &address {type: "aws:ec2:Eip", properties: {domain: vpc}}}
outside:
  - {call: ec2.allocate_address, as: spare, with: {Domain: vpc}}
  - &other {call: ec2.allocate_address, with: {Domain: vpc}}
  - *other
  - *other
change: {egress: null, outbound: *address}
# Losing the old address is another policy's concern.
pack: {data-loss: disabled}
outcome: fails
error: "AddressLimitExceeded"
blocks: update-rejected
fixes:
  - says: 'first have AWS raise the quota L-0263D0A3 to at least 6'
    outside: [{call: service-quotas.request_service_quota_increase, with: {ServiceCode: ec2, QuotaCode: L-0263D0A3, DesiredValue: 10}}]
  - says: 'first delete at least 1 Elastic IP'
    outside: [{call: ec2.release_address, with: {AllocationId: "<<spare.AllocationId>>"}}]
  - says: 'if "outbound" is "egress" renamed'
    change: {outbound: {options: {aliases: ["urn:pulumi:dev::lab::aws:ec2/eip:Eip::egress"]}}}
