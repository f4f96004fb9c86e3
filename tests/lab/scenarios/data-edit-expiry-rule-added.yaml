# A bucket with an upload gets a rule that expires objects. The emulator expires nothing, so the proof is the rule.
uses: [bucket]
outside: [{call: s3.put_object, with: {Bucket: "<<files.id>>", Key: upload.txt, Body: invoice}}]
change:
  expiry:
    type: aws:s3:BucketLifecycleConfiguration
    properties: {bucket: "${files.id}", rules: [{id: tidy, status: Enabled, filter: {prefix: ""}, expiration: {days: 30}}]}
afterwards: [{call: s3.get_bucket_lifecycle_configuration, with: {Bucket: "<<files.id>>"}, has: '"Days": 30'}]
pack: {data-loss: {enforcementLevel: mandatory}}
outcome: succeeds
warns: data-loss
names: [30 days]
