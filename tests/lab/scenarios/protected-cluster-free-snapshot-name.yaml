# Its final snapshot has a name that nothing else has.
uses: [aurora]
before: {aurora: {properties: {skipFinalSnapshot: null, finalSnapshotIdentifier: last}}}
change: {aurora: null}
outcome: succeeds
warns: data-loss
