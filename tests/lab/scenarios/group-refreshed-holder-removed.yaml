# After a refresh, a removed resource is still in the preview's list. This holder is deleted in time all the same.
uses: [network, group, interface]
change: {web: {properties: {description: two}}, nic: null}
args: [--refresh]
outcome: succeeds
quiet: true
