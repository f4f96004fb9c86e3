# A target group serves one load balancer, and the new one is created while the old one still forwards to it.
uses: [network, group, balancer, routing]
change: {alb: {properties: {internal: true}}}
outcome: fails
error: TargetGroupAssociationLimit
blocks: name-collision
fixes:
  - {says: 'keep the load balancer as it is: ignoreChanges: ["internal"]', change: {alb: {options: {ignoreChanges: [internal]}}}}
  - says: forward to a new target group in place of "targets"
    change:
      fresh: {type: "aws:lb:TargetGroup", properties: {vpcId: "${vpc.id}", port: 80, protocol: HTTP, targetType: instance}}
      route: {properties: {actions: [{type: forward, targetGroupArn: "${fresh.arn}"}]}}
