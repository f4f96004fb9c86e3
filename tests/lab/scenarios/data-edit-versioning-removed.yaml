# The provider deletes a BucketVersioning by suspending the bucket's versioning.
uses: [bucket]
before: {history: &history {type: "aws:s3:BucketVersioning", properties: {bucket: "${files.id}", versioningConfiguration: {status: Enabled}}}}
change: {history: null}
data: [{call: s3.get_bucket_versioning, with: {Bucket: "<<files.id>>"}, has: Enabled}]
pack: {data-loss: {enforcementLevel: mandatory}}
outcome: succeeds
warns: data-loss
fixes:
  - says: keep the resource in the program
    change: {history: *history}
