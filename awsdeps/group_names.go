package awsdeps

import (
	"cmp"
	"context"
	"slices"

	"replaceguard/internal/awsterms"
)

// Groups lists the security groups of the region. EC2's filters compare names with case, and people do not.
func (c *Client) Groups(ctx context.Context) (named []awsterms.NamedGroup, _ error) {
	groups, err := list(describeGroups, func(token *string) ([]securityGroup, *string, error) { return c.pageOfGroups(ctx, nil, token) })
	for _, group := range groups {
		named = append(named, awsterms.NamedGroup{group.ID, group.Claim, group.nameTag, group.Scope})
	}
	slices.SortFunc(named, func(a, b awsterms.NamedGroup) int {
		return cmp.Or(cmp.Compare(a.Name, b.Name), cmp.Compare(a.ID, b.ID))
	})
	return named, err
}
