# replaceOnChanges turns a tag edit into a replacement that creates first.
uses: [network, group, interface]
before: {web: {properties: {name: web, tags: {team: a}}, options: {replaceOnChanges: [tags]}}}
change: {web: {properties: {tags: {team: b}}}}
outcome: fails
error: InvalidGroup.Duplicate
blocks: name-collision
