# A subnet moves to a free range, and its instance is replaced with it.
uses: [network, group, instance]
change: {subnetA: {properties: {cidrBlock: 10.0.8.0/24}}}
outcome: succeeds
quiet: true
