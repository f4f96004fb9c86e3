package kinds

import (
	"slices"

	"replaceguard/internal/model"
	"replaceguard/internal/props"
	"replaceguard/plan"
)

var fsxTypes = []*model.Type{
	likeUndeclared("aws:fsx/lustreFileSystem:LustreFileSystem", regionalTraits(
		fsxInputs, replacing("efaEnabled", "exportPath", "importedFileChunkSize"),
		emptyByDefault("driveCacheType", "importPath"),
		properties{
			{Name: "deploymentType", Default: "SCRATCH_1"},
			{Name: "storageCapacity", OnlyWhenKnown: true, Ignored: lustreGrowsInPlace},
			replacingIf("fileSystemTypeVersion", isDowngraded),
			object("metadataConfiguration", properties{
				unless(hasAutomaticIOPS, replacingIf("metadataConfiguration.iops", isLowered)),
			}),
		},
	)),
	likeUndeclared("aws:fsx/windowsFileSystem:WindowsFileSystem", regionalTraits(
		fsxInputs, replacing("preferredSubnetId"), emptyByDefault("activeDirectoryId"),
		properties{{Name: "deploymentType", Default: "SINGLE_AZ_1"}},
	)),
}

// fsxInputs replace a file system of either type.
var fsxInputs = slices.Concat(
	replacing("subnetIds", "kmsKeyId"), emptyByDefault("securityGroupIds", "backupId", "copyTagsToBackups"),
	properties{{Name: "storageType", Default: "SSD"}},
)

// lustreGrowsInPlace reports whether a change of `storageCapacity` needs no replacement. No file system can shrink, and
// one of the type SCRATCH_1 cannot grow either.
func lustreGrowsInPlace(old *plan.Record, inputs props.Value) bool {
	return old.Property("deploymentType").Text() != "SCRATCH_1" &&
		!isLowered(old.Property("storageCapacity"), inputs.Get("storageCapacity"))
}

func hasAutomaticIOPS(_ *plan.Record, inputs props.Value) bool {
	return inputs.Get("metadataConfiguration").Get("mode").Text() != "USER_PROVISIONED"
}
