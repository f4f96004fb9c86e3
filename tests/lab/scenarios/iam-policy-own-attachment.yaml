# A fixed name deletes first, and the engine takes the attachment away ahead of it.
uses: [role, policy]
before: {policy: {properties: {name: read}}, attachment: {type: "aws:iam:RolePolicyAttachment", properties: {role: "${role.name}", policyArn: "${policy.arn}"}}}
change: {policy: {properties: {description: two}}}
outcome: succeeds
quiet: true
