# The trust policy grows to over 3,000 characters, and the default quota is 2,048.
config: {dir: "arn:aws:s3:::reports/a-folder-with-a-long-name-that-takes-up-room/a-folder-with-a-long-name-that-takes-up-room/a-folder-with-a-long-name-that-takes-up-room/a-folder-with-a-long-name-that-takes-up-room/a-folder-with-a-long-name-that-takes-up-room"}
uses: [role]
change:
  role:
    properties:
      assumeRolePolicy:
        fn::toJSON:
          Version: "2012-10-17"
          Statement:
            - Effect: Allow
              Action: sts:AssumeRole
              Principal: {Service: s3.amazonaws.com}
              Condition:
                ArnLike:
                  aws:SourceArn: ["${dir}/a", "${dir}/b", "${dir}/c", "${dir}/d", "${dir}/e", "${dir}/f", "${dir}/g", "${dir}/h", "${dir}/i",
                    "${dir}/j", "${dir}/k", "${dir}/l"]
outcome: fails
error: "Cannot exceed quota for ACLSizePerRole: 2048"
blocks: update-rejected
stops: true
fixes:
  - says: 'first have AWS raise the quota L-C07B4B0D'
    outside: [{call: service-quotas.request_service_quota_increase, with: {ServiceCode: iam, QuotaCode: L-C07B4B0D, DesiredValue: 4096}}]
  - says: 'take at least 1,122 characters out of `assumeRolePolicy`'
    change:
      role:
        properties:
          assumeRolePolicy:
            fn::toJSON:
              Statement:
                - {Effect: Allow, Action: "sts:AssumeRole", Principal: {Service: s3.amazonaws.com}, Condition: {ArnLike: {"aws:SourceArn": "${dir}/*"}}}
