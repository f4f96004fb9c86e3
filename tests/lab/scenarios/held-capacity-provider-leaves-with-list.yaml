# The cluster's list goes first.
uses: [network, fleet, capacity]
change: {spot: null, offered: null}
outcome: succeeds
quiet: true
