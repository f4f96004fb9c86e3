# A flag that only matters at creation replaces the cluster, with every Kubernetes object in it.
uses: [network, role]
before:
  kubernetes:
    type: aws:eks:Cluster
    properties: {roleArn: "${role.arn}", vpcConfig: {subnetIds: ["${subnetA.id}", "${subnetB.id}"]}}
change: {kubernetes: {properties: {bootstrapSelfManagedAddons: false}}}
data: [{call: eks.describe_cluster, with: {name: "<<kubernetes.name>>"}}]
outcome: succeeds
warns: data-loss
names: [bootstrapSelfManagedAddons]
