# Six rule resources with ten ranges each fill the group, and the change adds another rule.
config: {offices: {value: [10.1.0.0/16, 10.2.0.0/16, 10.3.0.0/16, 10.4.0.0/16, 10.5.0.0/16, 10.6.0.0/16, 10.7.0.0/16, 10.8.0.0/16, 10.9.0.0/16, 10.10.0.0/16]}}
uses: [network, group]
before:
  port22:
    type: aws:ec2:SecurityGroupRule
    properties: {securityGroupId: "${web.id}", type: ingress, protocol: tcp, fromPort: 22, toPort: 22, cidrBlocks: "${offices}"}
  port80:
    type: aws:ec2:SecurityGroupRule
    properties: {securityGroupId: "${web.id}", type: ingress, protocol: tcp, fromPort: 80, toPort: 80, cidrBlocks: "${offices}"}
  port443:
    type: aws:ec2:SecurityGroupRule
    properties: {securityGroupId: "${web.id}", type: ingress, protocol: tcp, fromPort: 443, toPort: 443, cidrBlocks: "${offices}"}
  port3306:
    type: aws:ec2:SecurityGroupRule
    properties: {securityGroupId: "${web.id}", type: ingress, protocol: tcp, fromPort: 3306, toPort: 3306, cidrBlocks: "${offices}"}
  port5432:
    type: aws:ec2:SecurityGroupRule
    properties: {securityGroupId: "${web.id}", type: ingress, protocol: tcp, fromPort: 5432, toPort: 5432, cidrBlocks: "${offices}"}
  port6379:
    type: aws:ec2:SecurityGroupRule
    properties: {securityGroupId: "${web.id}", type: ingress, protocol: tcp, fromPort: 6379, toPort: 6379, cidrBlocks: "${offices}"}
change:
  extra:
    type: aws:vpc:SecurityGroupIngressRule
    properties: {securityGroupId: "${web.id}", ipProtocol: tcp, fromPort: 8080, toPort: 8080, cidrIpv4: 10.0.0.0/16}
outcome: fails
error: "RulesPerSecurityGroupLimitExceeded"
blocks: update-rejected
stops: true
fixes:
  - says: 'first have AWS raise the quota L-0EA8095F to at least 61'
    outside: [{call: service-quotas.request_service_quota_increase, with: {ServiceCode: vpc, QuotaCode: L-0EA8095F, DesiredValue: 100}}]
  - says: 'take at least 1 of those rules out. A second security group can hold them'
    change:
      more: {type: "aws:ec2:SecurityGroup", properties: {vpcId: "${vpc.id}"}}
      extra: {properties: {securityGroupId: "${more.id}"}}
