# The program shrinks a volume, but the update is for another resource.
uses: [orders]
before: {disk: {type: "aws:ebs:Volume", properties: {availabilityZone: us-east-1a, size: 20}}}
change: {disk: {properties: {size: 10}}}
args: [--target, "<<orders.urn>>"]
outcome: succeeds
quiet: true
