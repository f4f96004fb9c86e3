package awsdeps

import (
	"cmp"
	"context"
	"slices"

	"github.com/aws/aws-sdk-go-v2/aws"
	"github.com/aws/aws-sdk-go-v2/service/rds"
	rdstypes "github.com/aws/aws-sdk-go-v2/service/rds/types"

	"replaceguard/internal/awsterms"
	"replaceguard/internal/parallel"
)

var describeEngineVersions = addedAction("rds:DescribeDBEngineVersions")

// describeInstanceSetups takes the resource ids of RDS instances, or their identifiers, which older states have as ids.
// An update asks about one database at a time, so the list of all of them is read only once.
func describeInstanceSetups(ctx context.Context, c *Client, asked []*awsterms.Description) {
	answers, err := c.setups.get(ctx, "instances", func() (setups, error) { return c.instanceSetups(ctx) })
	answerFrom(asked, answers, err)
	c.describeUpgrades(ctx, asked, c.familyOfInstanceGroup)
}

func describeClusterSetups(ctx context.Context, c *Client, asked []*awsterms.Description) {
	answers, err := c.setups.get(ctx, "clusters", func() (setups, error) { return c.clusterSetups(ctx) })
	answerFrom(asked, answers, err)
	c.describeUpgrades(ctx, asked, c.familyOfClusterGroup)
}

func (c *Client) instanceSetups(ctx context.Context) (setups, error) {
	instances, err := c.describeDBInstances(ctx)
	answers := setups{}
	for _, db := range instances {
		answer := &awsterms.Description{
			Size: int(aws.ToInt32(db.AllocatedStorage)), Engine: aws.ToString(db.Engine), Version: aws.ToString(db.EngineVersion),
		}
		for _, group := range db.DBParameterGroups {
			answer.ParameterGroup = aws.ToString(group.DBParameterGroupName)
		}
		answers[aws.ToString(db.DbiResourceId)], answers[aws.ToString(db.DBInstanceIdentifier)] = answer, answer
	}
	return answers, err
}

func (c *Client) clusterSetups(ctx context.Context) (setups, error) {
	clusters, err := c.describeDBClusters(ctx)
	answers := setups{}
	for _, db := range clusters {
		answers[aws.ToString(db.DBClusterIdentifier)] = &awsterms.Description{
			Engine: aws.ToString(db.Engine), Version: aws.ToString(db.EngineVersion),
			ParameterGroup: aws.ToString(db.DBClusterParameterGroup),
		}
	}
	return answers, err
}

// describeUpgrades adds the versions that each database can be upgraded to, where an edit asks for another version. For a
// major upgrade it adds the families of parameter groups too.
func (c *Client) describeUpgrades(ctx context.Context, asked []*awsterms.Description, familyOf func(context.Context, string) (string, error)) {
	parallel.Each(fanOut, asked, func(d *awsterms.Description) {
		if !d.Found || d.WantedVersion == "" || awsterms.IsVersionOf(d.Version, d.WantedVersion) {
			return
		}
		current, err := c.engineVersion(ctx, d.Engine, d.Version)
		for _, target := range current.ValidUpgradeTarget {
			upgrade := awsterms.Upgrade{Version: aws.ToString(target.EngineVersion), IsMajor: aws.ToBool(target.IsMajorVersionUpgrade)}
			d.Upgrades = append(d.Upgrades, upgrade)
		}
		var targetErr, groupErr error
		if upgrade, isOffered := d.WantedUpgrade(); isOffered && upgrade.IsMajor {
			var target rdstypes.DBEngineVersion
			target, targetErr = c.engineVersion(ctx, d.Engine, upgrade.Version)
			d.WantedFamily = aws.ToString(target.DBParameterGroupFamily)
			if d.WantedGroup != "" {
				d.GroupFamily, groupErr = familyOf(ctx, d.WantedGroup)
			}
		}
		d.Failure = failureOf(cmp.Or(err, targetErr, ignoreNotFound(groupErr)))
	})
}

// engineVersion returns the zero value if RDS does not list the version.
func (c *Client) engineVersion(ctx context.Context, engine, version string) (rdstypes.DBEngineVersion, error) {
	return c.engineVersions.get(ctx, engine+" "+version, func() (rdstypes.DBEngineVersion, error) {
		// Without IncludeAll, RDS leaves out a deprecated version, which is the sort that people upgrade from.
		input := &rds.DescribeDBEngineVersionsInput{Engine: &engine, EngineVersion: &version, IncludeAll: aws.Bool(true)}
		reply, err := c.rds.DescribeDBEngineVersions(ctx, input)
		if err != nil {
			return rdstypes.DBEngineVersion{}, failed(describeEngineVersions, err)
		}
		isAsked := func(each rdstypes.DBEngineVersion) bool { return aws.ToString(each.EngineVersion) == version }
		if i := slices.IndexFunc(reply.DBEngineVersions, isAsked); i >= 0 {
			return reply.DBEngineVersions[i], nil
		}
		return rdstypes.DBEngineVersion{}, nil
	})
}

func (c *Client) familyOfInstanceGroup(ctx context.Context, name string) (string, error) {
	reply, err := c.rds.DescribeDBParameterGroups(ctx, &rds.DescribeDBParameterGroupsInput{DBParameterGroupName: &name})
	if err != nil || len(reply.DBParameterGroups) != 1 {
		return "", failed(describeParameterGroups, err)
	}
	return aws.ToString(reply.DBParameterGroups[0].DBParameterGroupFamily), nil
}

func (c *Client) familyOfClusterGroup(ctx context.Context, name string) (string, error) {
	input := &rds.DescribeDBClusterParameterGroupsInput{DBClusterParameterGroupName: &name}
	reply, err := c.rds.DescribeDBClusterParameterGroups(ctx, input)
	if err != nil || len(reply.DBClusterParameterGroups) != 1 {
		return "", failed(describeClusterParameterGroups, err)
	}
	return aws.ToString(reply.DBClusterParameterGroups[0].DBParameterGroupFamily), nil
}
