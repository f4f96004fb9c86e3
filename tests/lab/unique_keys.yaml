# One row for each unique key that the lab confirms. `error` is that of the second create. A row without one loses its
# object, or the output that `setting` names. `uses` and `with` are what it stands on.
shared:
  - &trust '{"Version":"2012-10-17","Statement":[{"Effect":"Allow","Action":"sts:AssumeRole","Principal":{"Service":"lambda.amazonaws.com"}}]}'
  - &read '{"Version":"2012-10-17","Statement":[{"Effect":"Allow","Action":"s3:GetObject","Resource":"*"}]}'
  - &open '{"Version":"2012-10-17","Statement":[{"Sid":"app","Effect":"Allow","Principal":{"AWS":"arn:aws:iam::123456789012:root"},"Action":"*","Resource":"*"}]}'
  - &team {team: {type: "aws:iam:Group"}}
  - &logs {logs: {type: "aws:cloudwatch:LogGroup"}}
  - &jobs {jobs: {type: "aws:sqs:Queue"}}
  - &news {news: {type: "aws:sns:Topic"}}
  - &code {functionName: api, role: "${role.arn}", packageType: Image, imageUri: "123456789012.dkr.ecr.us-east-1.amazonaws.com/api:1"}
  - &api {api: {type: "aws:lambda:Function", properties: *code}}
  - &refuse [{type: fixed-response, fixedResponse: {contentType: text/plain, statusCode: "503"}}]
  - &reports arn:aws:sqs:us-east-1:123456789012:reports
  - &kubernetes {name: app, roleArn: "${role.arn}", vpcConfig: {subnetIds: ["${subnetA.id}", "${subnetB.id}"]}}
  - &reads {serviceNamespace: dynamodb, resourceId: "table/${orders.name}", scalableDimension: "dynamodb:table:ReadCapacityUnits", minCapacity: 1, maxCapacity: 9}
  - &provisioned {orders: {type: "aws:dynamodb:Table", properties: {hashKey: id, readCapacity: 1, writeCapacity: 1, attributes: [{name: id, type: S}]}}}
