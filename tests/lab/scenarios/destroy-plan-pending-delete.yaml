# An earlier update replaced the bucket and could not delete the old one, which still has the data. No edit to the
# program reaches that bucket, so the plan edits the state.
uses: [bucket]
before: {files: {properties: {bucketPrefix: old-}}}
outside: [{call: s3.put_object, with: {Bucket: "<<files.id>>", Key: upload.txt, Body: invoice}}]
first: {files: {properties: {bucketPrefix: new-}}}
judged_in: destroy
outcome: fails
error: BucketNotEmpty
blocks: delete-blocked
plans:
  keep: {deployments: 0, afterwards: [{call: s3.get_object, with: {Bucket: "<<files.id>>", Key: upload.txt}, has: invoice}]}
  delete: {deployments: 0, no_copy: [{call: s3.head_bucket, with: {Bucket: "<<files.id>>"}}]}
