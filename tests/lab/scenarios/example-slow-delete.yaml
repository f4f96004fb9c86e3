# The example in docs/policies/slow-delete.md. Run `make docs` after a change.
before:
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
      description: Web traffic
      vpcId: ${vpc.id}
  role:
    type: aws:iam:Role
    properties:
      assumeRolePolicy: |
        {"Version": "2012-10-17", "Statement": [
          {"Effect": "Allow", "Action": "sts:AssumeRole", "Principal": {"Service": "lambda.amazonaws.com"}}]}
      inlinePolicies:
        - name: network
          policy: |
            {"Version": "2012-10-17", "Statement": [
              {"Effect": "Allow", "Action": ["ec2:Describe*", "ec2:*NetworkInterface", "ec2:*PrivateIpAddresses"], "Resource": "*"}]}
  images:
    type: aws:ecr:Repository
  worker:
    type: aws:lambda:Function
    properties:
      name: worker
      role: ${role.arn}
      packageType: Image
      imageUri: ${images.repositoryUrl}:1
      vpcConfig:
        subnetIds: ["${subnet.id}"]
        securityGroupIds: ["${web.id}"]
# Lambda creates this interface for a function in a VPC. The emulator does not, so the scenario does.
outside:
  - call: ec2.create_network_interface
    with: {SubnetId: "<<subnet.id>>", Groups: ["<<web.id>>"], Description: AWS Lambda VPC ENI-worker}
change: {web: {properties: {description: Public web traffic}}}
outcome: succeeds
warns: slow-delete
