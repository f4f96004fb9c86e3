# A load balancer with a generated name is renamed. The new one cannot have the target group while the old one does.
uses: [network, group, balancer, routing]
change:
  alb: null
  front: {type: "aws:lb:LoadBalancer", properties: {subnets: ["${subnetA.id}", "${subnetB.id}"], securityGroups: ["${web.id}"]}}
  listener: {properties: {loadBalancerArn: "${front.arn}"}}
outcome: fails
error: TargetGroupAssociationLimit
blocks: name-collision
fixes:
  - {says: 'if "front" is "alb" renamed, add aliases: ["<<alb.urn>>"]', change: {front: {options: {aliases: ["<<alb.urn>>"]}}}}
