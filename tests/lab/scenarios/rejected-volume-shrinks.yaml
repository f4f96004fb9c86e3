# An EBS volume cannot shrink.
before: {disk: {type: "aws:ebs:Volume", properties: {availabilityZone: us-east-1a, size: 20}}}
change: {disk: {properties: {size: 10}}}
outcome: fails
error: New size cannot be smaller than existing size
blocks: update-rejected
stops: true
fixes:
  - says: 'set `size` to at least 20'
    change: {disk: {properties: {size: 20}}}
  - says: 'keep the size as it is: ignoreChanges: ["size"]'
    change: {disk: {options: {ignoreChanges: [size]}}}
