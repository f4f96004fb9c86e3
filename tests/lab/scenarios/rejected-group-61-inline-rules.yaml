# Six ports for ten ranges are 60 rules, and the change adds one more.
config: {offices: {value: [10.1.0.0/16, 10.2.0.0/16, 10.3.0.0/16, 10.4.0.0/16, 10.5.0.0/16, 10.6.0.0/16, 10.7.0.0/16, 10.8.0.0/16, 10.9.0.0/16, 10.10.0.0/16]}}
uses: [network, group]
before:
  web:
    properties:
      ingress:
        - &p22 {protocol: tcp, fromPort: 22, toPort: 22, cidrBlocks: "${offices}"}
        - &p80 {protocol: tcp, fromPort: 80, toPort: 80, cidrBlocks: "${offices}"}
        - &p443 {protocol: tcp, fromPort: 443, toPort: 443, cidrBlocks: "${offices}"}
        - &p3306 {protocol: tcp, fromPort: 3306, toPort: 3306, cidrBlocks: "${offices}"}
        - &p5432 {protocol: tcp, fromPort: 5432, toPort: 5432, cidrBlocks: "${offices}"}
        - &p6379 {protocol: tcp, fromPort: 6379, toPort: 6379, cidrBlocks: "${offices}"}
change:
  web:
    properties:
      ingress: [*p22, *p80, *p443, *p3306, *p5432, *p6379, &extra {protocol: tcp, fromPort: 8080, toPort: 8080, cidrBlocks: [10.0.0.0/16]}]
outcome: fails
error: "RulesPerSecurityGroupLimitExceeded"
blocks: update-rejected
names: ["61 IPv4 ingress rules; the limit is 60"]
stops: true
fixes:
  - says: 'first have AWS raise the quota L-0EA8095F to at least 61'
    outside: [{call: service-quotas.request_service_quota_increase, with: {ServiceCode: vpc, QuotaCode: L-0EA8095F, DesiredValue: 100}}]
  - says: 'take at least 1 of those rules out. A second security group can hold them'
    change:
      web: {properties: {ingress: [*p22, *p80, *p443, *p3306, *p5432, *p6379]}}
      more: {type: "aws:ec2:SecurityGroup", properties: {vpcId: "${vpc.id}", ingress: [*extra]}}
