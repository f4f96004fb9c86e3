# A policy moves from the role's `inlinePolicies` to a resource of its own. Leaving the list out does not delete the old copy.
config: {dir: "arn:aws:s3:::reports/a-folder-with-a-long-name-that-takes-up-room/a-folder-with-a-long-name-that-takes-up-room/a-folder-with-a-long-name-that-takes-up-room/a-folder-with-a-long-name-that-takes-up-room/a-folder-with-a-long-name-that-takes-up-room/a-folder-with-a-long-name-that-takes-up-room/a-folder-with-a-long-name-that-takes-up-room/a-folder-with-a-long-name-that-takes-up-room/a-folder-with-a-long-name-that-takes-up-room/a-folder-with-a-long-name-that-takes-up-room/a-folder-with-a-long-name-that-takes-up-room/a-folder-with-a-long-name-that-takes-up-room/a-folder-with-a-long-name-that-takes-up-room"}
uses: [role]
before:
  role:
    properties:
      inlinePolicies:
        - name: reader
          policy: &document
            fn::toJSON:
              Version: "2012-10-17"
              Statement:
                - Effect: Allow
                  Action: s3:GetObject
                  Resource: ["${dir}/a", "${dir}/b", "${dir}/c", "${dir}/d", "${dir}/e", "${dir}/f", "${dir}/g", "${dir}/h", "${dir}/i", "${dir}/j"]
change:
  role: {properties: {inlinePolicies: null}}
  reader: {type: "aws:iam:RolePolicy", properties: {role: "${role.name}", policy: *document}}
outcome: fails
error: Maximum policy size of 10240 bytes exceeded
blocks: update-rejected
stops: true
