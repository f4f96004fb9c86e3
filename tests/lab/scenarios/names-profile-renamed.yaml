# A fixed name meets its former self.
before:
  old: {type: "aws:iam:InstanceProfile", properties: {name: app}}
change:
  old: null
  new: {type: "aws:iam:InstanceProfile", properties: {name: app}}
outcome: fails
error: EntityAlreadyExists
blocks: name-collision
names: ["<<old.urn>>"]
fixes:
  - {says: 'if "new" is "old" renamed, add aliases: ["<<old.urn>>"]', change: {new: {options: {aliases: ["<<old.urn>>"]}}}}
