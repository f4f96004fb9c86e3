# A generated name would not fit in 32 characters, so only a prefix will do.
uses: [network]
before:
  a-rather-long-name-for-targets: {type: "aws:lb:TargetGroup", properties: {vpcId: "${vpc.id}", name: app, port: 80, protocol: HTTP}}
change: {a-rather-long-name-for-targets: {properties: {port: 8080}, options: {deleteBeforeReplace: false}}}
outcome: fails
error: already exists
blocks: name-collision
fixes:
  - says: replace `name` with a `namePrefix` of at most 6 characters
    change: {a-rather-long-name-for-targets: {properties: {name: null, namePrefix: app-tg}}}
