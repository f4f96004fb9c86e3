package awsread

import (
	"cmp"
	"context"
	"regexp"
	"slices"
	"strings"
)

// NamedGroup is a security group as people tell it from others.
type NamedGroup struct{ ID, Name, NameTag, VPC string }

// Groups lists the security groups of the region. EC2's filters compare names with case, and people do not.
func (c *Client) Groups(ctx context.Context) (named []NamedGroup, _ error) {
	groups, err := list(describeGroups, func(token *string) ([]securityGroup, *string, error) { return c.pageOfGroups(ctx, nil, token) })
	for _, group := range groups {
		named = append(named, NamedGroup{group.ID, group.Claim, group.nameTag, group.Scope})
	}
	slices.SortFunc(named, func(a, b NamedGroup) int { return cmp.Or(cmp.Compare(a.Name, b.Name), cmp.Compare(a.ID, b.ID)) })
	return named, err
}

var generatedSuffix = regexp.MustCompile(`-[0-9a-f]{7}$`)

// IsCalled reports whether a name is the group's own, its Name tag, or the one that Pulumi generated its own from.
func (g NamedGroup) IsCalled(name string) bool {
	return slices.ContainsFunc([]string{g.Name, g.NameTag, generatedSuffix.ReplaceAllString(g.Name, "")}, func(own string) bool { return strings.EqualFold(own, name) })
}
