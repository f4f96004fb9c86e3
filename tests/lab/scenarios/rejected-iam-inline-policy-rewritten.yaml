# An edit overwrites the inline policy, so its old and new text do not count together.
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
                "${dir}/j", "${dir}/k", "${dir}/l", "${dir}/m", "${dir}/n", "${dir}/o", "${dir}/p", "${dir}/q", "${dir}/r",
                "${dir}/s", "${dir}/t", "${dir}/u", "${dir}/v", "${dir}/w", "${dir}/x"]
change:
  reader:
    properties:
      policy:
        fn::toJSON:
          Version: "2012-10-17"
          Statement:
            - Effect: Allow
              Action: s3:GetObject
              Resource: ["${dir}/A", "${dir}/B", "${dir}/C", "${dir}/D", "${dir}/E", "${dir}/F", "${dir}/G", "${dir}/H", "${dir}/I",
                "${dir}/J", "${dir}/K", "${dir}/L", "${dir}/M", "${dir}/N", "${dir}/O", "${dir}/P", "${dir}/Q", "${dir}/R",
                "${dir}/S", "${dir}/T", "${dir}/U", "${dir}/V", "${dir}/W", "${dir}/X", "${dir}/Y"]
outcome: succeeds
quiet: true
