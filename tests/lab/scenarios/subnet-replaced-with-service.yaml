# A subnet moves to a free range, and the service follows in place.
uses: [network, group, cluster, service]
change: {subnetA: {properties: {cidrBlock: 10.0.8.0/24}}}
outcome: succeeds
quiet: true
