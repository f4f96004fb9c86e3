# The update is only for the volume that the program shrinks.
uses: [orders]
before: {disk: {type: "aws:ebs:Volume", properties: {availabilityZone: us-east-1a, size: 20}}}
change: {disk: {properties: {size: 10}}}
args: [--target, "<<disk.urn>>"]
outcome: fails
error: New size cannot be smaller than existing size
blocks: update-rejected
stops: true
