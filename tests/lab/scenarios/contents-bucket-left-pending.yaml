# A replacement has failed on the old bucket, whose state the program can no longer change.
uses: [bucket]
outside: [{call: s3.put_object, with: {Bucket: "<<files.id>>", Key: uploads/a.txt, Body: hello}}]
first: {files: {properties: {bucket: shop-files}, options: {deleteBeforeReplace: false}}}
outcome: fails
error: BucketNotEmpty
warns: pending-delete
never_names: [forceDestroy, retainOnDelete]
fixes:
  - says: first empty it by hand; and accept the permanent loss of every object and version in it
    outside: [{call: s3.delete_object, with: {Bucket: "<<files.id>>", Key: uploads/a.txt}}]
