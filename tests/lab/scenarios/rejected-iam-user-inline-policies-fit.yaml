# A second, shorter inline policy still fits beside the user's first.
config: {dir: "arn:aws:s3:::reports/a-folder-with-a-long-name-that-takes-up-room/a-folder-with-a-long-name-that-takes-up-room/a-folder-with-a-long-name-that-takes-up-room/a-folder-with-a-long-name-that-takes-up-room/a-folder-with-a-long-name-that-takes-up-room/a-folder-with-a-long-name-that-takes-up-room/a-folder-with-a-long-name-that-takes-up-room/a-folder-with-a-long-name-that-takes-up-room/a-folder-with-a-long-name-that-takes-up-room/a-folder-with-a-long-name-that-takes-up-room"}
uses: [user]
before:
  reader:
    type: aws:iam:UserPolicy
    properties:
      user: ${deployer.name}
      policy: {fn::toJSON: {Version: "2012-10-17", Statement: [{Effect: Allow, Action: "s3:GetObject", Resource: ["${dir}/a", "${dir}/b"]}]}}
change:
  archive:
    type: aws:iam:UserPolicy
    properties:
      user: ${deployer.name}
      policy: {fn::toJSON: {Version: "2012-10-17", Statement: [{Effect: Allow, Action: "s3:GetObject", Resource: ["${dir}/c"]}]}}
outcome: succeeds
quiet: true
