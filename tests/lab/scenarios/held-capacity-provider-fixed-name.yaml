# A fixed name deletes first, while the cluster's list waits for the new one.
uses: [network, fleet, capacity]
before: {spot: {properties: {name: spot}}}
change: {spot: {properties: {name: spot-two}}}
outcome: fails
error: DELETE_FAILED
blocks: delete-blocked
fixes:
  - says: remove `name`, so that Pulumi generates one
    change: {spot: {properties: {name: null}}}
