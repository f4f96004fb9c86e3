# With --exclude on the holder, the engine leaves the old group pending instead of deleting it.
uses: [network, group, interface]
change: {web: {properties: {description: two}}}
args: [--exclude, "**::nic"]
outcome: succeeds
quiet: true
