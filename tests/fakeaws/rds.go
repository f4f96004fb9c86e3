package fakeaws

import (
	"cmp"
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
		"DescribeDBInstances":              (*World).describeDatabases,
		"DescribeDBParameterGroups":        (*World).describeDBParameterGroups,
		"DescribeDBSnapshots":              (*World).describeSnapshots,
		"DescribeDBSubnetGroups":           (*World).describeDBSubnetGroups,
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
}

// DBCluster is an RDS cluster.
type DBCluster struct {
	Name, Status, SubnetGroup, ParameterGroup string
	Protected                                 bool
}

// Snapshot is a snapshot of an RDS instance or cluster. It is automated if Database is set, and manual otherwise.
type Snapshot struct {
	Name, OptionGroup, Database string
	OfCluster                   bool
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
			text("Engine", engine) +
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
			text("DBSubnetGroup", c.SubnetGroup) +
			text("DBClusterParameterGroup", c.ParameterGroup) +
			flag("DeletionProtection", c.Protected)
	})
}

func (w *World) dbGroups(r *request, kind, arnKind string, names []string) string {
	page, token := paged(r, rdsPages, names, nil)
	return text("Marker", token) + list(kind+"s", kind, page, func(name string) string {
		return text(kind+"Name", name) + text(kind+"Arn", w.arn("rds", arnKind+":"+name))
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

// snapshots lists the snapshots of instances, or those of clusters. A call for one snapshot by name gets one page.
func (w *World) snapshots(r *request, kind, missing string) string {
	name := r.Params.Get(kind + "Identifier")
	wanted := func(s *Snapshot) bool { return s.OfCluster == (kind == "DBClusterSnapshot") && unsetOr(name, s.Name) }
	r.fault.EmptyPage = r.fault.EmptyPage && name == ""
	page, token := paged(r, rdsPages, w.Snapshots, wanted)
	if name != "" && len(page) == 0 {
		return r.fail(missing)
	}
	return text("Marker", token) + list(kind+"s", kind, page, func(s Snapshot) string {
		snapshotType := "manual"
		if s.Database != "" {
			snapshotType = "automated"
		}
		return text(kind+"Identifier", s.Name) +
			text(kind+"Arn", w.arn("rds", "snapshot:"+s.Name)) +
			text("OptionGroupName", s.OptionGroup) +
			text("DBInstanceIdentifier", s.Database) +
			text("SnapshotType", snapshotType)
	})
}

func (w *World) describeSnapshots(r *request) string {
	return w.snapshots(r, "DBSnapshot", "DBSnapshotNotFound")
}

func (w *World) describeClusterSnapshots(r *request) string {
	return w.snapshots(r, "DBClusterSnapshot", "DBClusterSnapshotNotFoundFault")
}
