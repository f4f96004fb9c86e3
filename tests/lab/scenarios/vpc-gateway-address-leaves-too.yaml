# The address goes at the same time, while the provider retries. The interface stays.
uses: [network, group, interface, gateway]
before: {address: {type: "aws:ec2:Eip", properties: {domain: vpc, networkInterface: "${nic.id}"}}}
change: {gateway: null, address: null}
patient: true
outcome: succeeds
warns: data-loss
