# The old resource is retained, so nothing is deleted.
before: {old: {type: "aws:sns:Topic", properties: {name: news}, options: {retainOnDelete: true}}}
change: {old: null, new: {type: "aws:sns:Topic", properties: {name: news}}}
outcome: succeeds
quiet: true
