# The policy names a log group that does not exist yet, so its size is known only during the update.
config: {dir: "arn:aws:s3:::reports/a-folder-with-a-long-name-that-takes-up-room/a-folder-with-a-long-name-that-takes-up-room/a-folder-with-a-long-name-that-takes-up-room/a-folder-with-a-long-name-that-takes-up-room/a-folder-with-a-long-name-that-takes-up-room"}
uses: [role]
change:
  logs: {type: "aws:cloudwatch:LogGroup"}
  reader:
    type: aws:iam:Policy
    properties:
      policy:
        fn::toJSON:
          Version: "2012-10-17"
          Statement:
            - Effect: Allow
              Action: s3:GetObject
              Resource: ["${dir}/a", "${dir}/b", "${dir}/c", "${dir}/d", "${dir}/e", "${dir}/f", "${dir}/g", "${dir}/h", "${dir}/i",
                "${dir}/j", "${dir}/k", "${dir}/l", "${dir}/m", "${dir}/n", "${dir}/o", "${dir}/p", "${dir}/q", "${dir}/r",
                "${dir}/s", "${dir}/t", "${dir}/u", "${dir}/v", "${dir}/w", "${dir}/x", "${dir}/y", "${logs.arn}"]
judged_in: previewed-update
outcome: fails
error: "Cannot exceed quota for PolicySize: 6144"
blocks: update-rejected
fixes:
  - says: 'characters out of it'
    change: {reader: {properties: {policy: {fn::toJSON: {Statement: [{Effect: Allow, Action: "s3:GetObject", Resource: ["${dir}/*", "${logs.arn}"]}]}}}}}
