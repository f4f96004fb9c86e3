# The interface names the group by a pasted id, so Pulumi does not know to delete it before the group, which depends on
# a chain of resources and is deleted early.
uses: [network, group]
before:
  topic: {type: "aws:sns:Topic", options: {dependsOn: ["${subnetA}"]}}
  queue: {type: "aws:sns:Topic", options: {dependsOn: ["${topic}"]}}
  web: {options: {dependsOn: ["${queue}"]}}
first:
  nic: {type: "aws:ec2:NetworkInterface", properties: {subnetId: "${subnetA.id}", securityGroups: ["<<web.id>>"]}}
judged_in: destroy
outcome: fails
error: DependencyViolation
exit_code: 2
warns: delete-blocked
plans:
  keep: {deployments: 1, names: [--target-dependents]}
