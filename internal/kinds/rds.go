package kinds

import (
	"regexp"
	"strings"
	"time"

	"replaceguard/internal/awsread"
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
	Lookup:      awsread.DBSubnetGroupHolders,
	KnownByName: true,
	Claim:       &model.Claim{ErrorCode: "DBSubnetGroupAlreadyExists", Census: awsread.DBSubnetGroupNames, Clash: strings.EqualFold},
	Immovable:   "RDS does not move a database to another subnet group of the same VPC.",
}

var dbParameterGroup = &model.Kind{
	Noun:        "DB parameter group",
	HeldBy:      "RDS instances",
	ErrorCode:   "InvalidDBParameterGroupState",
	IDPattern:   dbGroupARN("pg"),
	Lookup:      awsread.DBParameterGroupHolders,
	KnownByName: true,
	Claim:       &model.Claim{ErrorCode: "DBParameterGroupAlreadyExists", Census: awsread.DBParameterGroupNames, Clash: strings.EqualFold},
}

var dbClusterParameterGroup = &model.Kind{
	Noun:        "DB cluster parameter group",
	HeldBy:      "RDS clusters",
	ErrorCode:   "InvalidDBParameterGroupState",
	IDPattern:   dbGroupARN("cluster-pg"),
	Lookup:      awsread.DBClusterParameterGroupHolders,
	KnownByName: true,
	Claim:       &model.Claim{ErrorCode: "DBParameterGroupAlreadyExists", Census: awsread.DBClusterParameterGroupNames, Clash: strings.EqualFold},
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
			holds(securityGroup, awsread.DBInstance, "vpcSecurityGroupIds"), holds(dbSubnetGroup, awsread.DBInstance, "dbSubnetGroupName"),
			holds(dbParameterGroup, awsread.DBInstance, "parameterGroupName"),
		},
	},
	{
		Tokens: []string{"aws:rds/cluster:Cluster"}, Traits: replacedBy("dbSubnetGroupName", "engine", "kmsKeyId"), DeleteTakes: databaseDelete,
		References: []model.Reference{
			holds(securityGroup, awsread.DBCluster, "vpcSecurityGroupIds"), holds(dbSubnetGroup, awsread.DBCluster, "dbSubnetGroupName"),
			holds(dbClusterParameterGroup, awsread.DBCluster, "dbClusterParameterGroupName"),
		},
	},
	{
		Tokens: []string{"aws:rds/clusterInstance:ClusterInstance"}, Untraceable: true, DeleteTakes: databaseDelete,
		References: []model.Reference{holds(dbParameterGroup, awsread.DBInstance, "dbParameterGroupName")},
	},
	{Tokens: []string{"aws:rds/proxy:Proxy", "aws:rds/proxyEndpoint:ProxyEndpoint"}, Makes: makes(awsread.VPCEndpoint, awsread.Interface)},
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
