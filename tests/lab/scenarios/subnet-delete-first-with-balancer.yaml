# A load balancer changes its subnets in place, after the delete that it blocks.
uses: [network, group, balancer]
change: {subnetB: {properties: {cidrBlock: 10.0.8.0/24}, options: {deleteBeforeReplace: true}}}
outcome: fails
error: DependencyViolation
blocks: delete-blocked
names: ["<<alb.name>>"]
