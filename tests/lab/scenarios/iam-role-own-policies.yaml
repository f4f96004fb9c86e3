# Its policies are the stack's own, and the provider takes it out of its instance profile.
uses: [role, policy]
before:
  attachment: {type: "aws:iam:RolePolicyAttachment", properties: {role: "${role.name}", policyArn: "${policy.arn}"}}
  inline: {type: "aws:iam:RolePolicy", properties: {role: "${role.id}", policy: "${policy.policy}"}}
outside:
  - {call: iam.create_instance_profile, with: {InstanceProfileName: hosts}}
  - {call: iam.add_role_to_instance_profile, with: {InstanceProfileName: hosts, RoleName: "<<role.name>>"}}
change: {role: null, policy: null, attachment: null, inline: null}
outcome: succeeds
quiet: true
