# A chosen name is ordinary for a bucket or a role, and neither has a holder that would wait.
uses: [bucket, role]
before:
  files: {properties: {bucket: shop-files}}
  page: {type: "aws:s3:BucketObjectv2", properties: {bucket: "${files.id}", key: index.html, content: hello}}
change: {files: {properties: {bucket: shop-assets}}, role: {properties: {name: shop}}}
outcome: succeeds
quiet: true
