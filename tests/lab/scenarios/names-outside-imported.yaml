# Ten things exist outside the stack, and each printed id has to import. A scenario has one block, so nine are ignored.
uses: [network, gateway, zone]
pack: {name-collision: {ignore: ["urn:pulumi:dev::lab::aws:iam/role:Role::role", "urn:pulumi:dev::lab::aws:iam/policy:Policy::policy",
  "urn:pulumi:dev::lab::aws:iam/instanceProfile:InstanceProfile::profile", "urn:pulumi:dev::lab::aws:s3/bucket:Bucket::files",
  "urn:pulumi:dev::lab::aws:ecr/repository:Repository::images", "urn:pulumi:dev::lab::aws:route53/record:Record::api",
  "urn:pulumi:dev::lab::aws:ec2/securityGroup:SecurityGroup::web", "urn:pulumi:dev::lab::aws:ec2/subnet:Subnet::inner",
  "urn:pulumi:dev::lab::aws:lb/targetGroup:TargetGroup::targets"]}}
outside:
  - call: iam.create_role
    with: {RoleName: app, AssumeRolePolicyDocument: &trust '{"Version":"2012-10-17","Statement":[{"Effect":"Allow","Action":"sts:AssumeRole","Principal":{"AWS":"*"}}]}'}
  - call: iam.create_policy
    with: {PolicyName: app, PolicyDocument: &read '{"Version":"2012-10-17","Statement":[{"Effect":"Allow","Action":"s3:GetObject","Resource":"*"}]}'}
  - {call: iam.create_instance_profile, with: {InstanceProfileName: app}}
  - {call: s3.create_bucket, with: {Bucket: shop-files}}
  - {call: ecr.create_repository, with: {repositoryName: app}}
  - {call: ec2.create_security_group, as: theirs, with: {GroupName: web, Description: one, VpcId: "<<vpc.id>>"}}
  - {call: ec2.create_subnet, as: range, with: {VpcId: "<<vpc.id>>", CidrBlock: 10.0.9.0/24}}
  - {call: elbv2.create_target_group, as: pool, with: {Name: app, VpcId: "<<vpc.id>>", Port: 80, Protocol: HTTP}}
  - {call: ec2.create_route, with: {RouteTableId: "<<table.id>>", DestinationCidrBlock: 0.0.0.0/0, GatewayId: "<<gateway.id>>"}}
  - call: route53.change_resource_record_sets
    with:
      HostedZoneId: <<zone.zoneId>>
      ChangeBatch: {Changes: [{Action: CREATE, ResourceRecordSet: {Name: api.example.com, Type: A, TTL: 60, ResourceRecords: [{Value: 192.0.2.2}]}}]}
change:
  role: {type: "aws:iam:Role", properties: {name: app, assumeRolePolicy: *trust}}
  policy: {type: "aws:iam:Policy", properties: {name: app, policy: *read}}
  profile: {type: "aws:iam:InstanceProfile", properties: {name: app}}
  files: {type: "aws:s3:Bucket", properties: {bucket: shop-files}}
  images: {type: "aws:ecr:Repository", properties: {name: app}}
  web: {type: "aws:ec2:SecurityGroup", properties: {name: web, description: one, vpcId: "${vpc.id}"}}
  inner: {type: "aws:ec2:Subnet", properties: {vpcId: "${vpc.id}", cidrBlock: 10.0.9.0/24}}
  targets: {type: "aws:lb:TargetGroup", properties: {name: app, vpcId: "${vpc.id}", port: 80, protocol: HTTP}}
  out: {type: "aws:ec2:Route", properties: {routeTableId: "${table.id}", destinationCidrBlock: 0.0.0.0/0, gatewayId: "${gateway.id}"}}
  api: {type: "aws:route53:Record", properties: {zoneId: "${zone.zoneId}", name: api.example.com, type: A, ttl: 60, records: [192.0.2.2]}}
outcome: fails
error: AlreadyExists
blocks: name-collision
names:
  - 'import: "app"'
  - 'import: "<<range.Subnet.SubnetId>>"'
  - 'import: "<<pool.TargetGroups.0.TargetGroupArn>>"'
  - 'import: "arn:aws:iam::123456789012:policy/app"'
  - 'import: "shop-files"'
  - 'import: "<<theirs.GroupId>>"'
  - 'import: "<<zone.zoneId>>_api.example.com_A"'
fixes:
  - says: 'add import: "<<table.id>>_0.0.0.0/0"'
    change:
      role: {options: {import: app}}
      policy: {options: {import: "arn:aws:iam::123456789012:policy/app"}}
      profile: {options: {import: app}}
      files: {options: {import: shop-files}}
      images: {options: {import: app}}
      web: {options: {import: "<<theirs.GroupId>>"}}
      inner: {options: {import: "<<range.Subnet.SubnetId>>"}}
      targets: {options: {import: "<<pool.TargetGroups.0.TargetGroupArn>>"}}
      out: {options: {import: "<<table.id>>_0.0.0.0/0"}}
      api: {options: {import: "<<zone.zoneId>>_api.example.com_A"}}
