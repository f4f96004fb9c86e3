# An edit in place earns its green tick.
uses: [network, group, interface]
before: {web: {properties: {name: web}}}
change: {web: {properties: {tags: {team: shop}}}}
pack: {delete-blocked: {stopUnpreviewed: true}, fixed-name: mandatory, not-checked: mandatory}
judged_in: update
outcome: succeeds
quiet: true
