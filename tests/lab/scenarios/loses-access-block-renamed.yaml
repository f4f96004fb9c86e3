# A bucket has one such setting. The old resource deletes it, and the bucket is left without.
uses: [bucket]
before:
  old: {type: "aws:s3:BucketPublicAccessBlock", properties: {bucket: "${files.id}", blockPublicAcls: true, blockPublicPolicy: true}}
change:
  old: null
  new: {type: "aws:s3:BucketPublicAccessBlock", properties: {bucket: "${files.id}", blockPublicAcls: true, blockPublicPolicy: true}}
outcome: loses
blocks: silent-delete
names: ["<<old.urn>>"]
fixes:
  - {says: 'if "new" is "old" renamed, add aliases: ["<<old.urn>>"]', change: {new: {options: {aliases: ["<<old.urn>>"]}}}}
