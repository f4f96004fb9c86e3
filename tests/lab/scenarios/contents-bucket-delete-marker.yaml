# The file was deleted, so the bucket looks empty. Its version and the marker remain.
uses: [bucket]
before:
  versioning: {type: "aws:s3:BucketVersioning", properties: {bucket: "${files.id}", versioningConfiguration: {status: Enabled}}}
outside:
  - {call: s3.put_object, with: {Bucket: "<<files.id>>", Key: uploads/a.txt, Body: hello}}
  - {call: s3.delete_object, with: {Bucket: "<<files.id>>", Key: uploads/a.txt}}
change: {files: null, versioning: null}
outcome: fails
error: BucketNotEmpty
blocks: delete-blocked
names: [uploads/a.txt, delete markers]
fixes:
  - says: 'first deploy `forceDestroy: true` on "files", in an update that does not delete it; and accept the permanent loss of every object and version in it'
    first: {files: {properties: {forceDestroy: true}}}
