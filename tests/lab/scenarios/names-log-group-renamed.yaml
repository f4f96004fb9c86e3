# A fixed name meets its former self.
before:
  old: {type: "aws:cloudwatch:LogGroup", properties: {name: /app/api}}
change:
  old: null
  new: {type: "aws:cloudwatch:LogGroup", properties: {name: /app/api}}
outcome: fails
error: ResourceAlreadyExists
blocks: name-collision
names: ["<<old.urn>>"]
fixes:
  - {says: 'if "new" is "old" renamed, add aliases: ["<<old.urn>>"]', change: {new: {options: {aliases: ["<<old.urn>>"]}}}}
  - {says: "give it another `name`", change: {new: {properties: {name: /app/api2}}}}
