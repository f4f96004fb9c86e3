# The example in docs/policies/change-denied.md. Run `make docs` after a change.
before:
  uploads:
    type: aws:s3:Bucket
  alerts:
    type: aws:sns:Topic
    properties:
      tags:
        env: prod
pack: {change-denied: {deny: [{operations: [delete, replace], tags: {env: prod}, reason: Ask the platform team}]}}
change: {alerts: null}
outcome: succeeds
blocks: change-denied
fixes:
  - says: keep the resource in the program
    change:
      alerts:
        type: aws:sns:Topic
        properties:
          tags:
            env: prod
  - says: To approve this change once
    approves: true
    overrides: true
