# Another security group replaces the cluster, and its topics go with it.
uses: [network, group]
before:
  brokers: {type: "aws:ec2:SecurityGroup", properties: {vpcId: "${vpc.id}"}}
  kafka:
    type: aws:msk:Cluster
    properties:
      kafkaVersion: 3.6.0
      numberOfBrokerNodes: 2
      brokerNodeGroupInfo: {instanceType: kafka.t3.small, clientSubnets: ["${subnetA.id}", "${subnetB.id}"], securityGroups: ["${web.id}"]}
change: {kafka: {properties: {brokerNodeGroupInfo: {securityGroups: ["${brokers.id}"]}}}}
data: [{call: kafka.list_clusters, with: {}, has: "<<kafka.arn>>"}]
outcome: succeeds
warns: data-loss
names: [brokerNodeGroupInfo]
