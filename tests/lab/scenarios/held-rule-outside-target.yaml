# Someone has added a target, which forceDestroy does not remove.
uses: [schedule]
before: {nightly: {properties: {forceDestroy: true}}}
outside: [{call: events.put_targets, with: {Rule: "<<nightly.name>>", Targets: [{Id: report, Arn: "arn:aws:sqs:us-east-1:123456789012:reports"}]}}]
change: {nightly: null}
outcome: fails
error: it has targets
blocks: delete-blocked
never_names: [forceDestroy]
fixes:
  - says: first remove target report from it
    outside: [{call: events.remove_targets, with: {Rule: "<<nightly.name>>", Ids: [report]}}]
