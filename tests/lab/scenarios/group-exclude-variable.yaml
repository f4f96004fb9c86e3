# The variable acts as --exclude, which spares the old group along with its holder.
uses: [network, group, interface]
change: {web: {properties: {description: two}}}
env: {PULUMI_OPTION_EXCLUDE: "<<nic.urn>>"}
outcome: succeeds
quiet: true
