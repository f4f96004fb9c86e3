name: shop
runtime: yaml
description: An ECS service behind a security group with a fixed name.

resources:
  vpc:
    type: aws:ec2:Vpc
    properties:
      cidrBlock: 10.0.0.0/16

  subnet:
    type: aws:ec2:Subnet
    properties:
      vpcId: ${vpc.id}
      cidrBlock: 10.0.1.0/24

  web:
    type: aws:ec2:SecurityGroup
    properties:
      name: web
      description: Web traffic
      vpcId: ${vpc.id}

  cluster:
    type: aws:ecs:Cluster
    properties:
      name: prod

  api:
    type: aws:ecs:Service
    properties:
      name: api
      cluster: ${cluster.arn}
      taskDefinition: api:1
      launchType: FARGATE
      desiredCount: 2
      networkConfiguration:
        subnets: ["${subnet.id}"]
        securityGroups: ["${web.id}"]
