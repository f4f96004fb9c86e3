# An earlier update replaced the group, and could not delete the old one because the interface ignores the new id. An
# update with no targets would try that delete again, and fail.
uses: [network, group, interface, bucket]
before: {nic: {options: {ignoreChanges: [securityGroups]}}}
outside: [{call: s3.put_object, with: {Bucket: "<<files.id>>", Key: upload.txt, Body: invoice}}]
first: {web: {properties: {description: two}}}
judged_in: destroy
outcome: fails
error: BucketNotEmpty
blocks: delete-blocked
plans:
  keep:
    names: [pulumi up --target=]
    afterwards: [{call: s3.get_object, with: {Bucket: "<<files.id>>", Key: upload.txt}, has: invoice}]
