# The database goes first, and leaves no snapshot.
uses: [options]
change: {audit: null, db: null}
outcome: succeeds
warns: data-loss
