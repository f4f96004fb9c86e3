# Only its owner can say where an instance should go, so the plan has no command for it. The user's access key has none
# either, and the provider removes it under `forceDestroy`.
uses: [network, group, user]
outside:
  - {call: ec2.run_instances, as: guest, with: {ImageId: ami-12c6146b, MinCount: 1, MaxCount: 1, SubnetId: "<<subnetA.id>>", SecurityGroupIds: ["<<web.id>>"]}}
  - {call: iam.create_access_key, with: {UserName: "<<deployer.name>>"}}
judged_in: destroy
outcome: fails
blocks: delete-blocked
findings: 2
plans:
  keep:
    deployments: 1
    by_hand:
      - says: Delete or move instance <<guest.Instances.0.InstanceId>>, to free security group "web" and subnet "subnetA"
        outside: [{call: ec2.terminate_instances, with: {InstanceIds: ["<<guest.Instances.0.InstanceId>>"]}}]
