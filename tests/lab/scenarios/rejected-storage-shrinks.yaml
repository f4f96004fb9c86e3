# A database's storage cannot shrink.
uses: [network, database]
before: {db: {properties: {allocatedStorage: 50}}}
change: {db: {properties: {allocatedStorage: 20}}}
outcome: fails
error: Invalid storage size
blocks: update-rejected
stops: true
fixes:
  - says: 'set `allocatedStorage` to 50'
    change: {db: {properties: {allocatedStorage: 50}}}
  - says: 'keep the size as it is: ignoreChanges: ["allocatedStorage"]'
    change: {db: {options: {ignoreChanges: [allocatedStorage]}}}
