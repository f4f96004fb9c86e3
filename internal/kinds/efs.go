package kinds

import (
	"replaceguard/internal/awsterms"
	"replaceguard/internal/model"
	"replaceguard/plan"
)

var efsTypes = []*model.Type{
	{
		Tokens: []string{"aws:efs/fileSystem:FileSystem"}, HoldsOnlyByReference: true,
		Traits: autoNamedTraits("creationToken", replacing("encrypted", "kmsKeyId", "performanceMode", "availabilityZoneName")),
	},
	{
		Tokens: []string{"aws:efs/mountTarget:MountTarget"}, Keys: keysWithOutputs("networkInterfaceId"),
		Traits: &plan.Traits{AlwaysDeleteFirst: true, Replacing: replacing("subnetId", "fileSystemId")},
		References: []model.Reference{
			holds(securityGroup, awsterms.EFSMountTarget, "securityGroups"), holds(subnet, awsterms.EFSMountTarget, "subnetId"),
		},
	},
}
