# The database, the bucket, the repository and the role each fail the destroy. One update prepares all four.
uses: [network, database, gateway, bucket, repository, role]
before: {db: {properties: {skipFinalSnapshot: null}}}
outside:
  - {call: s3.put_object, with: {Bucket: "<<files.id>>", Key: uploads/a.txt, Body: hello}}
  - {call: ecr.put_image, with: {repositoryName: "<<images.name>>", imageTag: v1, imageManifest: '{"schemaVersion": 2, "mediaType": "application/vnd.docker.distribution.manifest.v2+json", "layers": []}'}}
  - {call: iam.put_role_policy, with: {RoleName: "<<role.name>>", PolicyName: audit, PolicyDocument: '{"Version":"2012-10-17","Statement":[{"Effect":"Allow","Action":"s3:GetObject","Resource":"*"}]}'}}
judged_in: destroy
outcome: fails
error: final_snapshot_identifier
blocks: delete-blocked
findings: 4
fixes:
  - says: 'keep it in AWS: first deploy `retainOnDelete: true` on "files", in an update that does not delete it'
    first:
      db: {properties: {finalSnapshotIdentifier: last, skipFinalSnapshot: false}}
      files: {options: {retainOnDelete: true}}
      images: {properties: {forceDelete: true}}
      role: {properties: {forceDetachPolicies: true}}
    afterwards: [{call: s3.head_object, with: {Bucket: "<<files.id>>", Key: uploads/a.txt}}, {call: rds.describe_db_snapshots, with: {DBSnapshotIdentifier: last}}]
plans:
  keep:
    deployments: 1
    afterwards:
      - {call: s3.get_object, with: {Bucket: "<<files.id>>", Key: uploads/a.txt}, has: hello}
      - {call: ecr.list_images, with: {repositoryName: "<<images.name>>"}, has: v1}
      - {call: rds.describe_db_snapshots, with: {SnapshotType: manual}, has: final-db-}
  delete:
    deployments: 1
    no_copy:
      - {call: s3.head_bucket, with: {Bucket: "<<files.id>>"}}
      - {call: ecr.list_images, with: {repositoryName: "<<images.name>>"}}
      - {call: rds.describe_db_snapshots, with: {SnapshotType: manual}, has: DBSnapshotIdentifier}
