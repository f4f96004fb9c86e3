# Storage must grow by at least a tenth.
uses: [network, database]
before: {db: {properties: {allocatedStorage: 100}}}
change: {db: {properties: {allocatedStorage: 105}}}
outcome: fails
error: Invalid storage size
blocks: update-rejected
stops: true
fixes:
  - says: 'set `allocatedStorage` to at least 110'
    change: {db: {properties: {allocatedStorage: 110}}}
