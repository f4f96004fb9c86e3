# The provider revokes before it authorizes, so a full group can trade one port for another.
config: {offices: {value: [10.1.0.0/16, 10.2.0.0/16, 10.3.0.0/16, 10.4.0.0/16, 10.5.0.0/16, 10.6.0.0/16, 10.7.0.0/16, 10.8.0.0/16, 10.9.0.0/16, 10.10.0.0/16]}}
uses: [network, group]
before:
  web:
    properties:
      ingress:
        - {protocol: tcp, fromPort: 22, toPort: 22, cidrBlocks: "${offices}"}
        - &p80 {protocol: tcp, fromPort: 80, toPort: 80, cidrBlocks: "${offices}"}
        - &p443 {protocol: tcp, fromPort: 443, toPort: 443, cidrBlocks: "${offices}"}
        - &p3306 {protocol: tcp, fromPort: 3306, toPort: 3306, cidrBlocks: "${offices}"}
        - &p5432 {protocol: tcp, fromPort: 5432, toPort: 5432, cidrBlocks: "${offices}"}
        - &p6379 {protocol: tcp, fromPort: 6379, toPort: 6379, cidrBlocks: "${offices}"}
change:
  web:
    properties:
      ingress: [*p80, *p443, *p3306, *p5432, *p6379, {protocol: tcp, fromPort: 2222, toPort: 2222, cidrBlocks: "${offices}"}]
outcome: succeeds
quiet: true
