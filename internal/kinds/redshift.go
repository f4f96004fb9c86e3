package kinds

import "replaceguard/internal/model"

var redshiftTypes = []*model.Type{
	serviceWithInterfaces("aws:redshift/cluster:Cluster", "Redshift cluster", "vpcSecurityGroupIds", regionalTraits(
		replacing("clusterIdentifier", "clusterSubnetGroupName"),
		emptyByDefault("masterUsername", "snapshotIdentifier", "snapshotArn", "snapshotClusterIdentifier"),
	)),
	likeUndeclared("aws:redshiftserverless/namespace:Namespace", regionalTraits(replacing("namespaceName", "dbName"))),
}
