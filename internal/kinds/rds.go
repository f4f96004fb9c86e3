package kinds

import (
	"regexp"
	"strings"
	"time"

	"replaceguard/awsdeps"
	"replaceguard/internal/model"
	"replaceguard/internal/props"
	"replaceguard/plan"
)

// databaseDelete is an assumed lower bound. What matters is that it outlasts a parameter group's retry.
const databaseDelete = 5 * time.Minute

var dbSubnetGroup = &model.Kind{
	Noun:        "DB subnet group",
	HeldBy:      "RDS instances and clusters",
	ErrorCode:   "InvalidDBSubnetGroupStateFault",
	IDPattern:   dbGroupARN("subgrp"),
	Lookup:      awsdeps.DBSubnetGroupHolders,
	KnownByName: true,
	Claim:       &model.Claim{ErrorCode: "DBSubnetGroupAlreadyExists", Census: awsdeps.DBSubnetGroupNames, Clash: strings.EqualFold},
	Immovable:   "RDS does not move a database to another subnet group of the same VPC.",
}

var dbParameterGroup = &model.Kind{
	Noun:        "DB parameter group",
	HeldBy:      "RDS instances",
	ErrorCode:   "InvalidDBParameterGroupState",
	IDPattern:   dbGroupARN("pg"),
	Lookup:      awsdeps.DBParameterGroupHolders,
	KnownByName: true,
	Claim:       &model.Claim{ErrorCode: "DBParameterGroupAlreadyExists", Census: awsdeps.DBParameterGroupNames, Clash: strings.EqualFold},
}

var dbClusterParameterGroup = &model.Kind{
	Noun:        "DB cluster parameter group",
	HeldBy:      "RDS clusters",
	ErrorCode:   "InvalidDBParameterGroupState",
	IDPattern:   dbGroupARN("cluster-pg"),
	Lookup:      awsdeps.DBClusterParameterGroupHolders,
	KnownByName: true,
	Claim:       &model.Claim{ErrorCode: "DBParameterGroupAlreadyExists", Census: awsdeps.DBClusterParameterGroupNames, Clash: strings.EqualFold},
}

var rdsTypes = []*model.Type{
	{
		Tokens:  []string{"aws:rds/subnetGroup:SubnetGroup"},
		Traits:  &plan.Traits{Named: true, Replacing: dbGroupNames, InPlace: withTags("subnetIds", "description")},
		Binding: &model.Binding{Kind: dbSubnetGroup},
	},
	{
		Tokens: []string{"aws:rds/parameterGroup:ParameterGroup"}, Traits: parameterGroupTraits(),
		Binding: &model.Binding{Kind: dbParameterGroup, Retry: 3 * time.Minute}, SkipDelete: "skipDestroy",
	},
	{
		Tokens: []string{"aws:rds/clusterParameterGroup:ClusterParameterGroup"}, Traits: parameterGroupTraits(),
		Binding: &model.Binding{Kind: dbClusterParameterGroup, Retry: 3 * time.Minute},
	},
	{
		Tokens: []string{"aws:rds/instance:Instance"}, DeleteTakes: databaseDelete,
		Traits: &plan.Traits{
			Named: true, Replacing: append(replacing("engine", "kmsKeyId", "availabilityZone"), plan.Property{Name: "identifier", Default: props.Generated, OnlyWhenKnown: true}),
		},
		References: []model.Reference{
			holds(securityGroup, awsdeps.DBInstance, "vpcSecurityGroupIds"), holds(dbSubnetGroup, awsdeps.DBInstance, "dbSubnetGroupName"),
			holds(dbParameterGroup, awsdeps.DBInstance, "parameterGroupName"),
		},
	},
	{
		Tokens: []string{"aws:rds/cluster:Cluster"}, Traits: replacedBy("dbSubnetGroupName", "engine", "kmsKeyId"), DeleteTakes: databaseDelete,
		References: []model.Reference{
			holds(securityGroup, awsdeps.DBCluster, "vpcSecurityGroupIds"), holds(dbSubnetGroup, awsdeps.DBCluster, "dbSubnetGroupName"),
			holds(dbClusterParameterGroup, awsdeps.DBCluster, "dbClusterParameterGroupName"),
		},
	},
	{
		Tokens: []string{"aws:rds/clusterInstance:ClusterInstance"}, Untraceable: true, DeleteTakes: databaseDelete,
		References: []model.Reference{holds(dbParameterGroup, awsdeps.DBInstance, "dbParameterGroupName")},
	},
	{Tokens: []string{"aws:rds/proxy:Proxy", "aws:rds/proxyEndpoint:ProxyEndpoint"}, Makes: makes(awsdeps.VPCEndpoint, awsdeps.Interface)},
}

// RDS stores names in lower case.
var dbGroupNames = []plan.Property{{Name: "name", FoldCase: true}, {Name: "namePrefix", FoldCase: true}, region}

func parameterGroupTraits() *plan.Traits {
	return &plan.Traits{
		Named:     true,
		Replacing: append([]plan.Property{{Name: "family"}, {Name: "description", Default: pulumiDescription}}, dbGroupNames...),
		InPlace:   withTags("parameters", "skipDestroy"),
	}
}

func dbGroupARN(resourceType string) *regexp.Regexp {
	return regexp.MustCompile(`^arn:aws[\w-]*:rds:[\w-]+:\d{12}:` + resourceType + `:([\w. -]+)$`)
}
