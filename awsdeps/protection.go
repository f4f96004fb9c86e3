package awsdeps

import (
	"context"
	"slices"
	"strings"

	"github.com/aws/aws-sdk-go-v2/aws"
	"github.com/aws/aws-sdk-go-v2/service/dynamodb"
	elb "github.com/aws/aws-sdk-go-v2/service/elasticloadbalancingv2"
	"github.com/aws/aws-sdk-go-v2/service/rds"

	"replaceguard/internal/awsterms"
	"replaceguard/internal/parallel"
)

var (
	describeBalancerAttributes = alsoReads("elasticloadbalancing:DescribeLoadBalancerAttributes")
	describeTable              = alsoReads("dynamodb:DescribeTable")
	describeSnapshots          = alsoReads("rds:DescribeDBSnapshots")
	describeClusterSnapshots   = alsoReads("rds:DescribeDBClusterSnapshots")
)

var protection = Holder{Type: awsterms.Protection, Name: "enabled"}

// balancerHolders is the Lookup for load balancer ARNs.
func balancerHolders(ctx context.Context, c *Client, arns []string, found *findings) {
	found.settleEach(arns, "", func(arn string) error {
		reply, err := c.elb.DescribeLoadBalancerAttributes(ctx, &elb.DescribeLoadBalancerAttributesInput{LoadBalancerArn: &arn})
		if err != nil {
			return failed(describeBalancerAttributes, err)
		}
		for _, attribute := range reply.Attributes {
			if aws.ToString(attribute.Key) == "deletion_protection.enabled" && aws.ToString(attribute.Value) == "true" {
				found.hold(arn, protection)
			}
		}
		return nil
	})
}

// tableHolders is the Lookup for DynamoDB table names.
func tableHolders(ctx context.Context, c *Client, names []string, found *findings) {
	parallel.Each(fanOut, names, func(name string) {
		reply, err := c.dynamodb.DescribeTable(ctx, &dynamodb.DescribeTableInput{TableName: &name})
		if err == nil && reply.Table == nil {
			err = errNotAWS
		}
		if err != nil {
			found.settle(name, "", failed(describeTable, err))
			return
		}
		if found.settle(name, accountOf(reply.Table.TableArn), nil); aws.ToBool(reply.Table.DeletionProtectionEnabled) {
			found.hold(name, protection)
		}
	})
}

// dbInstanceHolders is the Lookup for RDS instances, by identifier or by resource id.
func dbInstanceHolders(ctx context.Context, c *Client, ids []string, found *findings) {
	instances, err := c.listDBInstances(ctx)
	found.protectDatabases(ids, instances, err, func(name string) (bool, error) {
		reply, err := c.rds.DescribeDBSnapshots(ctx, &rds.DescribeDBSnapshotsInput{DBSnapshotIdentifier: &name})
		return err == nil && len(reply.DBSnapshots) > 0, failed(describeSnapshots, err)
	})
}

// dbClusterHolders is the Lookup for RDS cluster identifiers. Only Aurora does not delete a cluster's instances with it.
func dbClusterHolders(ctx context.Context, c *Client, ids []string, found *findings) {
	parallel.Do(func() {
		clusters, err := c.listDBClusters(ctx)
		found.protectDatabases(ids, clusters, err, func(name string) (bool, error) {
			reply, err := c.rds.DescribeDBClusterSnapshots(ctx, &rds.DescribeDBClusterSnapshotsInput{DBClusterSnapshotIdentifier: &name})
			return err == nil && len(reply.DBClusterSnapshots) > 0, failed(describeClusterSnapshots, err)
		})
	}, func() {
		instances, err := c.listDBInstances(ctx)
		found.miss(ids, HoldersUnseen, err)
		for _, d := range instances {
			if d.cluster != nil && d.aurora {
				found.hold(d.cluster.Name, d.holder)
			}
		}
	})
}

// protectDatabases confirms the databases and finds what refuses their delete.
func (f *findings) protectDatabases(ids []string, listed []database, err error, hasSnapshot func(name string) (bool, error)) {
	if f.miss(ids, HoldersUnseen, err); err != nil {
		return
	}
	parallel.Each(fanOut, ids, func(id string) {
		i := slices.IndexFunc(listed, func(d database) bool { return d.resourceID == id || strings.EqualFold(d.holder.Name, id) })
		if i < 0 {
			f.confirm([]string{id}, nil, nil)
			return
		}
		d, snapshot := listed[i], f.hints[id].Snapshot
		if f.settle(id, accountOf(&d.holder.ID), nil); d.protected {
			f.hold(id, protection)
		}
		// One that is being deleted has taken that snapshot itself.
		if snapshot == "" || d.holder.Grip == Loose {
			return
		}
		taken, err := hasSnapshot(strings.ToLower(snapshot))
		if f.miss([]string{id}, HoldersUnseen, unlessVanished(err)); taken {
			f.hold(id, Holder{Type: awsterms.FinalSnapshot, Name: "name taken"})
		}
	})
}
