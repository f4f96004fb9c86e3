# An instance's root volume can grow.
uses: [network, group, instance]
before: {host: {properties: {rootBlockDevice: {volumeSize: 30}}}}
change: {host: {properties: {rootBlockDevice: {volumeSize: 31}}}}
outcome: succeeds
quiet: true
