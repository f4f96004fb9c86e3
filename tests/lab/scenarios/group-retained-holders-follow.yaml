# The old group is retained and loses its rule, but its holder moves to the new one.
uses: [network, group, ssh, interface]
before: {web: {options: {retainOnDelete: true}}}
change: {web: {properties: {description: two}}}
outcome: succeeds
quiet: true
