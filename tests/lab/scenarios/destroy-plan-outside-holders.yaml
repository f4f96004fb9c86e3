# Each holder outside the stack has a command of the AWS CLI, so the plan takes no deployment.
uses: [network, group, role, policy, user, schedule, orders]
before:
  admin: {type: "aws:ec2:SecurityGroup", properties: {vpcId: "${vpc.id}"}}
  bus: {type: "aws:cloudwatch:EventBus", properties: {name: shop}}
  paid: {type: "aws:cloudwatch:EventRule", properties: {eventBusName: "${bus.name}", eventPattern: '{"source": ["shop"]}'}}
outside:
  - {call: iam.put_role_policy, with: {RoleName: "<<role.name>>", PolicyName: -audit, PolicyDocument: '{"Version":"2012-10-17","Statement":[{"Effect":"Allow","Action":"s3:GetObject","Resource":"*"}]}'}}
  - {call: iam.attach_user_policy, with: {UserName: "<<deployer.name>>", PolicyArn: "arn:aws:iam::aws:policy/ReadOnlyAccess"}}
  - {call: iam.create_group, with: {GroupName: auditors}}
  - {call: iam.attach_group_policy, with: {GroupName: auditors, PolicyArn: "<<policy.arn>>"}}
  - {call: events.put_targets, with: {Rule: "<<nightly.name>>", Targets: [{Id: report, Arn: "arn:aws:sqs:us-east-1:123456789012:reports"}]}}
  - {call: events.put_targets, with: {Rule: "<<paid.name>>", EventBusName: shop, Targets: [{Id: ship, Arn: "arn:aws:sqs:us-east-1:123456789012:ship"}]}}
  - {call: ec2.authorize_security_group_ingress, with: {GroupId: "<<web.id>>", IpPermissions: [{IpProtocol: tcp, FromPort: 22, ToPort: 22, UserIdGroupPairs: [{GroupId: "<<admin.id>>"}]}]}}
  - {call: ec2.authorize_security_group_egress, with: {GroupId: "<<admin.id>>", IpPermissions: [{IpProtocol: "-1", UserIdGroupPairs: [{GroupId: "<<web.id>>"}]}]}}
  - {call: dynamodb.update_table, with: {TableName: "<<orders.name>>", DeletionProtectionEnabled: true}}
judged_in: destroy
outcome: fails
blocks: delete-blocked
findings: 7
plans:
  delete:
    deployments: 0
    # The two groups are deleted at the same time, and one has to retry until the other's rule has gone with it.
    patient: true
    names: [delete-role-policy, detach-user-policy, detach-group-policy, --event-bus-name, revoke-security-group, update-table]
