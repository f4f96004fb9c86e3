# Someone has made the user a key. Only its last characters are printed.
uses: [user]
outside: [{call: iam.create_access_key, as: key, with: {UserName: "<<deployer.name>>"}}]
change: {deployer: null}
outcome: fails
error: DeleteConflict
blocks: delete-blocked
never_names: ["<<key.AccessKey.AccessKeyId>>"]
fixes:
  - says: first remove access key
    outside: [{call: iam.delete_access_key, with: {UserName: "<<deployer.name>>", AccessKeyId: "<<key.AccessKey.AccessKeyId>>"}}]
  - says: 'first deploy `forceDestroy: true` on "deployer", in an update that does not delete it; and accept the permanent loss of its credentials and inline policies'
    first: {deployer: {properties: {forceDestroy: true}}}
