package awsdeps

import (
	"cmp"
	"context"
	"regexp"
	"slices"
	"strings"

	"github.com/aws/aws-sdk-go-v2/aws"
	"github.com/aws/aws-sdk-go-v2/service/ec2"
)

// SecurityGroupNames is the Census of security groups. It lists whole VPCs, because EC2 ignores case when it checks
// that a name is unique, but its filters are case-sensitive.
func SecurityGroupNames(ctx context.Context, c *Client, vpcs []string) ([]Occupant, error) {
	defaultVPC := ""
	if slices.Contains(vpcs, "") {
		reply, err := c.ec2.DescribeVpcs(ctx, &ec2.DescribeVpcsInput{Filters: ec2Filter("is-default", []string{"true"})})
		if err != nil {
			return nil, &callError{describeVPCs, err}
		}
		for _, vpc := range reply.Vpcs {
			defaultVPC = aws.ToString(vpc.VpcId)
		}
	}
	vpcIDs := distinct(append(slices.Clip(vpcs), defaultVPC))
	vpcIDs = slices.DeleteFunc(vpcIDs, func(vpc string) bool { return vpc == "" })
	groups, err := c.listGroups(ctx, "vpc-id", vpcIDs)
	var occupants []Occupant
	for _, group := range groups {
		occupants = append(occupants, group.Occupant)
		if group.Scope == defaultVPC {
			// The group is listed again under the scope "", by which the caller asked for the default VPC.
			occupants = append(occupants, Occupant{ID: group.ID, Claim: group.Claim})
		}
	}
	return occupants, err
}

// SecurityGroupsNamed returns, for each name, the security groups of the region that a person could mean by it,
// sorted by group name. "web" matches a group named "Web", a group whose Name tag is "web", and "web-1a2b3c4".
// It lists the whole region, because EC2's filters are case-sensitive.
func (c *Client) SecurityGroupsNamed(ctx context.Context, names []string) (map[string][]Occupant, error) {
	groups, err := list(describeSecurityGroups, func(token *string) ([]securityGroup, *string, error) {
		return c.pageOfGroups(ctx, nil, token)
	})
	slices.SortFunc(groups, func(a, b securityGroup) int {
		return cmp.Or(cmp.Compare(a.Claim, b.Claim), cmp.Compare(a.ID, b.ID))
	})
	matches := map[string][]Occupant{}
	for _, name := range distinct(names) {
		for _, group := range groups {
			if group.isCalled(name) {
				matches[name] = append(matches[name], group.Occupant)
			}
		}
	}
	return matches, err
}

// autoNameSuffix is the random suffix that Pulumi adds to a resource's logical name.
var autoNameSuffix = regexp.MustCompile(`-[0-9a-f]{7}$`)

func (g securityGroup) isCalled(name string) bool {
	return strings.EqualFold(name, g.Claim) ||
		strings.EqualFold(name, g.nameTag) ||
		strings.EqualFold(name, autoNameSuffix.ReplaceAllString(g.Claim, ""))
}
