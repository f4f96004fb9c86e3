package kinds

import (
	"regexp"
	"slices"

	"replaceguard/internal/awsterms"
	"replaceguard/internal/fix"
	"replaceguard/internal/model"
)

var vpcLimits = []*model.Limit{
	{
		Noun: vpc.Noun, Counts: "VPCs", Default: 5, PerRegion: true,
		Quota: &awsterms.Quota{Service: "vpc", Code: "L-F678F1CE"}, Listing: "VPCs",
		Contributors: []model.Contributor{{Tokens: []string{typeVPC}, Uses: itself}},
		Error:        "VpcLimitExceeded", Source: vpcQuotasPage, Reduce: fix.DeleteUnused, Unit: vpc.Noun,
	},
	{
		Noun: "Elastic IP", Counts: "Elastic IPs", Default: 5, PerRegion: true,
		Quota: &awsterms.Quota{Service: "ec2", Code: "L-0263D0A3"}, Listing: "Elastic IPs",
		Contributors: []model.Contributor{{Tokens: awsToken("ec2/eip:Eip"), Uses: amazonAddress}},
		Error:        "AddressLimitExceeded", Source: vpcQuotasPage, Reduce: fix.DeleteUnused, Unit: "Elastic IP",
	},
}

// itself is the Uses of a resource that counts as one item.
func itself(model.Properties) []model.Use { return []model.Use{{Item: awsterms.Item{Size: 1}}} }

var regionName = regexp.MustCompile(`^[a-z-]+-\d+$`)

// amazonAddress leaves out an address from a pool of the account's own, which does not count toward the quota.
func amazonAddress(get model.Properties) []model.Use {
	isGiven := func(input string) bool { return has(input)(get) && get(input).Text() != "amazon" }
	if slices.ContainsFunc([]string{"publicIpv4Pool", "ipamPoolId", "customerOwnedIpv4Pool", "address"}, isGiven) {
		return nil
	}
	// AWS does not document how an address in a Local Zone counts, such as one in us-west-2-lax-1.
	if isGiven("networkBorderGroup") && !regionName.MatchString(get("networkBorderGroup").Text()) {
		return nil
	}
	return itself(get)
}
