package kindexamples

import (
	"cmp"
	"slices"

	"replaceguard/tests/fakeaws"
)

var databaseExamples = []Example{
	{
		Noun:               "RDS instance",
		Resource:           Declaration{dbInstance, "identifier: $name, skipFinalSnapshot: true"},
		ReplacedBy:         "identifier: next",
		IDs:                []string{arn("rds", "db:$name")},
		Holder:             Declaration{dbInstanceProtection, "of: $held"},
		HolderName:         "enabled",
		HolderIsNoResource: true,
		EveryHolder: &EveryHolder{
			Add: func(w *fakeaws.World) string {
				w.AddDatabase(fakeaws.Database{Name: "ledger", Protected: true})
				// Recent providers use the instance's resource id as its id, and older ones its identifier.
				return "db-ledger"
			},
			Want: []string{"firm deletion protection enabled"},
		},
	},
	{
		Noun:               "RDS cluster",
		Resource:           Declaration{dbCluster, "clusterIdentifier: $name, skipFinalSnapshot: true"},
		ReplacedBy:         "clusterIdentifier: next",
		IDs:                []string{arn("rds", "cluster:$name")},
		Holder:             Declaration{dbClusterProtection, "of: $held"},
		HolderName:         "enabled",
		HolderIsNoResource: true,
		ErrorCode:          "InvalidParameterCombination",
		EveryHolder: &EveryHolder{
			Add: func(w *fakeaws.World) string {
				w.AddDBCluster(fakeaws.DBCluster{Name: "stock", Protected: true})
				w.AddDatabase(fakeaws.Database{Name: "stock-1", Cluster: "stock"})
				return "stock"
			},
			Want: []string{
				"firm RDS database stock-1",
				"firm deletion protection enabled",
			},
		},
	},
}

var dbInstance = &Type{
	Token:    "aws:rds/instance:Instance",
	IDIsName: true,
	Create: func(w *fakeaws.World, r Resource) string {
		return w.AddDatabase(fakeaws.Database{
			Name:           r.Text("identifier"),
			Groups:         r.SecurityGroups(),
			SubnetGroup:    r.Text("dbSubnetGroupName"),
			ParameterGroup: r.Text("parameterGroupName"),
			OptionGroup:    r.Text("optionGroupName"),
			Protected:      r.Inputs.Get("deletionProtection").True(),
		})
	},
}

var dbCluster = &Type{
	Token:    "aws:rds/cluster:Cluster",
	IDIsName: true,
	Create: func(w *fakeaws.World, r Resource) string {
		return w.AddDBCluster(fakeaws.DBCluster{
			Name:           cmp.Or(r.Text("clusterIdentifier"), r.Name),
			ParameterGroup: r.Text("dbClusterParameterGroupName"),
		})
	},
}

// dbInstanceProtection is deletion protection that someone turns on for an instance outside Pulumi.
var dbInstanceProtection = &Type{
	Token: "outside:rds:InstanceProtection",
	Create: func(w *fakeaws.World, r Resource) string {
		i := slices.IndexFunc(w.Databases, func(d fakeaws.Database) bool { return d.Name == r.Text("of") })
		w.Databases[i].Protected = true
		return ""
	},
}

// dbClusterProtection is deletion protection that someone turns on for a cluster outside Pulumi.
var dbClusterProtection = &Type{
	Token: "outside:rds:ClusterProtection",
	Create: func(w *fakeaws.World, r Resource) string {
		i := slices.IndexFunc(w.DBClusters, func(c fakeaws.DBCluster) bool { return c.Name == r.Text("of") })
		w.DBClusters[i].Protected = true
		return ""
	},
}
