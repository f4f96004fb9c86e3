package kinds

import (
	"replaceguard/internal/model"
	"replaceguard/internal/props"
)

var mskTypes = []*model.Type{
	likeUndeclared("aws:msk/cluster:Cluster", autoNamedTraits("clusterName", properties{
		evenWhenUnknown(object("brokerNodeGroupInfo",
			replacing("clientSubnets", "securityGroups"), properties{{Name: "azDistribution", Default: "DEFAULT"}})),
		evenWhenUnknown(object("encryptionInfo",
			replacing("encryptionAtRestKmsKeyArn"),
			properties{object("encryptionInTransit", properties{{Name: "inCluster", Default: "true"}})})),
		replacingIf("kafkaVersion", isDowngraded),
		replacingIf("storageMode", func(before, after props.Value) bool {
			return before.Text() == "TIERED" && after.Text() == "LOCAL"
		}),
	})),
}
