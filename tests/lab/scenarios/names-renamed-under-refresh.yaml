# The refresh finds the old one still there.
before: {old: {type: "aws:cloudwatch:LogGroup", properties: {name: /app/api}}}
change: {old: null, new: {type: "aws:cloudwatch:LogGroup", properties: {name: /app/api}}}
args: [--refresh]
outcome: fails
error: ResourceAlreadyExists
blocks: name-collision
fixes:
  - {says: 'if "new" is "old" renamed, add aliases: ["<<old.urn>>"]', change: {new: {options: {aliases: ["<<old.urn>>"]}}}}
