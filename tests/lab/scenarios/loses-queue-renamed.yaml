# The create returns the same queue, and the delete of the old resource removes it.
before:
  old: {type: "aws:sqs:Queue", properties: {name: jobs}}
change:
  old: null
  new: {type: "aws:sqs:Queue", properties: {name: jobs}}
outcome: loses
blocks: silent-delete
names: ["<<old.urn>>"]
fixes:
  - {says: 'if "new" is "old" renamed, add aliases: ["<<old.urn>>"]', change: {new: {options: {aliases: ["<<old.urn>>"]}}}}
  - says: 'keep it in AWS: first deploy `retainOnDelete: true` on "old", in an update that does not delete it'
    first: {old: {options: {retainOnDelete: true}}}
