package awsdeps

import (
	"context"
	"slices"
	"strings"

	"github.com/aws/aws-sdk-go-v2/aws"
	"github.com/aws/aws-sdk-go-v2/service/rds"
	rdstypes "github.com/aws/aws-sdk-go-v2/service/rds/types"

	"replaceguard/internal/awsterms"
)

var (
	describeDBInstances = originalAction("rds:DescribeDBInstances")
	describeDBClusters  = originalAction("rds:DescribeDBClusters")
)

// database is an RDS instance or cluster. The same calls also list those of DocumentDB and Neptune.
type database struct {
	holder Holder
	// cluster is set for an instance that is a member of a cluster.
	cluster                       *Holder
	subnetGroup                   string
	parameterGroups, optionGroups []string
	groups, subnets, zones        []string
	// resourceID is the DbiResourceId, which stays the same when an instance is renamed.
	resourceID string
	// protected is set when deletion protection is on.
	protected bool
	aurora    bool
}

// networkHolder returns the holder of the database's security groups and subnet group. For a member of a cluster that
// is the cluster, because the member takes those settings from it.
func (d database) networkHolder() Holder {
	if d.cluster != nil {
		return *d.cluster
	}
	return d.holder
}

func databaseHolder(typ HolderType, arn, name, status string) Holder {
	holder := Holder{Type: typ, ID: arn, Name: name, Keys: []string{arn}}
	if status == "deleting" {
		holder.Grip, holder.Note = Loose, "is being deleted"
	}
	return holder
}

func (c *Client) describeDBInstances(ctx context.Context) ([]rdstypes.DBInstance, error) {
	return list(describeDBInstances, func(token *string) ([]rdstypes.DBInstance, *string, error) {
		page, err := c.rds.DescribeDBInstances(ctx, &rds.DescribeDBInstancesInput{Marker: token})
		if err != nil {
			return nil, nil, err
		}
		return page.DBInstances, page.Marker, nil
	})
}

func (c *Client) listDBInstances(ctx context.Context) (databases []database, err error) {
	instances, err := c.describeDBInstances(ctx)
	for i := range instances {
		databases = append(databases, newDBInstance(&instances[i]))
	}
	return databases, err
}

func newDBInstance(from *rdstypes.DBInstance) database {
	arn, status := aws.ToString(from.DBInstanceArn), aws.ToString(from.DBInstanceStatus)
	d := database{holder: databaseHolder(awsterms.DBInstance, arn, aws.ToString(from.DBInstanceIdentifier), status)}
	if name := aws.ToString(from.DBClusterIdentifier); name != "" {
		prefix, _, _ := strings.Cut(arn, ":db:")
		cluster := databaseHolder(awsterms.DBCluster, prefix+":cluster:"+name, name, status)
		d.cluster = &cluster
	}
	for _, group := range from.VpcSecurityGroups {
		d.groups = append(d.groups, aws.ToString(group.VpcSecurityGroupId))
	}
	d.groups = distinct(d.groups)
	d.resourceID = aws.ToString(from.DbiResourceId)
	d.aurora = strings.HasPrefix(aws.ToString(from.Engine), "aurora")
	d.protected = aws.ToBool(from.DeletionProtection) && d.cluster == nil
	for _, group := range from.OptionGroupMemberships {
		d.optionGroups = append(d.optionGroups, aws.ToString(group.OptionGroupName))
	}
	for _, group := range from.DBParameterGroups {
		d.parameterGroups = append(d.parameterGroups, aws.ToString(group.DBParameterGroupName))
	}
	if group := from.DBSubnetGroup; group != nil {
		d.subnetGroup = aws.ToString(group.DBSubnetGroupName)
		for _, subnet := range group.Subnets {
			d.subnets = append(d.subnets, aws.ToString(subnet.SubnetIdentifier))
		}
	}
	d.zones = []string{aws.ToString(from.AvailabilityZone), aws.ToString(from.SecondaryAvailabilityZone)}
	return d
}

func (c *Client) describeDBClusters(ctx context.Context) ([]rdstypes.DBCluster, error) {
	return list(describeDBClusters, func(token *string) ([]rdstypes.DBCluster, *string, error) {
		page, err := c.rds.DescribeDBClusters(ctx, &rds.DescribeDBClustersInput{Marker: token})
		if err != nil {
			return nil, nil, err
		}
		return page.DBClusters, page.Marker, nil
	})
}

func (c *Client) listDBClusters(ctx context.Context) (databases []database, err error) {
	clusters, err := c.describeDBClusters(ctx)
	for _, cluster := range clusters {
		arn, name := aws.ToString(cluster.DBClusterArn), aws.ToString(cluster.DBClusterIdentifier)
		databases = append(databases, database{
			holder:          databaseHolder(awsterms.DBCluster, arn, name, aws.ToString(cluster.Status)),
			protected:       aws.ToBool(cluster.DeletionProtection),
			subnetGroup:     aws.ToString(cluster.DBSubnetGroup),
			parameterGroups: []string{aws.ToString(cluster.DBClusterParameterGroup)},
		})
	}
	return databases, err
}

// traceDatabases traces RDS's interfaces to the databases whose security groups and subnets match, because such an
// interface does not name its database. Databases in the interface's Availability Zone are preferred.
func (c *Client) traceDatabases(ctx context.Context, interfaces []*netInterface, found *usageSet) {
	if len(interfaces) == 0 {
		return
	}
	databases, err := c.listDBInstances(ctx)
	found.addOwnerGap(interfaces, err)
	for _, n := range interfaces {
		var matching, inZone []database
		for _, d := range databases {
			if len(d.groups) > 0 && n.matches(d.groups, d.subnets) {
				matching = append(matching, d)
				if slices.Contains(d.zones, n.zone) {
					inZone = append(inZone, d)
				}
			}
		}
		if len(inZone) > 0 {
			matching = inZone
		}
		if len(matching) == 0 {
			found.addInterfaceOwner(n, untracedInterface(n, Loose, "belongs to an RDS database that was not found"))
		}
		for _, d := range matching {
			holder := d.networkHolder()
			holder.Interfaces = []string{n.id}
			for _, group := range n.groups {
				found.addHolder(group, holder)
			}
			// A database has its groups wherever it runs, but uses only the subnets of its own zones.
			if len(inZone) == 0 {
				holder.Grip, holder.Note = Loose, "has matching settings, but runs in another zone"
			}
			found.addHolder(n.subnet, holder)
		}
	}
}
