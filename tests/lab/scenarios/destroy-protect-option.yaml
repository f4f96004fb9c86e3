# Pulumi's own option, on a resource that is retained too and on a type that has no check.
uses: [bucket]
before:
  files: {options: {protect: true, retainOnDelete: true}}
  topic: {type: "aws:sns:Topic", options: {protect: true}}
judged_in: destroy
outcome: fails
error: protect
blocks: delete-blocked
names: ["<<files.urn>>", "<<topic.urn>>"]
fixes:
  - says: first run `pulumi state unprotect` with the URN of each
    outside: [{pulumi: [state, unprotect, --yes, "<<files.urn>>"]}, {pulumi: [state, unprotect, --yes, "<<topic.urn>>"]}]
plans:
  keep: {deployments: 0}
