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
fixes:
  - says: 'keep the EKS cluster as it is: ignoreChanges: ["bootstrapSelfManagedAddons"]'
    change: {kubernetes: {options: {ignoreChanges: [bootstrapSelfManagedAddons]}}}
  - says: 'keep it in AWS: first deploy `retainOnDelete: true` on "kubernetes", in an update that does not delete it'
    first: {kubernetes: {options: {retainOnDelete: true}}}
