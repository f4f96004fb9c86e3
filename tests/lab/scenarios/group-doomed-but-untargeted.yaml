# The doomed edit is in the program, but --target leaves the group out.
uses: [network, group, interface]
before: {web: {properties: {name: web}}}
change: {web: {properties: {description: two}}, subnetB: {properties: {tags: {team: a}}}}
args: [--target, "<<subnetB.urn>>"]
outcome: succeeds
quiet: true
