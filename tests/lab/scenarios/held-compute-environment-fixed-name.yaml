# A fixed name deletes first, while the queue waits for the new one.
uses: [role, batch]
before: {compute: {properties: {name: jobs}}}
change: {compute: {properties: {name: jobs-two}}}
outcome: fails
error: JobQueue relationship
blocks: delete-blocked
fixes:
  - says: remove `name` (or use `namePrefix`)
    change: {compute: {properties: {name: null}}}
