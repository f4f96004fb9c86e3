# An ignore list lets the likely failure through, with its warning.
uses: [network, group, interface]
before: {web: {properties: {name: web}}}
change: {web: {properties: {description: two}}}
pack: {delete-blocked: {stopUnpreviewed: true, ignore: ["<<web.urn>>"]}}
judged_in: update
outcome: fails
error: DependencyViolation
warns: delete-blocked
names: ["the pack's `ignore` list"]
