# The bucket is retained, but the key that encrypts its objects is deleted. The emulator's S3 does not call KMS, so a
# ciphertext of the key stands for the objects.
uses: [encrypted-bucket]
before: {files: {options: {retainOnDelete: true}}}
outside:
  - {call: s3.put_object, with: {Bucket: "<<files.id>>", Key: upload.txt, Body: invoice}}
  - {call: kms.encrypt, as: sealed, with: {KeyId: "<<key.id>>", Plaintext: invoice}}
change: {files: null, key: null, encryption: null}
data: [{call: kms.decrypt, with: {CiphertextBlob: "<<sealed.CiphertextBlob>>"}, has: invoice}]
afterwards: [{call: s3.head_object, with: {Bucket: "<<files.id>>", Key: upload.txt}}]
outcome: succeeds
warns: data-loss
names: ['"files"', '"key"']
fixes:
  - says: 'keep it in AWS: first deploy `retainOnDelete: true` on "key", in an update that does not delete it'
    first: {key: {options: {retainOnDelete: true}}}
