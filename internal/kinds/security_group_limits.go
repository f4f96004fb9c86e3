package kinds

import (
	"cmp"
	"slices"

	"replaceguard/internal/awsterms"
	"replaceguard/internal/fix"
	"replaceguard/internal/model"
	"replaceguard/internal/sgrules"
)

const vpcQuotasPage = "https://docs.aws.amazon.com/vpc/latest/userguide/amazon-vpc-limits.html"

func securityGroupLimits() (limits []*model.Limit) {
	for _, direction := range Directions {
		limits = append(limits, rulesPerGroup(direction, awsterms.IPv4), rulesPerGroup(direction, awsterms.IPv6))
	}
	return append(limits, groupsPerInterface, groupsPerInstance)
}

// rulesPerGroup declares one of a group's four counts. EC2 applies the quota to each direction and address family.
func rulesPerGroup(direction, family string) *model.Limit {
	groupTokens, counts := []string{TypeGroup, typeDefaultGroup}, family+" "+direction+" rules"
	inline := func(get model.Properties) []model.Use {
		uses := ruleUses(direction, family, sgrules.Inline(direction, get(direction), ownGroup(get("id").Text())))
		for i := range uses {
			// Pulumi records where the whole list comes from, and not each field.
			if uses[i].Awaits != "" {
				uses[i].Awaits = direction
			}
		}
		return uses
	}
	contributors := []model.Contributor{{Tokens: groupTokens, Uses: inline, Owns: model.RecordedItems}}
	for _, token := range []string{typeRule, typeIngressRule, typeEgressRule} {
		standalone := func(get model.Properties) []model.Use {
			self := ownGroup(get("securityGroupId").Text())
			return ruleUses(direction, family, sgrules.Standalone(DirectionOf(token), get.Object(standaloneInputs...), self))
		}
		contributors = append(contributors, model.Contributor{Tokens: []string{token}, Parent: "securityGroupId", Uses: standalone})
	}
	return &model.Limit{
		// For more than 200 rules, AWS also has to lower the quota of groups per interface.
		Noun: securityGroup.Noun, Counts: counts, Default: 60, Highest: 200,
		Quota:   &awsterms.Quota{Service: "vpc", Code: "L-0EA8095F"},
		Listing: counts, Sizes: family + " prefix lists", ParentTokens: groupTokens, Contributors: contributors,
		Error: "RulesPerSecurityGroupLimitExceeded", Source: vpcQuotasPage, Reduce: fix.MoveRules,
	}
}

// standaloneInputs are the inputs from which sgrules.Standalone reads a rule of any of the three types.
var standaloneInputs = []string{
	"type", "protocol", "ipProtocol", "fromPort", "toPort", "self", "cidrBlocks", "cidrIpv4", "ipv6CidrBlocks", "cidrIpv6",
	"prefixListIds", "prefixListId", "sourceSecurityGroupId", "referencedSecurityGroupId",
}

// ownGroup returns the source that stands for `self: true`. A new group has no id yet.
func ownGroup(id string) string { return cmp.Or(id, "self") }

// unknownSources lists, for each address family, the inputs whose value counts as one rule whatever it turns out to be.
var unknownSources = map[string][]string{
	awsterms.IPv4: {"cidrBlocks", "cidrIpv4", "securityGroups", "sourceSecurityGroupId", "referencedSecurityGroupId"},
	awsterms.IPv6: {"ipv6CidrBlocks", "cidrIpv6", "securityGroups", "sourceSecurityGroupId", "referencedSecurityGroupId"},
}

func ruleUses(direction, family string, grants []sgrules.Grant) (uses []model.Use) {
	for _, grant := range grants {
		item, counts := awsterms.RuleItem(family, grant.Protocol, grant.From, grant.To, grant.Source)
		if grant.Awaiting != "" {
			counts = slices.Contains(unknownSources[family], grant.Awaiting)
		}
		if counts && grant.Direction == direction {
			uses = append(uses, model.Use{Item: item, Awaits: grant.Awaiting})
		}
	}
	return uses
}

var (
	interfaceTokens = awsToken("ec2/networkInterface:NetworkInterface")
	instanceTokens  = awsToken("ec2/instance:Instance")
	groupsQuota     = &awsterms.Quota{Service: "vpc", Code: "L-2AFB9258"}
)

var groupsPerInterface = &model.Limit{
	Noun: "network interface", Counts: "security groups", Default: 5, Highest: 16, Quota: groupsQuota,
	Listing: "groups of interfaces", ParentTokens: interfaceTokens,
	Contributors: []model.Contributor{
		{Tokens: interfaceTokens, Uses: eachValueOf("securityGroups"), Owns: model.AllItems},
		{
			Tokens: awsToken("ec2/networkInterfaceSecurityGroupAttachment:NetworkInterfaceSecurityGroupAttachment"),
			Parent: "networkInterfaceId", Uses: eachValueOf("securityGroupId"),
		},
	},
	Error: "SecurityGroupsPerInterfaceLimitExceeded", Source: vpcQuotasPage, Reduce: fix.FewerGroups,
}

// groupsPerInstance is the same quota, since an instance's groups are those of its first interface.
var groupsPerInstance = &model.Limit{
	Noun: "EC2 instance", Counts: "security groups", Default: 5, Highest: 16, Quota: groupsQuota,
	Contributors: []model.Contributor{{Tokens: instanceTokens, Uses: eachValueOf("vpcSecurityGroupIds"), Owns: model.AllItems}},
	Error:        "SecurityGroupsPerInstanceLimitExceeded", ErrorInPlace: groupsPerInterface.Error,
	Source: vpcQuotasPage, Reduce: fix.FewerGroups,
}
