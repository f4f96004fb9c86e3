# With a higher autoscaling limit the provider ignores a lower size, and sends only the other edit.
uses: [network, database]
before: {db: {properties: {allocatedStorage: 50, maxAllocatedStorage: 100}}}
change: {db: {properties: {allocatedStorage: 20, instanceClass: db.t3.small}}}
outcome: succeeds
quiet: true
