# Each of three inline policies fits, but with the one that was added by hand they pass the role's 10,240 characters.
config: {dir: "arn:aws:s3:::reports/a-folder-with-a-long-name-that-takes-up-room/a-folder-with-a-long-name-that-takes-up-room/a-folder-with-a-long-name-that-takes-up-room/a-folder-with-a-long-name-that-takes-up-room/a-folder-with-a-long-name-that-takes-up-room"}
uses: [role]
before:
  reader:
    type: aws:iam:RolePolicy
    properties:
      role: ${role.name}
      policy:
        fn::toJSON:
          Version: "2012-10-17"
          Statement:
            - Effect: Allow
              Action: s3:GetObject
              Resource: ["${dir}/a", "${dir}/b", "${dir}/c", "${dir}/d", "${dir}/e", "${dir}/f", "${dir}/g", "${dir}/h", "${dir}/i",
                "${dir}/j", "${dir}/k", "${dir}/l", "${dir}/m", "${dir}/n"]
outside: [{call: iam.put_role_policy, with: {RoleName: "<<role.name>>", PolicyName: audit, PolicyDocument: "<<reader.policy>>"}}]
change:
  archive:
    type: aws:iam:RolePolicy
    properties:
      role: ${role.name}
      policy:
        fn::toJSON:
          Version: "2012-10-17"
          Statement:
            - Effect: Allow
              Action: s3:GetObject
              Resource: ["${dir}/A", "${dir}/B", "${dir}/C", "${dir}/D", "${dir}/E", "${dir}/F", "${dir}/G", "${dir}/H", "${dir}/I",
                "${dir}/J", "${dir}/K", "${dir}/L", "${dir}/M", "${dir}/N"]
outcome: fails
error: "Maximum policy size of 10240 bytes exceeded"
blocks: update-rejected
stops: true
fixes:
  - says: 'take at least 542 characters out of its inline policies. A managed policy can hold them'
    change:
      archive: {type: "aws:iam:Policy", properties: {role: null}}
      attached: {type: "aws:iam:RolePolicyAttachment", properties: {role: "${role.name}", policyArn: "${archive.arn}"}}
  - says: 'out of its inline policies'
    outside: [{call: iam.delete_role_policy, with: {RoleName: "<<role.name>>", PolicyName: audit}}]
