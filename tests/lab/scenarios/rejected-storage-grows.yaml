# Growth by exactly a tenth is enough.
uses: [network, database]
before: {db: {properties: {allocatedStorage: 100}}}
change: {db: {properties: {allocatedStorage: 110}}}
outcome: succeeds
quiet: true
