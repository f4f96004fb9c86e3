package fakeaws

import (
	"cmp"
	"maps"
	"slices"
)

var rdsService = &service{
	name:        "rds",
	sdkID:       "RDS",
	endpointKey: "rds",
	protocol:    queryProtocol,
	handlers: map[string]handler{
		"DescribeDBClusterParameterGroups": (*World).describeDBClusterParameterGroups,
		"DescribeDBClusterSnapshots":       (*World).describeClusterSnapshots,
		"DescribeDBClusters":               (*World).describeDBClusters,
		"DescribeDBEngineVersions":         (*World).describeEngineVersions,
		"DescribeDBInstances":              (*World).describeDatabases,
		"DescribeDBParameterGroups":        (*World).describeDBParameterGroups,
		"DescribeDBSnapshots":              (*World).describeSnapshots,
		"DescribeDBSubnetGroups":           (*World).describeDBSubnetGroups,
		"DescribeGlobalClusters":           (*World).describeGlobalClusters,
		"DescribeOptionGroups":             (*World).describeOptionGroups,
	},
}

var rdsPages = pageLimits{"MaxRecords", 20, 100, 100}

// Database is an RDS instance, perhaps of a Cluster. Its interface is in the first of its subnets.
type Database struct {
	Name, Cluster, Status, Zone              string
	SubnetGroup, ParameterGroup, OptionGroup string
	Protected                                bool
	Groups, Subnets                          []string
	// Source is the instance that a read replica copies.
	Source string
	// Engine is MySQL unless set. GiB is the size of the storage.
	Engine, Version string
	GiB             int
}

// DBCluster is an RDS cluster.
type DBCluster struct {
	Name, Status, SubnetGroup, ParameterGroup string
	Protected                                 bool
	// Source is the cluster that a read replica copies.
	Source string
	// Global is the global cluster that it belongs to. The first member of a global cluster is the writer.
	Global          string
	Engine, Version string
}

// AddDatabase returns the instance's ARN. The groups that it names are not added.
func (w *World) AddDatabase(d Database) string {
	d.Subnets, d.Zone = orDefaultSubnet(d.Subnets), cmp.Or(d.Zone, w.region()+"a")
	w.Databases = append(w.Databases, d)
	w.AddInterface(Interface{
		Description: "RDSNetworkInterface",
		Requester:   "amazon-rds",
		Subnet:      d.Subnets[0],
		Zone:        d.Zone,
		Groups:      d.Groups,
	})
	return w.arn("rds", "db:"+d.Name)
}

// AddDBCluster returns the cluster's ARN.
func (w *World) AddDBCluster(cluster DBCluster) string {
	w.DBClusters = append(w.DBClusters, cluster)
	return w.arn("rds", "cluster:"+cluster.Name)
}

func (w *World) describeDatabases(r *request) string {
	page, token := paged(r, rdsPages, w.Databases, nil)
	return text("Marker", token) + list("DBInstances", "DBInstance", page, func(d Database) string {
		engine := "mysql"
		if d.Cluster != "" {
			engine = "aurora-mysql"
		}
		return text("DBInstanceArn", w.arn("rds", "db:"+d.Name)) +
			text("DBInstanceIdentifier", d.Name) +
			text("DBClusterIdentifier", d.Cluster) +
			text("DBInstanceStatus", cmp.Or(d.Status, "available")) +
			text("AvailabilityZone", d.Zone) +
			text("DbiResourceId", "db-"+d.Name) +
			text("Engine", cmp.Or(d.Engine, engine)) +
			text("EngineVersion", d.Version) +
			number("AllocatedStorage", d.GiB) +
			text("ReadReplicaSourceDBInstanceIdentifier", d.Source) +
			flag("DeletionProtection", d.Protected) +
			records("OptionGroupMemberships", "OptionGroupMembership", "OptionGroupName", []string{d.OptionGroup}) +
			records("VpcSecurityGroups", "VpcSecurityGroupMembership", "VpcSecurityGroupId", d.Groups) +
			records("DBParameterGroups", "DBParameterGroup", "DBParameterGroupName", []string{d.ParameterGroup}) +
			element("DBSubnetGroup",
				text("DBSubnetGroupName", d.SubnetGroup),
				records("Subnets", "Subnet", "SubnetIdentifier", d.Subnets))
	})
}

func (w *World) describeDBClusters(r *request) string {
	page, token := paged(r, rdsPages, w.DBClusters, nil)
	return text("Marker", token) + list("DBClusters", "DBCluster", page, func(c DBCluster) string {
		return text("DBClusterArn", w.arn("rds", "cluster:"+c.Name)) +
			text("DBClusterIdentifier", c.Name) +
			text("Status", cmp.Or(c.Status, "available")) +
			text("DbClusterResourceId", "cluster-"+c.Name) +
			text("ReplicationSourceIdentifier", c.Source) +
			text("GlobalClusterIdentifier", c.Global) +
			text("Engine", c.Engine) +
			text("EngineVersion", c.Version) +
			text("DBSubnetGroup", c.SubnetGroup) +
			text("DBClusterParameterGroup", c.ParameterGroup) +
			flag("DeletionProtection", c.Protected)
	})
}

func (w *World) describeGlobalClusters(r *request) string {
	members := map[string][]string{}
	for _, cluster := range w.DBClusters {
		if cluster.Global != "" {
			members[cluster.Global] = append(members[cluster.Global], w.arn("rds", "cluster:"+cluster.Name))
		}
	}
	page, token := paged(r, rdsPages, slices.Sorted(maps.Keys(members)), nil)
	return text("Marker", token) + list("GlobalClusters", "GlobalClusterMember", page, func(name string) string {
		return list("GlobalClusterMembers", "GlobalClusterMember", members[name], func(arn string) string {
			return text("DBClusterArn", arn) + flag("IsWriter", arn == members[name][0])
		})
	})
}

func (w *World) dbGroups(r *request, kind, arnKind string, names []string) string {
	if name := r.Params.Get(kind + "Name"); name != "" {
		if !slices.Contains(names, name) {
			return r.fail("DBParameterGroupNotFound")
		}
		names = []string{name}
	}
	page, token := paged(r, rdsPages, names, nil)
	return text("Marker", token) + list(kind+"s", kind, page, func(name string) string {
		return text(kind+"Name", name) + text(kind+"Arn", w.arn("rds", arnKind+":"+name)) +
			text("DBParameterGroupFamily", w.Families[name])
	})
}

func (w *World) describeDBSubnetGroups(r *request) string {
	return w.dbGroups(r, "DBSubnetGroup", "subgrp", w.DBSubnetGroups)
}

func (w *World) describeDBParameterGroups(r *request) string {
	return w.dbGroups(r, "DBParameterGroup", "pg", w.DBParameterGroups)
}

func (w *World) describeDBClusterParameterGroups(r *request) string {
	return w.dbGroups(r, "DBClusterParameterGroup", "cluster-pg", w.DBClusterParameterGroups)
}

func (w *World) describeOptionGroups(r *request) string {
	if !slices.Contains(w.OptionGroups, r.Params.Get("OptionGroupName")) {
		return r.fail("OptionGroupNotFoundFault")
	}
	return records("OptionGroupsList", "OptionGroup", "OptionGroupName", r.Params["OptionGroupName"])
}
