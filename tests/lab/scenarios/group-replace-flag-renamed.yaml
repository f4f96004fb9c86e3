# --replace does not ask the provider, so even a changed fixed name is created first.
uses: [network, group, interface]
before: {web: {properties: {name: red}}}
change: {web: {properties: {name: blue}}}
args: [--replace, "<<web.urn>>"]
outcome: succeeds
warns: fixed-name
