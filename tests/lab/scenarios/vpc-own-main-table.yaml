# The stack has made its own table the main one. The original is no holder: it becomes the main one again.
uses: [network, gateway]
before: {main: {type: "aws:ec2:MainRouteTableAssociation", properties: {vpcId: "${vpc.id}", routeTableId: "${table.id}"}}}
change: {vpc: null, subnetA: null, subnetB: null, gateway: null, table: null, main: null}
outcome: succeeds
quiet: true
