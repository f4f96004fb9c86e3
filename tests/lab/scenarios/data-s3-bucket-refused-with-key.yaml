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
fixes:
  - says: 'keep it in AWS: first deploy `retainOnDelete: true` on "files", in an update that does not delete it; and in that first update, set `retainOnDelete: true` on "key" and "private" too'
    first: {files: {options: {retainOnDelete: true}}, key: {options: {retainOnDelete: true}}, private: {options: {retainOnDelete: true}}}
    afterwards:
      - {call: s3.get_object, with: {Bucket: "<<files.id>>", Key: upload.txt}, has: invoice}
      - {call: kms.decrypt, with: {CiphertextBlob: "<<sealed.CiphertextBlob>>"}, has: invoice}
      - {call: s3.get_public_access_block, with: {Bucket: "<<files.id>>"}, has: '"BlockPublicPolicy": true'}
