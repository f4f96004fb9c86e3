# Its target is the stack's own, and points into another account and region.
uses: [schedule]
before: {target: {type: "aws:cloudwatch:EventTarget", properties: {rule: "${nightly.name}", arn: "arn:aws:sqs:eu-west-1:210987654321:reports"}}}
change: {nightly: null, target: null}
outcome: succeeds
quiet: true
