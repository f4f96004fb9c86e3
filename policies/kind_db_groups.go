package policies

import (
	"regexp"
	"time"

	"replaceguard/awsdeps"
	"replaceguard/plan"
)

// RDS stores names in lower case.
var dbGroupNames = []plan.Property{{Name: "name", FoldCase: true}, {Name: "namePrefix", FoldCase: true}, region}

var parameterGroupTraits = plan.Traits{
	Named:     true,
	Replacing: append([]plan.Property{{Name: "family"}, {Name: "description", Default: pulumiDescription}}, dbGroupNames...),
	InPlace:   withTags("parameters", "skipDestroy"),
}

func dbGroupARN(resourceType string) *regexp.Regexp {
	return regexp.MustCompile(`^arn:aws[\w-]*:rds:[\w-]+:\d{12}:` + resourceType + `:([\w. -]+)$`)
}

var dbSubnetGroup = &Kind{
	Noun:          "DB subnet group",
	Type:          "aws:rds/subnetGroup:SubnetGroup",
	Traits:        plan.Traits{Named: true, Replacing: dbGroupNames, InPlace: withTags("subnetIds", "description")},
	HeldBy:        "RDS instances and clusters",
	ErrorCode:     "InvalidDBSubnetGroupStateFault",
	CollisionCode: "DBSubnetGroupAlreadyExists",
	claim:         uniqueName("", awsdeps.DBSubnetGroupNames),
	immovable:     "RDS does not move a database to another subnet group of the same VPC.",
	IDPattern:     dbGroupARN("subgrp"),
	Lookup:        awsdeps.DBSubnetGroupHolders,
	referrers: []referrer{
		refers(typeDBInstance, awsdeps.DBInstance, "dbSubnetGroupName"),
		refers(typeDBCluster, awsdeps.DBCluster, "dbSubnetGroupName"),
	},
}

var dbParameterGroup = &Kind{
	Noun:          "DB parameter group",
	Type:          "aws:rds/parameterGroup:ParameterGroup",
	Traits:        parameterGroupTraits,
	HeldBy:        "RDS instances",
	ErrorCode:     "InvalidDBParameterGroupState",
	Retry:         3 * time.Minute,
	CollisionCode: "DBParameterGroupAlreadyExists",
	claim:         uniqueName("", awsdeps.DBParameterGroupNames),
	skipDelete:    "skipDestroy",
	IDPattern:     dbGroupARN("pg"),
	Lookup:        awsdeps.DBParameterGroupHolders,
	referrers: []referrer{
		refers(typeDBInstance, awsdeps.DBInstance, "parameterGroupName"),
		refers("aws:rds/clusterInstance:ClusterInstance", awsdeps.DBInstance, "dbParameterGroupName"),
	},
}

var dbClusterParameterGroup = &Kind{
	Noun:          "DB cluster parameter group",
	Type:          "aws:rds/clusterParameterGroup:ClusterParameterGroup",
	Traits:        parameterGroupTraits,
	HeldBy:        "RDS clusters",
	ErrorCode:     "InvalidDBParameterGroupState",
	Retry:         3 * time.Minute,
	CollisionCode: "DBParameterGroupAlreadyExists",
	claim:         uniqueName("", awsdeps.DBClusterParameterGroupNames),
	IDPattern:     dbGroupARN("cluster-pg"),
	Lookup:        awsdeps.DBClusterParameterGroupHolders,
	referrers:     []referrer{refers(typeDBCluster, awsdeps.DBCluster, "dbClusterParameterGroupName")},
}
