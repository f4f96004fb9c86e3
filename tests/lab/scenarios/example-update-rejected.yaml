# The example in docs/policies/update-rejected.md. Run `make docs` after a change.
before:
  disk:
    type: aws:ebs:Volume
    properties:
      availabilityZone: us-east-1a
      size: 20
change: {disk: {properties: {size: 10}}}
outcome: fails
error: New size cannot be smaller than existing size
blocks: update-rejected
fixes:
  - says: set `size` to at least 20
    change: {disk: {properties: {size: 20}}}
