# The variable acts as --replace, so the changed fixed name is created first.
uses: [network, group, interface]
before: {web: {properties: {name: web}}}
change: {web: {properties: {name: next}}}
env: {PULUMI_OPTION_REPLACE: "<<web.urn>>"}
outcome: succeeds
