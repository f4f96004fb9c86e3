package awsdeps

import (
	"cmp"
	"context"
	"strings"

	"github.com/aws/aws-sdk-go-v2/aws"
	"github.com/aws/aws-sdk-go-v2/service/ec2"
	ec2types "github.com/aws/aws-sdk-go-v2/service/ec2/types"

	"replaceguard/internal/awsterms"
)

var (
	describeAddresses   = addedAction("ec2:DescribeAddresses")
	describePrefixLists = addedAction("ec2:DescribeManagedPrefixLists")
)

// rulesOfGroups returns the lister of the rules that security groups have in one direction and address family.
func rulesOfGroups(direction, family string) lister {
	return inOneCall(func(ctx context.Context, c *Client, ids []string) (map[string][]awsterms.Item, error) {
		permissions, err := c.Permissions(ctx, ids)
		items := map[string][]awsterms.Item{}
		for group, rules := range permissions {
			for _, rule := range rules {
				item, counts := awsterms.RuleItem(family, rule.Protocol, rule.From, rule.To, rule.Source)
				if counts && rule.Direction == direction {
					items[group] = append(items[group], item)
				}
			}
		}
		return items, err
	})
}

// prefixListSizes returns a lister that gives each prefix list of one address family a single item. Its size is the
// number of rules that the list counts as.
func prefixListSizes(family string) lister {
	return inOneCall(func(ctx context.Context, c *Client, ids []string) (map[string][]awsterms.Item, error) {
		fetch := func(filters []ec2types.Filter, token *string) ([]ec2types.ManagedPrefixList, *string, error) {
			page, err := c.ec2.DescribeManagedPrefixLists(ctx, &ec2.DescribeManagedPrefixListsInput{Filters: filters, NextToken: token})
			if err != nil {
				return nil, nil, err
			}
			return page.PrefixLists, page.NextToken, nil
		}
		lists, err := listFiltered(describePrefixLists, "prefix-list-id", ids, fetch)
		items := map[string][]awsterms.Item{}
		for _, each := range lists {
			if id := aws.ToString(each.PrefixListId); aws.ToString(each.AddressFamily) == family {
				items[id] = []awsterms.Item{{Key: id, Size: rulesFor(each)}}
			}
		}
		return items, err
	})
}

// rulesFor returns how many rules a prefix list counts as. For a customer's list that is its maximum number of entries.
// AWS's own lists have a weight instead, which only the documentation gives. The pack knows CloudFront's, and takes the
// others for 1: https://docs.aws.amazon.com/vpc/latest/userguide/working-with-aws-managed-prefix-lists.html
func rulesFor(list ec2types.ManagedPrefixList) int {
	const cloudFrontWeight = 55
	switch {
	case aws.ToString(list.OwnerId) != "AWS":
		return int(aws.ToInt32(list.MaxEntries))
	case strings.HasSuffix(aws.ToString(list.PrefixListName), ".cloudfront.origin-facing"):
		return cloudFrontWeight
	}
	return 1
}

var listGroupsOfInterfaces = inOneCall(func(ctx context.Context, c *Client, ids []string) (map[string][]awsterms.Item, error) {
	interfaces, err := c.listInterfaces(ctx, "network-interface-id", ids)
	items := map[string][]awsterms.Item{}
	for _, n := range interfaces {
		items[n.id] = itemsOfOne(n.groups...)
	}
	return items, err
})

// listOwnVPCs leaves out the VPCs that other accounts share with this one, which count toward their owners' quotas.
func listOwnVPCs(ctx context.Context, c *Client, _ string) (items []awsterms.Item, err error) {
	vpcs, listErr := list(describeVPCs, func(token *string) ([]Occupant, *string, error) { return c.pageOfVPCs(ctx, nil, token) })
	account, accountErr := c.Account(ctx)
	for _, vpc := range vpcs {
		if vpc.owner == account {
			items = append(items, itemsOfOne(vpc.ID)...)
		}
	}
	return items, cmp.Or(listErr, accountErr)
}

// listAddresses leaves out the addresses that do not count toward the quota: those that a service such as a load
// balancer manages, and those from a pool of the account's own. It also leaves out those of Local Zones.
func listAddresses(ctx context.Context, c *Client, _ string) (items []awsterms.Item, err error) {
	reply, err := c.ec2.DescribeAddresses(ctx, &ec2.DescribeAddressesInput{})
	if err != nil {
		return nil, failed(describeAddresses, err)
	}
	for _, address := range reply.Addresses {
		isAmazons := cmp.Or(aws.ToString(address.PublicIpv4Pool), "amazon") == "amazon" && address.CustomerOwnedIp == nil
		isInRegion := cmp.Or(aws.ToString(address.NetworkBorderGroup), c.Region) == c.Region
		if isAmazons && isInRegion && address.ServiceManaged == "" {
			items = append(items, itemsOfOne(aws.ToString(address.AllocationId))...)
		}
	}
	return items, nil
}
