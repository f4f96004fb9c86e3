# The example in docs/policies/dangling-reference.md. Run `make docs` after a change.
before:
  vpc:
    type: aws:ec2:Vpc
    properties:
      cidrBlock: 10.0.0.0/16
  web:
    type: aws:ec2:SecurityGroup
    properties:
      description: Web traffic
      vpcId: ${vpc.id}
outside:
  - call: ec2.create_launch_template
    with: {LaunchTemplateName: batch, LaunchTemplateData: {SecurityGroupIds: ["<<web.id>>"]}}
change: {web: null}
outcome: succeeds
warns: dangling-reference
fixes:
  - says: first take launch template batch
    outside:
      - {call: ec2.delete_launch_template, with: {LaunchTemplateName: batch}}
