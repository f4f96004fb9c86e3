# An interface with a public address stays, and nothing ties it to the gateway.
uses: [network, group, interface, gateway]
before: {address: {type: "aws:ec2:Eip", properties: {domain: vpc, networkInterface: "${nic.id}"}}}
change: {gateway: null}
outcome: fails
error: DependencyViolation
blocks: delete-blocked
fixes:
  - says: first remove the public address of network interface <<nic.id>>
    first: {address: null}
  - says: keep the internet gateway in the program
    change: {gateway: {type: "aws:ec2:InternetGateway", properties: {vpcId: "${vpc.id}"}}}
