# A security group replaces the file system, whose state says to take no final backup.
uses: [network, group]
before:
  shares:
    type: aws:fsx:WindowsFileSystem
    properties: {subnetIds: ["${subnetA.id}"], storageCapacity: 32, throughputCapacity: 32, activeDirectoryId: d-1234567890, skipFinalBackup: true}
change: {shares: {properties: {securityGroupIds: ["${web.id}"]}}}
data: [{call: fsx.describe_file_systems, with: {}, has: "<<shares.id>>"}]
outcome: succeeds
warns: data-loss
names: [securityGroupIds]
