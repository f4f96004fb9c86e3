package kinds

import (
	"slices"
	"strings"

	"replaceguard/internal/awsterms"
	"replaceguard/internal/fix"
	"replaceguard/internal/model"
	"replaceguard/internal/props"
)

const (
	iamQuotasPage    = "https://docs.aws.amazon.com/IAM/latest/UserGuide/reference_iam-quotas.html"
	iamLimitExceeded = "LimitExceeded"
)

var (
	roleTokens = awsToken("iam/role:Role")
	userTokens = awsToken("iam/user:User")
)

var iamLimits = []*model.Limit{
	{
		Noun: iamPolicy.Noun, Counts: "characters", Default: 6144,
		Contributors: []model.Contributor{{Tokens: awsToken("iam/policy:Policy"), Uses: documentIn("policy", "")}},
		Error:        iamLimitExceeded, Source: iamQuotasPage, Reduce: fix.SplitPolicy, Unit: "character",
	},
	{
		Noun: iamRole.Noun, Counts: "characters in its trust policy", Default: 2048, Highest: 8192,
		Quota: &awsterms.Quota{Service: "iam", Code: "L-C07B4B0D", SummaryKey: "AssumeRolePolicySizeQuota"},
		// IAM does not document how it measures a trust policy, and a user has reported that it accepted 2,114 characters.
		Slack:        200,
		Contributors: []model.Contributor{{Tokens: roleTokens, Uses: documentIn("assumeRolePolicy", "")}},
		Error:        iamLimitExceeded, Source: iamQuotasPage, Reduce: fix.ShortenTrust, Unit: "character",
	},
	{
		Noun: iamRole.Noun, Counts: "characters in its inline policies", Default: 10240,
		Listing: "inline policies of roles", ParentTokens: roleTokens, ParentName: "name",
		Contributors: []model.Contributor{
			{Tokens: roleTokens, Uses: inlinePolicies, Owns: model.RecordedItems},
			{Tokens: awsToken("iam/rolePolicy:RolePolicy"), Parent: "role", Uses: documentIn("policy", "name")},
			exclusiveInlinePolicies("iam/rolePoliciesExclusive:RolePoliciesExclusive", "roleName"),
		},
		Error: iamLimitExceeded, Source: iamQuotasPage, Reduce: fix.MoveToManaged, Unit: "character",
	},
	{
		Noun: iamUser.Noun, Counts: "characters in its inline policies", Default: 2048,
		Listing: "inline policies of users", ParentTokens: userTokens, ParentName: "name",
		Contributors: []model.Contributor{
			{Tokens: userTokens},
			{Tokens: awsToken("iam/userPolicy:UserPolicy"), Parent: "user", Uses: documentIn("policy", "name")},
			exclusiveInlinePolicies("iam/userPoliciesExclusive:UserPoliciesExclusive", "userName"),
		},
		Error: iamLimitExceeded, Source: iamQuotasPage, Reduce: fix.MoveToManaged, Unit: "character",
	},
	{
		// The default was 10 until August 2026.
		Noun: iamRole.Noun, Counts: "attached policies", Default: 20, Lowest: 10, Highest: 25,
		Quota:   &awsterms.Quota{Service: "iam", Code: "L-0DA4ABF3", SummaryKey: "AttachedPoliciesPerRoleQuota"},
		Listing: "attached policies of roles", ParentTokens: roleTokens, ParentName: "name",
		Contributors: append(
			attachers("role", "Role"),
			model.Contributor{Tokens: roleTokens, Uses: eachValueOf("managedPolicyArns"), Owns: model.RecordedItems},
		),
		Error: iamLimitExceeded, Source: iamQuotasPage, Reduce: fix.AttachFewer,
	},
	{
		Noun: iamUser.Noun, Counts: "attached policies", Default: 10, Highest: 20,
		Quota:   &awsterms.Quota{Service: "iam", Code: "L-4019AD8B", SummaryKey: "AttachedPoliciesPerUserQuota"},
		Listing: "attached policies of users", ParentTokens: userTokens, ParentName: "name",
		Contributors: append(attachers("user", "User"), model.Contributor{Tokens: userTokens}),
		Error:        iamLimitExceeded, Source: iamQuotasPage, Reduce: fix.AttachFewer,
	},
}

// attachers returns the three types that attach policies to a role or a user. It takes "role" and "Role", for example.
func attachers(lower, upper string) []model.Contributor {
	token := func(suffix string) []string { return awsToken("iam/" + lower + suffix + ":" + upper + suffix) }
	return []model.Contributor{
		{Tokens: token("PolicyAttachment"), Parent: lower, Uses: eachValueOf("policyArn")},
		{Tokens: awsToken("iam/policyAttachment:PolicyAttachment"), Parent: lower + "s", Uses: eachValueOf("policyArn")},
		{
			Tokens: token("PolicyAttachmentsExclusive"), Parent: lower + "Name", Uses: eachValueOf("policyArns"),
			Owns: model.AllItems, AddsFirst: true,
		},
	}
}

// exclusiveInlinePolicies declares a type that deletes every inline policy which its list does not name. It has no
// documents of its own, so its items have no size, and are only kept.
func exclusiveInlinePolicies(token, parent string) model.Contributor {
	return model.Contributor{Tokens: awsToken(token), Parent: parent, Owns: model.AllItems, Uses: func(get model.Properties) []model.Use {
		names := eachValueOf("policyNames")(get)
		for i := range names {
			names[i].Size = 0
		}
		return names
	}}
}

// documentIn returns the Uses of a resource with one policy document. If the input nameInput is set, it has the name
// under which IAM keeps the document.
func documentIn(input, nameInput string) func(model.Properties) []model.Use {
	return func(get model.Properties) []model.Use {
		return policyDocument(get(nameInput).Text(), get(input))
	}
}

func inlinePolicies(get model.Properties) (uses []model.Use) {
	for _, policy := range get("inlinePolicies").Items() {
		if name := policy.Get("name").Text(); name != "" {
			uses = append(uses, policyDocument(name, policy.Get("policy"))...)
		}
	}
	return uses
}

// policyDocument returns no item while the document is unknown, and one without a size if it is encrypted. The provider
// does not send a document that only spells the old one differently, as with ["s3:*"] for "s3:*", so the digest has
// just the sorted values.
func policyDocument(name string, document props.Value) []model.Use {
	size := awsterms.PolicySize(document.Text())
	if size == 0 && !document.Sealed() {
		return nil
	}
	var values []string
	for leaf := range document.Expand().Leaves() {
		values = append(values, leaf.Text())
	}
	slices.Sort(values)
	return []model.Use{{Item: awsterms.Item{Key: name, Size: size}, Digest: strings.Join(values, "\n")}}
}
