# Attaching twice is one attachment, which the old resource then detaches.
uses: [role, policy]
before:
  old: {type: "aws:iam:RolePolicyAttachment", properties: {role: "${role.name}", policyArn: "${policy.arn}"}}
change:
  old: null
  new: {type: "aws:iam:RolePolicyAttachment", properties: {role: "${role.name}", policyArn: "${policy.arn}"}}
outcome: loses
blocks: silent-delete
names: ["<<old.urn>>"]
fixes:
  - {says: 'if "new" is "old" renamed, add aliases: ["<<old.urn>>"]', change: {new: {options: {aliases: ["<<old.urn>>"]}}}}
