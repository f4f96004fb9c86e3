# A changed replacementTrigger replaces a fixed-name group.
uses: [network, group, interface]
before: {web: {properties: {name: web}, options: {replacementTrigger: a}}}
change: {web: {options: {replacementTrigger: b}}}
outcome: fails
error: InvalidGroup.Duplicate
blocks: name-collision
