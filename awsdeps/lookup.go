package awsdeps

import (
	"context"
	"maps"
	"slices"

	"github.com/aws/aws-sdk-go-v2/aws"
)

// Lookup finds the holders of resources of one kind, given their ids. Run it with [Client.Holders].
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

// Hint is what the caller already knows about one resource, so that a lookup asks AWS for no more than it must.
// The zero value suits a caller that knows nothing.
type Hint struct {
	// IsExpected reports whether the caller already accounts for an item inside the resource, such as an object that
	// is deleted together with its bucket. A listing of contents goes on until it meets an item that is not expected.
	IsExpected func(Holder) bool
	// IgnoredTypes are the holder types that the lookup may skip, because the delete removes them first.
	IgnoredTypes []HolderType
	// FinalSnapshot is the name of the snapshot that the delete of a database takes. RDS refuses a name that is in use.
	FinalSnapshot string
	// IncludeNested also asks for the holders of what is inside the resource. For a VPC, that adds the holders of its
	// subnets, which a person has to remove first.
	IncludeNested bool
}

// Holders runs a lookup and returns a Usage for every id. A call that fails becomes a Gap in the usages that it
// affects.
func (c *Client) Holders(ctx context.Context, lookup Lookup, ids []string) map[string]*Usage {
	hints := map[string]Hint{}
	for _, id := range ids {
		hints[id] = Hint{}
	}
	return c.HoldersWithHints(ctx, lookup, hints)
}

// HoldersWithHints is like [Client.Holders], but takes a Hint for each id.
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

// lookUpEachByName is lookUpEach for calls whose reply does not name the account, such as iam:ListRolePolicies.
// It records the caller's account as the owner, because another account can have a different role of the same name.
func (c *Client) lookUpEachByName(ctx context.Context, names []string, found *usageSet, ask func(name string) error) {
	account, err := c.Account(ctx)
	if err != nil {
		found.addGap(names, HoldersUnseen, err)
		return
	}
	found.lookUpEach(names, account, ask)
}

// Occupant is an existing resource, with the name or IP range that no other resource may have.
type Occupant struct {
	ID string
	// Scope is the VPC within which Claim must be unique, or empty for the whole region.
	Scope string
	// Claim is the name or the IP range.
	Claim string
	// owner is the account that the resource belongs to, if the listing says.
	owner string
}

// namedOccupant describes a resource whose id is its name, such as a DB subnet group.
func namedOccupant(name, arn *string) Occupant {
	return Occupant{ID: aws.ToString(name), Claim: aws.ToString(name), owner: accountOf(arn)}
}
