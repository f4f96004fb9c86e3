package kinds

import "replaceguard/internal/model"

var ebsTypes = []*model.Type{
	likeUndeclared("aws:ebs/volume:Volume", regionalTraits(
		replacing("availabilityZone", "encrypted", "kmsKeyId", "snapshotId"),
		emptyByDefault("multiAttachEnabled", "outpostArn"),
	)),
}
