# --replace on a rule creates the same permission first.
uses: [network, group, ssh]
args: [--replace, "<<ssh.urn>>"]
outcome: fails
error: InvalidPermission.Duplicate
blocks: name-collision
fixes:
  - {says: 'set `deleteBeforeReplace: true` on "ssh"', change: {ssh: {options: {deleteBeforeReplace: true}}}}
