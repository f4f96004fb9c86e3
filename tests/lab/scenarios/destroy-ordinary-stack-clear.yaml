# A stack whose every holder is its own.
uses: [network, group, interface, gateway, bucket, repository, zone, role, policy, orders, schedule]
before:
  address: {type: "aws:ec2:Eip", properties: {domain: vpc, networkInterface: "${nic.id}"}}
  attachment: {type: "aws:iam:RolePolicyAttachment", properties: {role: "${role.name}", policyArn: "${policy.arn}"}}
judged_in: destroy
outcome: succeeds
quiet: true
