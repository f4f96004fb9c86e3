# The group moves before the old one goes. Its running instance holds nothing.
uses: [network, fleet]
before: {fleet: {properties: {minSize: 1}}}
change: {launch: {properties: {instanceType: t3.small}}}
outcome: succeeds
quiet: true
