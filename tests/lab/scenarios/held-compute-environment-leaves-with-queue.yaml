# Its queue goes first.
uses: [role, batch]
change: {compute: null, jobs: null}
outcome: succeeds
quiet: true
