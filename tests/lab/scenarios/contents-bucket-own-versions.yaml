# The stack's own object has two versions, and its delete takes both. Its key is spelled loosely, and has a space.
uses: [bucket]
before:
  versioning: {type: "aws:s3:BucketVersioning", properties: {bucket: "${files.id}", versioningConfiguration: {status: Enabled}}}
  page: {type: "aws:s3:BucketObjectv2", properties: {bucket: "${files.id}", key: /site//a b.html, content: one}, options: {dependsOn: ["${versioning}"]}}
first: {page: {properties: {content: two}}}
change: {files: null, versioning: null, page: null}
outcome: succeeds
quiet: true
