package awsdeps

import (
	"context"

	"replaceguard/internal/awsterms"
	"replaceguard/internal/parallel"
)

// lister fills in the items that count toward one limit, for each of some parents.
type lister func(ctx context.Context, c *Client, listings []*awsterms.Listing)

// listers has each lister under the name that the declaration of a limit gives.
var listers = map[string]lister{
	"attached policies of roles": attachedPolicies(attachedToRole),
	"attached policies of users": attachedPolicies(attachedToUser),
	"Elastic IPs":                forEachListing(listAddresses),
	"groups of interfaces":       listGroupsOfInterfaces,
	"inline policies of roles":   inlinePolicies(inlineInRole, getRolePolicy),
	"inline policies of users":   inlinePolicies(inlineInUser, getUserPolicy),
	"IPv4 egress rules":          rulesOfGroups(Egress, awsterms.IPv4),
	"IPv4 ingress rules":         rulesOfGroups(Ingress, awsterms.IPv4),
	"IPv4 prefix lists":          prefixListSizes(awsterms.IPv4),
	"IPv6 egress rules":          rulesOfGroups(Egress, awsterms.IPv6),
	"IPv6 ingress rules":         rulesOfGroups(Ingress, awsterms.IPv6),
	"IPv6 prefix lists":          prefixListSizes(awsterms.IPv6),
	"VPCs":                       forEachListing(listOwnVPCs),
}

// List asks AWS what counts toward a limit, such as the policies that are attached to each of three roles. It serves
// the pack's own policy `update-rejected`, and the name is one that its declarations give.
func (c *Client) List(ctx context.Context, name string, listings []*awsterms.Listing) {
	listers[name](ctx, c, listings)
}

// failureOf puts an error in the words of Explain, so that nobody prints AWS's own message.
func failureOf(err error) awsterms.Failure {
	if err == nil {
		return awsterms.Failure{}
	}
	return awsterms.Failure{Err: setupError(Explain(err)), NeedsNewerIAMPolicy: needsNewerIAMPolicy(err)}
}

// forEachListing makes a lister of a function that reads one parent. A parent that does not exist has no items.
func forEachListing(read func(ctx context.Context, c *Client, id string) ([]awsterms.Item, error)) lister {
	return func(ctx context.Context, c *Client, listings []*awsterms.Listing) {
		parallel.Each(fanOut, listings, func(listing *awsterms.Listing) {
			items, err := read(ctx, c, listing.ID)
			listing.Items, listing.Failure = items, failureOf(ignoreNotFound(err))
		})
	}
}

// inOneCall makes a lister of a function that reads many parents at once, and returns their items by id.
func inOneCall(read func(ctx context.Context, c *Client, ids []string) (map[string][]awsterms.Item, error)) lister {
	return func(ctx context.Context, c *Client, listings []*awsterms.Listing) {
		var ids []string
		for _, listing := range listings {
			ids = append(ids, listing.ID)
		}
		items, err := read(ctx, c, distinct(ids))
		for _, listing := range listings {
			listing.Items, listing.Failure = items[listing.ID], failureOf(err)
		}
	}
}

// itemsOfOne returns an item of size 1 for each key.
func itemsOfOne(keys ...string) (items []awsterms.Item) {
	for _, key := range keys {
		items = append(items, awsterms.Item{Key: key, Size: 1})
	}
	return items
}
