# Without the flag this would delete first and work. With it, the names collide.
uses: [network, group]
before: {web: {properties: {name: web}}}
change: {web: {properties: {description: two}}}
args: [--replace, "<<web.urn>>"]
outcome: fails
error: InvalidGroup.Duplicate
blocks: name-collision
stops: true
