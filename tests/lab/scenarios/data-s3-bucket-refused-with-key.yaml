# The bucket is not empty, so its delete is refused. To retain it is only of use if its key and access block stay too.
uses: [encrypted-bucket, access-block]
outside:
  - {call: s3.put_object, with: {Bucket: "<<files.id>>", Key: upload.txt, Body: invoice}}
  - {call: kms.encrypt, as: sealed, with: {KeyId: "<<key.id>>", Plaintext: invoice}}
change: {files: null, key: null, encryption: null, private: null}
outcome: fails
error: BucketNotEmpty
blocks: delete-blocked
names: ['"key"', '"private"']
