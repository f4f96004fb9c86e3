# The trust policy is over the default of 2,048 characters, but the account's quota has been raised.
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
outside: [{call: service-quotas.request_service_quota_increase, with: {ServiceCode: iam, QuotaCode: L-C07B4B0D, DesiredValue: 4096}}]
outcome: succeeds
quiet: true
