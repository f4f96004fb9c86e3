# An EBS volume can grow by any amount.
before: {disk: {type: "aws:ebs:Volume", properties: {availabilityZone: us-east-1a, size: 20}}}
change: {disk: {properties: {size: 21}}}
outcome: succeeds
quiet: true
