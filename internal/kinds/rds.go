package kinds

import (
	"regexp"
	"slices"
	"time"

	"replaceguard/internal/awsterms"
	"replaceguard/internal/model"
	"replaceguard/plan"
)

// databaseDeleteTime is an assumed lower bound on how long a database takes to delete. What matters is that it is
// longer than the provider retries the delete of a parameter group.
const databaseDeleteTime = 5 * time.Minute

var dbSubnetGroup = &model.Kind{
	Noun:                 "DB subnet group",
	HeldBy:               "RDS instances and clusters",
	ErrorCode:            "InvalidDBSubnetGroupStateFault",
	IDPattern:            dbGroupARN("subgrp"),
	KnownByName:          true,
	HostsHolders:         true,
	WhyHoldersCannotMove: "RDS does not move a database to another subnet group of the same VPC.",
}

var dbParameterGroup = &model.Kind{
	Noun:        "DB parameter group",
	HeldBy:      "RDS instances",
	ErrorCode:   "InvalidDBParameterGroupState",
	IDPattern:   dbGroupARN("pg"),
	KnownByName: true,
}

var dbClusterParameterGroup = &model.Kind{
	Noun:        "DB cluster parameter group",
	HeldBy:      "RDS clusters",
	ErrorCode:   "InvalidDBParameterGroupState",
	IDPattern:   dbGroupARN("cluster-pg"),
	KnownByName: true,
}

var optionGroup = &model.Kind{
	Noun:        "RDS option group",
	HeldBy:      "RDS instances and their snapshots, the final one too",
	ErrorCode:   "InvalidOptionGroupStateFault",
	IDPattern:   dbGroupARN("og"),
	KnownByName: true,
}

var rdsTypes = []*model.Type{
	{
		Tokens: []string{"aws:rds/subnetGroup:SubnetGroup"},
		Traits: &plan.Traits{Named: true, Replacing: dbGroupNames, InPlace: withTags("subnetIds", "description")},
		Delete: &model.ProviderDelete{Kind: dbSubnetGroup},
	},
	{
		Tokens: []string{"aws:rds/parameterGroup:ParameterGroup"}, Traits: parameterGroupTraits(),
		Delete: &model.ProviderDelete{Kind: dbParameterGroup, Retry: 3 * time.Minute}, SkipDelete: "skipDestroy",
	},
	{
		Tokens: []string{"aws:rds/clusterParameterGroup:ClusterParameterGroup"}, Traits: parameterGroupTraits(),
		Delete: &model.ProviderDelete{Kind: dbClusterParameterGroup, Retry: 3 * time.Minute},
	},
	{
		Tokens: []string{"aws:rds/optionGroup:OptionGroup"}, SkipDelete: "skipDestroy", Controls: controlsOwn(awsterms.Interface),
		Traits: namedTraits(withTags("options", "skipDestroy"), slices.Concat(
			dbGroupNames, replacing("engineName", "majorEngineVersion"),
			[]plan.Property{{Name: "optionGroupDescription", Default: pulumiDescription}})...),
		Delete: &model.ProviderDelete{Kind: optionGroup, Retry: 15 * time.Minute, Adjustable: true, NameIsOrdinary: true},
	},
}

// dbGroupNames ignore case, because RDS stores names in lower case.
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