rows:
  iam:Role: {error: EntityAlreadyExists, properties: {name: app, assumeRolePolicy: *trust}}
  iam:Policy: {error: EntityAlreadyExists, properties: {name: app, policy: *read}}
  iam:InstanceProfile: {error: EntityAlreadyExists, properties: {name: app}}
  iam:User: {error: EntityAlreadyExists, properties: {name: app}}
  iam:Group: {error: already exists, properties: {name: app}}
  iam:OpenIdConnectProvider: {error: EntityAlreadyExists, properties: {url: "https://login.example.com", clientIdLists: [app]}}
  iam:UserLoginProfile: {error: already has password, uses: [user], properties: {user: "${deployer.name}"}}
  s3:Bucket: {error: BucketAlready, properties: {bucket: shop-files}}
  cloudwatch:LogGroup: {error: ResourceAlreadyExistsException, properties: {name: /app/api}}
  cloudwatch:LogStream: {error: ResourceAlreadyExistsException, with: *logs, properties: {name: app, logGroupName: "${logs.name}"}}
  secretsmanager:Secret: {error: ResourceExistsException, properties: {name: app/token}}
  ssm:Parameter: {error: ParameterAlreadyExists, properties: {name: /app/mode, type: String, value: live}}
  kms:Alias: {error: AlreadyExistsException, with: {key: {type: "aws:kms:Key"}}, properties: {name: alias/app, targetKeyId: "${key.id}"}}
  ecr:Repository: {error: RepositoryAlreadyExistsException, properties: {name: app}}
  route53:Record:
    error: InvalidChangeBatch
    with: {zone: {type: "aws:route53:Zone", properties: {name: example.com}}}
    properties: {zoneId: "${zone.zoneId}", name: api, type: A, ttl: 60, records: [192.0.2.2]}
  ec2:Route:
    error: RouteAlreadyExists
    uses: [network, gateway]
    properties: {routeTableId: "${table.id}", destinationCidrBlock: 0.0.0.0/0, gatewayId: "${gateway.id}"}
  ec2:NetworkAclRule:
    error: NetworkAclEntryAlreadyExists
    uses: [network]
    with: {acl: {type: "aws:ec2:NetworkAcl", properties: {vpcId: "${vpc.id}"}}}
    properties: {networkAclId: "${acl.id}", ruleNumber: 100, protocol: "6", ruleAction: allow, cidrBlock: 10.0.0.0/8, fromPort: 22, toPort: 22}
  ec2:NatGateway:
    error: Resource.AlreadyAssociated
    uses: [network, gateway]
    with: {address: {type: "aws:ec2:Eip", properties: {domain: vpc}, options: {dependsOn: ["${gateway}"]}}}
    properties: {subnetId: "${subnetA.id}", allocationId: "${address.id}"}
  ec2:KeyPair:
    error: InvalidKeyPair.Duplicate
    properties: {keyName: app, publicKey: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIAECAwQFBgcICQoLDA0ODxAREhMUFRYXGBkaGxwdHh8g}
  ec2:LaunchTemplate: {error: InvalidLaunchTemplateName.AlreadyExistsException, properties: {name: app, instanceType: t3.micro}}
  ec2:LaunchConfiguration: {error: AlreadyExists, properties: {name: app, imageId: ami-12c6146b, instanceType: t3.micro}}
  autoscaling:Group:
    error: AlreadyExists
    uses: [network]
    with: {launch: {type: "aws:ec2:LaunchConfiguration", properties: {imageId: ami-12c6146b, instanceType: t3.micro}}}
    properties: {name: app, launchConfiguration: "${launch.name}", minSize: 0, maxSize: 1, vpcZoneIdentifiers: ["${subnetA.id}"]}
  lb:LoadBalancer: {error: already exists, uses: [network], properties: {name: app, subnets: ["${subnetA.id}", "${subnetB.id}"]}}
  lb:ListenerRule:
    error: PriorityInUse
    uses: [network, group, balancer, routing]
    properties: {listenerArn: "${listener.arn}", priority: 20, actions: *refuse, conditions: [{hostHeader: {values: [admin.example.com]}}]}
  lambda:Function: {error: ResourceConflictException, uses: [role], properties: *code}
  lambda:Permission:
    error: ResourceConflictException
    uses: [role]
    with: *api
    properties: {function: "${api.functionName}", statementId: events, action: "lambda:InvokeFunction", principal: events.amazonaws.com}
  lambda:Alias: {error: ConflictException, uses: [role], with: *api, properties: {name: live, functionName: "${api.functionName}", functionVersion: $$LATEST}}
  lambda:FunctionUrl: {error: ResourceConflictException, uses: [role], with: *api, properties: {functionName: "${api.functionName}", authorizationType: AWS_IAM}}
  ecs:Service:
    error: InvalidParameterException
    uses: [network, group, cluster]
    properties:
      name: api
      cluster: ${cluster.arn}
      taskDefinition: ${task.arn}
      launchType: FARGATE
      networkConfiguration: {subnets: ["${subnetA.id}"], securityGroups: ["${web.id}"]}
  rds:Instance:
    error: DBInstanceAlreadyExists
    properties: {identifier: orders, engine: postgres, instanceClass: db.t3.micro, allocatedStorage: 20, username: app, password: lab-password, skipFinalSnapshot: true}
  rds:Cluster:
    error: DBClusterAlreadyExists
    properties: {clusterIdentifier: orders, engine: aurora-postgresql, masterUsername: app, masterPassword: lab-password, skipFinalSnapshot: true}
  rds:ClusterInstance:
    error: DBInstanceAlreadyExists
    uses: [aurora]
    properties: {identifier: orders-1, clusterIdentifier: "${aurora.id}", engine: aurora-postgresql, instanceClass: db.t3.medium}
  rds:OptionGroup: {error: OptionGroupAlreadyExists, properties: {name: audit, engineName: mysql, majorEngineVersion: "8.0"}}
  dynamodb:Table: {error: ResourceInUseException, properties: {name: orders, hashKey: id, billingMode: PAY_PER_REQUEST, attributes: [{name: id, type: S}]}}
  elasticache:SubnetGroup: {error: CacheSubnetGroupAlreadyExists, uses: [network], properties: {name: app, subnetIds: ["${subnetA.id}"]}}
  elasticache:ParameterGroup: {error: CacheParameterGroupAlreadyExists, properties: {name: app, family: redis7}}
  elasticache:Cluster: {error: CacheClusterAlreadyExists, properties: {clusterId: app, engine: memcached, nodeType: cache.t3.micro, numCacheNodes: 1}}
  elasticache:ReplicationGroup:
    error: ReplicationGroupAlreadyExists
    properties: {replicationGroupId: app, description: sessions, engine: redis, engineVersion: "7.1", nodeType: cache.t3.micro, numCacheClusters: 1}
  cloudwatch:EventBus: {error: ResourceAlreadyExistsException, properties: {name: app}}
  kinesis:Stream: {error: ResourceInUseException, properties: {name: clicks, shardCount: 1}}
  eks:Cluster: {error: ResourceInUseException, uses: [network, role], properties: *kubernetes}
  eks:NodeGroup:
    error: ResourceInUseException
    uses: [network, role]
    with: {cluster: {type: "aws:eks:Cluster", properties: *kubernetes}}
    properties:
      clusterName: ${cluster.name}
      nodeGroupName: workers
      nodeRoleArn: ${role.arn}
      subnetIds: ["${subnetA.id}"]
      scalingConfig: {minSize: 1, maxSize: 1, desiredSize: 1}
      # moto makes up a key if none is given, and the provider would then replace the group on every update.
      remoteAccess: {ec2SshKey: ops}
  codebuild:Project:
    error: ResourceAlreadyExistsException
    properties:
      name: app
      serviceRole: arn:aws:iam::123456789012:role/service-role/build
      artifacts: {type: NO_ARTIFACTS}
      environment: {computeType: BUILD_GENERAL1_SMALL, image: aws/codebuild/standard:7.0, type: LINUX_CONTAINER}
      source: {type: S3, location: shop-files/app.zip}
  backup:Vault: {error: AlreadyExistsException, properties: {name: app}}
  scheduler:Schedule:
    error: ConflictException
    uses: [role]
    properties: {name: nightly, scheduleExpression: rate(1 day), flexibleTimeWindow: {mode: "OFF"}, target: {arn: *reports, roleArn: "${role.arn}"}}
  apigateway:Stage:
    error: ConflictException
    with:
      api: {type: "aws:apigateway:RestApi"}
      get: {type: "aws:apigateway:Method", properties: {restApi: "${api.id}", resourceId: "${api.rootResourceId}", httpMethod: GET, authorization: NONE}}
      mock: {type: "aws:apigateway:Integration", properties: {restApi: "${api.id}", resourceId: "${get.resourceId}", httpMethod: GET, type: MOCK}}
      release: {type: "aws:apigateway:Deployment", properties: {restApi: "${mock.restApi}"}}
    properties: {restApi: "${api.id}", deployment: "${release.id}", stageName: live}
  wafv2:WebAcl:
    error: WAFDuplicateItemException
    properties:
      name: app
      scope: REGIONAL
      defaultAction: {allow: {}}
      visibilityConfig: {metricName: app, cloudwatchMetricsEnabled: false, sampledRequestsEnabled: false}

  iam:RolePolicyAttachment: {uses: [role, policy], properties: {role: "${role.name}", policyArn: "${policy.arn}"}}
  iam:UserPolicyAttachment: {uses: [user, policy], properties: {user: "${deployer.name}", policyArn: "${policy.arn}"}}
  iam:GroupPolicyAttachment: {uses: [policy], with: *team, properties: {group: "${team.name}", policyArn: "${policy.arn}"}}
  iam:RolePolicy: {uses: [role], properties: {name: read, role: "${role.name}", policy: *read}}
  iam:UserPolicy: {uses: [user], properties: {name: read, user: "${deployer.name}", policy: *read}}
  iam:GroupPolicy: {with: *team, properties: {name: read, group: "${team.name}", policy: *read}}
  s3:BucketPolicy: {uses: [bucket], properties: {bucket: "${files.id}", policy: *open}}
  s3:BucketPublicAccessBlock: {uses: [bucket], properties: {bucket: "${files.id}", blockPublicAcls: true}}
  s3:BucketOwnershipControls: {uses: [bucket], properties: {bucket: "${files.id}", rule: {objectOwnership: BucketOwnerEnforced}}}
  s3:BucketNotification: {uses: [bucket], with: *jobs, setting: queues, properties: {bucket: "${files.id}", queues: [{queueArn: "${jobs.arn}", events: ["s3:ObjectCreated:*"]}]}}
  s3:BucketVersioning: {uses: [bucket], setting: versioningConfiguration, properties: {bucket: "${files.id}", versioningConfiguration: {status: Enabled}}}
  s3:BucketServerSideEncryptionConfiguration:
    uses: [bucket]
    setting: rules
    properties: {bucket: "${files.id}", rules: [{applyServerSideEncryptionByDefault: {sseAlgorithm: "aws:kms"}}]}
  s3:BucketLifecycleConfiguration: {uses: [bucket], properties: {bucket: "${files.id}", rules: [{id: old, status: Enabled, filter: {prefix: logs/}, expiration: {days: 30}}]}}
  s3:BucketCorsConfiguration: {uses: [bucket], properties: {bucket: "${files.id}", corsRules: [{allowedMethods: [GET], allowedOrigins: ["*"]}]}}
  s3:BucketWebsiteConfiguration: {uses: [bucket], properties: {bucket: "${files.id}", indexDocument: {suffix: index.html}}}
  s3:BucketLogging:
    uses: [bucket]
    with:
      audit: {type: "aws:s3:Bucket"}
      delivery:
        type: aws:s3:BucketPolicy
        properties:
          bucket: ${audit.id}
          policy: '{"Version":"2012-10-17","Statement":[{"Effect":"Allow","Principal":{"Service":"logging.s3.amazonaws.com"},"Action":"s3:PutObject","Resource":"${audit.arn}/*"}]}'
    properties: {bucket: "${files.id}", targetBucket: "${delivery.bucket}", targetPrefix: ""}
  s3:BucketReplicationConfig:
    uses: [bucket, role]
    with:
      copies: {type: "aws:s3:Bucket"}
      fileVersions: {type: "aws:s3:BucketVersioning", properties: {bucket: "${files.id}", versioningConfiguration: {status: Enabled}}}
      copyVersions: {type: "aws:s3:BucketVersioning", properties: {bucket: "${copies.id}", versioningConfiguration: {status: Enabled}}}
    properties:
      bucket: ${fileVersions.bucket}
      role: ${role.arn}
      rules: [{id: all, status: Enabled, destination: {bucket: "arn:aws:s3:::${copyVersions.bucket}"}}]
  s3:BucketObjectv2: {uses: [bucket], properties: {bucket: "${files.id}", key: index.html, content: hello}}
  sqs:Queue: {properties: {name: jobs}}
  sqs:QueuePolicy: {with: *jobs, setting: policy, properties: {queueUrl: "${jobs.id}", policy: *open}}
  sqs:RedrivePolicy:
    with: {<<: *jobs, failed: {type: "aws:sqs:Queue"}}
    setting: redrivePolicy
    properties: {queueUrl: "${jobs.id}", redrivePolicy: '{"deadLetterTargetArn":"${failed.arn}","maxReceiveCount":4}'}
  sns:Topic: {properties: {name: news}}
  sns:TopicPolicy: {with: *news, setting: policy, properties: {arn: "${news.arn}", policy: *open}}
  sns:TopicSubscription: {with: *news, properties: {topic: "${news.arn}", protocol: sqs, endpoint: *reports}}
  cloudwatch:MetricAlarm:
    properties: {name: errors, namespace: App, metricName: Errors, statistic: Sum, period: 60, evaluationPeriods: 1, comparisonOperator: GreaterThanThreshold, threshold: 1}
  cloudwatch:Dashboard: {properties: {dashboardName: app, dashboardBody: '{"widgets":[{"type":"text","properties":{"markdown":"Orders"}}]}'}}
  cloudwatch:LogMetricFilter:
    with: *logs
    properties: {name: errors, logGroupName: "${logs.name}", pattern: ERROR, metricTransformation: {name: Errors, namespace: App, value: "1"}}
  cloudwatch:LogSubscriptionFilter:
    uses: [role]
    with: {<<: *logs, clicks: {type: "aws:kinesis:Stream", properties: {shardCount: 1}}}
    properties: {name: ship, logGroup: "${logs.name}", filterPattern: ERROR, destinationArn: "${clicks.arn}", roleArn: "${role.arn}"}
  cloudwatch:LogResourcePolicy: {properties: {policyName: app, policyDocument: *open}}
  cloudwatch:EventRule: {properties: {name: nightly, scheduleExpression: rate(1 day)}}
  cloudwatch:EventTarget: {uses: [schedule], properties: {rule: "${nightly.name}", targetId: reports, arn: *reports}}
  ecs:Cluster: {properties: {name: app}}
  ecs:ClusterCapacityProviders:
    with: {cluster: {type: "aws:ecs:Cluster"}}
    setting: capacityProviders
    properties: {clusterName: "${cluster.name}", capacityProviders: [FARGATE]}
  ecr:RepositoryPolicy: {uses: [repository], properties: {repository: "${images.name}", policy: '{"Version":"2012-10-17","Statement":[{"Sid":"pull","Effect":"Allow","Principal":{"AWS":"arn:aws:iam::123456789012:root"},"Action":"ecr:BatchGetImage"}]}'}}
  ecr:LifecyclePolicy:
    uses: [repository]
    properties:
      repository: ${images.name}
      policy: '{"rules":[{"rulePriority":1,"selection":{"tagStatus":"any","countType":"imageCountMoreThan","countNumber":9},"action":{"type":"expire"}}]}'
  secretsmanager:SecretPolicy: {with: {token: {type: "aws:secretsmanager:Secret"}}, setting: policy, properties: {secretArn: "${token.arn}", policy: *open}}
  lb:Listener: {uses: [network, group, balancer], properties: {loadBalancerArn: "${alb.arn}", port: 80, protocol: HTTP, defaultActions: *refuse}}
  lb:ListenerCertificate:
    uses: [network, group, balancer, tls]
    with: {shop: {type: "aws:acm:Certificate", properties: {domainName: shop.example.com, validationMethod: DNS}}}
    properties: {listenerArn: "${https.arn}", certificateArn: "${shop.arn}"}
  lb:TargetGroupAttachment:
    uses: [network]
    with: {targets: {type: "aws:lb:TargetGroup", properties: {vpcId: "${vpc.id}", port: 80, protocol: HTTP, targetType: ip}}}
    properties: {targetGroupArn: "${targets.arn}", targetId: 10.0.1.9, port: 80}
  appautoscaling:Target: {with: *provisioned, properties: *reads}
  appautoscaling:Policy:
    with: {<<: *provisioned, reads: {type: "aws:appautoscaling:Target", properties: *reads}}
    properties:
      name: reads
      serviceNamespace: dynamodb
      resourceId: ${reads.resourceId}
      scalableDimension: ${reads.scalableDimension}
      policyType: TargetTrackingScaling
      targetTrackingScalingPolicyConfiguration: {targetValue: 70, predefinedMetricSpecification: {predefinedMetricType: DynamoDBReadCapacityUtilization}}
  sfn:StateMachine:
    uses: [role]
    properties: {name: checkout, roleArn: "${role.arn}", definition: '{"StartAt":"Done","States":{"Done":{"Type":"Succeed"}}}'}
  ec2:VolumeAttachment:
    uses: [network, group, instance]
    with: {data: {type: "aws:ebs:Volume", properties: {availabilityZone: us-east-1a, size: 10}}}
    properties: {deviceName: /dev/sdf, volumeId: "${data.id}", instanceId: "${host.id}"}
