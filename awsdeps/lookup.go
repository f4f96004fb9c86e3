package awsdeps

import (
	"context"
	"maps"
	"slices"
)

// Lookup finds the holders of resources of one kind, given their ids.
type Lookup func(ctx context.Context, client *Client, ids []string, found *usageSet)

// LookupFor returns the lookup for a kind, such as "security group" or "S3 bucket". It returns nil for any other noun.
func LookupFor(noun string) Lookup { return lookups[noun] }

// lookups has the lookup of each kind, under the noun that internal/kinds gives the kind.
var lookups = map[string]Lookup{
	"Batch compute environment":  computeEnvironmentHolders,
	"cache parameter group":      cacheParameterGroupHolders,
	"cache subnet group":         cacheSubnetGroupHolders,
	"certificate":                CertificateHolders,
	"DB cluster parameter group": DBClusterParameterGroupHolders,
	"DB parameter group":         DBParameterGroupHolders,
	"DB subnet group":            DBSubnetGroupHolders,
	"DynamoDB table":             tableHolders,
	"ECR repository":             repositoryHolders,
	"ECS capacity provider":      capacityProviderHolders,
	"ECS cluster":                ecsClusterHolders,
	"EventBridge rule":           eventRuleHolders,
	"hosted zone":                zoneHolders,
	"IAM policy":                 policyHolders,
	"IAM role":                   roleHolders,
	"IAM user":                   userHolders,
	"internet gateway":           internetGatewayHolders,
	"launch configuration":       launchConfigurationHolders,
	"load balancer":              loadBalancerHolders,
	"RDS cluster":                dbClusterHolders,
	"RDS instance":               dbInstanceHolders,
	"RDS option group":           optionGroupHolders,
	"S3 bucket":                  bucketHolders,
	"security group":             SecurityGroupHolders,
	"subnet":                     SubnetHolders,
	"target group":               TargetGroupHolders,
	"VPC":                        vpcHolders,
}

// Hint is what the caller knows of one resource. The zero value asks for every holder.
type Hint struct {
	// IsExpected reports contents that the caller can account for, which therefore settle nothing.
	IsExpected func(Holder) bool
	// IgnoredTypes are the holders that do not matter.
	IgnoredTypes []HolderType
	// FinalSnapshot is the name of the snapshot that the delete takes.
	FinalSnapshot string
	// IncludeNested also asks for what holds the holders that are inside the resource. For a VPC, that adds the
	// holders of its subnets, which a person has to remove first.
	IncludeNested bool
}

// Holders runs a lookup and returns a usage for every id.
func (c *Client) Holders(ctx context.Context, lookup Lookup, ids []string) map[string]*Usage {
	hints := map[string]Hint{}
	for _, id := range ids {
		hints[id] = Hint{}
	}
	return c.HoldersWithHints(ctx, lookup, hints)
}

// HoldersWithHints is Holders with a hint for each id.
func (c *Client) HoldersWithHints(ctx context.Context, lookup Lookup, hints map[string]Hint) map[string]*Usage {
	found := newUsageSet(hints)
	lookup(ctx, c, slices.Sorted(maps.Keys(hints)), found)
	for _, usage := range found.usages {
		usage.sort()
		if usage.Missing {
			usage.Account, _ = c.Account(ctx)
		}
	}
	return found.usages
}

// lookUpEachByName is for calls that take a name and do not say whose it is. Without the account, they could be about a namesake.
func (c *Client) lookUpEachByName(ctx context.Context, names []string, found *usageSet, ask func(name string) error) {
	account, err := c.Account(ctx)
	if found.addGap(names, HoldersUnseen, err); err == nil {
		found.lookUpEach(names, account, ask)
	}
}

// Occupant is an existing resource that takes up a name or a range.
type Occupant struct {
	ID string
	// Scope is the VPC within which Claim must be unique, or empty for the whole region.
	Scope string
	Claim string
	owner string
}
