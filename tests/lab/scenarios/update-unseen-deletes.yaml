# One group is replaced and one removed, both unseen. That is said once, and stops nothing even where it is mandatory.
uses: [network, group, interface]
before: {old: {type: "aws:ec2:SecurityGroup", properties: {vpcId: "${vpc.id}"}}}
change: {web: {properties: {description: two}}, old: null}
pack: {not-checked: mandatory}
judged_in: update
outcome: succeeds
warns: not-checked
