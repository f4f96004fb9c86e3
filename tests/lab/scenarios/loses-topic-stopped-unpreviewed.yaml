# With no preview, `stopUnpreviewed` stops a rename before the topic is lost.
before: {old: {type: "aws:sns:Topic", properties: {name: news}}}
change: {old: null, new: {type: "aws:sns:Topic", properties: {name: news}}}
pack: {silent-delete: {stopUnpreviewed: true}}
judged_in: update
outcome: loses
blocks: silent-delete
fixes:
  - {says: 'if "new" is "old" renamed, add aliases: ["<<old.urn>>"]', change: {new: {options: {aliases: ["<<old.urn>>"]}}}}
