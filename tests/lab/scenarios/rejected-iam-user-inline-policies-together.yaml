# A user's inline policies may have 2,048 characters together.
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
      policy: {fn::toJSON: {Version: "2012-10-17", Statement: [{Effect: Allow, Action: "s3:GetObject", Resource: ["${dir}/c", "${dir}/d"]}]}}
outcome: fails
error: Maximum policy size of 2048 bytes exceeded
blocks: update-rejected
stops: true
fixes:
  - says: A managed policy can hold them
    change:
      archive: {type: "aws:iam:Policy", properties: {user: null}}
      attached: {type: "aws:iam:UserPolicyAttachment", properties: {user: "${deployer.name}", policyArn: "${archive.arn}"}}
