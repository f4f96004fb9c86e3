# A rule leaves a list that stays. The group revokes it in time, but the list then fights the new resource.
uses: [network, group]
before:
  web:
    properties:
      ingress:
        - &https {protocol: tcp, fromPort: 443, toPort: 443, cidrBlocks: [10.1.0.0/16]}
        - {protocol: tcp, fromPort: 22, toPort: 22, cidrBlocks: [10.2.0.0/16]}
change:
  web: {properties: {ingress: [*https]}}
  ssh:
    type: aws:vpc:SecurityGroupIngressRule
    properties: {securityGroupId: "${web.id}", ipProtocol: tcp, fromPort: 22, toPort: 22, cidrIpv4: 10.2.0.0/16}
outcome: drifts
warns: rules-never-settle
fixes:
  - says: 'after this update, leave the list alone: ignoreChanges: ["ingress"] on "web"'
    then: {change: {web: {options: {ignoreChanges: [ingress]}}}}
