# A fixed name deletes first, while the group waits for the new one.
uses: [network, fleet]
before: {launch: {properties: {name: web}}}
change: {launch: {properties: {instanceType: t3.small}}}
outcome: fails
error: ResourceInUse
blocks: delete-blocked
fixes:
  - says: remove `name` (or use `namePrefix`)
    change: {launch: {properties: {name: null}}}
