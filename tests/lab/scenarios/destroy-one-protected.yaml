uses: [bucket]
before: {files: {options: {protect: true}}}
judged_in: destroy
outcome: fails
error: protect
blocks: delete-blocked
fixes:
  - says: first run `pulumi state unprotect '<<files.urn>>'`
    outside: [{pulumi: [state, unprotect, --yes, "<<files.urn>>"]}]
