package kindexamples

import "replaceguard/tests/fakeaws"

var rdsExamples = []Example{
	{
		Noun:       "DB subnet group",
		Resource:   Declaration{dbSubnetGroup, "name: $name"},
		ReplacedBy: "name: next",
		IDs:        []string{arn("rds", "subgrp:$name")},
		Holder:     Declaration{dbInstance, "identifier: orders, skipFinalSnapshot: true, dbSubnetGroupName: $held"},
		HolderName: "orders",
	},
	{
		Noun:       "DB parameter group",
		Resource:   Declaration{dbParameterGroup, "name: $name, description: a"},
		ReplacedBy: "name: next",
		IDs:        []string{arn("rds", "pg:$name")},
		Holder:     Declaration{dbInstance, "identifier: orders, skipFinalSnapshot: true, parameterGroupName: $held"},
		HolderName: "orders",
	},
	{
		Noun:       "DB cluster parameter group",
		Resource:   Declaration{dbClusterParameterGroup, "name: $name, description: a"},
		ReplacedBy: "name: next",
		IDs:        []string{arn("rds", "cluster-pg:$name")},
		Holder:     Declaration{dbCluster, "skipFinalSnapshot: true, dbClusterParameterGroupName: $held"},
	},
	{
		Noun:       "RDS option group",
		Resource:   Declaration{optionGroup, "name: $name"},
		ReplacedBy: "name: next",
		IDs:        []string{arn("rds", "og:$name")},
		Holder:     Declaration{dbInstance, "identifier: orders, skipFinalSnapshot: true, optionGroupName: $held"},
		HolderName: "orders",
		EveryHolder: &EveryHolder{
			Add: func(w *fakeaws.World) string {
				w.AddDatabase(fakeaws.Database{Name: "payments", OptionGroup: "audit"})
				w.Snapshots = append(w.Snapshots,
					fakeaws.Snapshot{Name: "kept", OptionGroup: "audit"},
					fakeaws.Snapshot{Name: "nightly", OptionGroup: "audit", Database: "payments"},
				)
				return addName(&w.OptionGroups, "audit")
			},
			Want: []string{
				"firm DB snapshot kept",
				"firm DB snapshot nightly [automated, and kept until it expires or its database is deleted] pinned",
				"firm RDS database payments",
			},
		},
	},
}

var dbSubnetGroup = &Type{
	Token: "aws:rds/subnetGroup:SubnetGroup",
	Create: func(w *fakeaws.World, r Resource) string {
		return addName(&w.DBSubnetGroups, r.awsName())
	},
}

var dbParameterGroup = &Type{
	Token: "aws:rds/parameterGroup:ParameterGroup",
	Create: func(w *fakeaws.World, r Resource) string {
		return addName(&w.DBParameterGroups, r.awsName())
	},
}

var dbClusterParameterGroup = &Type{
	Token: "aws:rds/clusterParameterGroup:ClusterParameterGroup",
	Create: func(w *fakeaws.World, r Resource) string {
		return addName(&w.DBClusterParameterGroups, r.awsName())
	},
}

var optionGroup = &Type{
	Token: "aws:rds/optionGroup:OptionGroup",
	Create: func(w *fakeaws.World, r Resource) string {
		return addName(&w.OptionGroups, r.awsName())
	},
}
