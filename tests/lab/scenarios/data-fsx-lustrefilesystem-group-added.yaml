# A security group replaces the file system, and by default no final backup is taken.
uses: [network, group]
before:
  models:
    type: aws:fsx:LustreFileSystem
    properties: {subnetIds: ["${subnetA.id}"], storageCapacity: 1200, deploymentType: PERSISTENT_1, perUnitStorageThroughput: 50}
change: {models: {properties: {securityGroupIds: ["${web.id}"]}}}
data: [{call: fsx.describe_file_systems, with: {}, has: "<<models.id>>"}]
outcome: succeeds
warns: data-loss
names: [securityGroupIds]
