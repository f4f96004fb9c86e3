# A new managed policy has 6,344 characters, and IAM allows 6,144.
config: {dir: "arn:aws:s3:::reports/a-folder-with-a-long-name-that-takes-up-room/a-folder-with-a-long-name-that-takes-up-room/a-folder-with-a-long-name-that-takes-up-room/a-folder-with-a-long-name-that-takes-up-room/a-folder-with-a-long-name-that-takes-up-room"}
uses: [role]
change:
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
                "${dir}/s", "${dir}/t", "${dir}/u", "${dir}/v", "${dir}/w", "${dir}/x", "${dir}/y"]
outcome: fails
error: "Cannot exceed quota for PolicySize: 6144"
blocks: update-rejected
names: ["6,344 characters; the limit is 6,144"]
stops: true
fixes:
  - says: 'take at least 200 characters out of it. A second policy can hold them'
    change:
      reader:
        properties:
          policy:
            fn::toJSON:
              Statement:
                - Effect: Allow
                  Action: s3:GetObject
                  Resource: ["${dir}/a", "${dir}/b", "${dir}/c", "${dir}/d", "${dir}/e", "${dir}/f", "${dir}/g", "${dir}/h", "${dir}/i",
                    "${dir}/j", "${dir}/k", "${dir}/l", "${dir}/m", "${dir}/n", "${dir}/o", "${dir}/p", "${dir}/q", "${dir}/r",
                    "${dir}/s", "${dir}/t", "${dir}/u", "${dir}/v", "${dir}/w", "${dir}/x"]
      second:
        type: aws:iam:Policy
        properties: {policy: {fn::toJSON: {Version: "2012-10-17", Statement: [{Effect: Allow, Action: "s3:GetObject", Resource: "${dir}/y"}]}}}
