package kinds

import (
	"slices"
	"time"

	"replaceguard/awsdeps"
	"replaceguard/internal/awsterms"
	"replaceguard/internal/model"
	"replaceguard/internal/props"
	"replaceguard/internal/sgrules"
	"replaceguard/plan"
)

// The type tokens of security groups and their rules.
const (
	TypeGroup        = "aws:ec2/securityGroup:SecurityGroup"
	typeDefaultGroup = "aws:ec2/defaultSecurityGroup:DefaultSecurityGroup"
	typeRule         = "aws:ec2/securityGroupRule:SecurityGroupRule"
	typeIngressRule  = "aws:vpc/securityGroupIngressRule:SecurityGroupIngressRule"
	typeEgressRule   = "aws:vpc/securityGroupEgressRule:SecurityGroupEgressRule"
)

var securityGroup = &model.Kind{
	Noun:           "security group",
	HeldBy:         "Network interfaces, traced to their owners; rules of other groups; VPC associations",
	ErrorCode:      "DependencyViolation",
	IDPattern:      ec2ID("security-group", "sg"),
	Shareable:      true,
	WithoutParts:   "the group stays attached without them",
	SecondOneNeeds: "all of its rules",
}

var securityGroupTypes = []*model.Type{
	{
		Tokens: []string{TypeGroup},
		Traits: &plan.Traits{
			Named: true,
			Replacing: []plan.Property{
				{Name: "name"}, {Name: "namePrefix"}, {Name: "description", Default: pulumiDescription},
				{Name: "vpcId", IDOf: typeVPC}, region,
			},
			InPlace: withTags(awsdeps.Ingress, awsdeps.Egress, "revokeRulesOnDelete"),
		},
		Delete: &model.ProviderDelete{
			Kind: securityGroup, Retry: 15 * time.Minute, Adjustable: true, Wait: lambdaWait,
			ForceOptions: []model.ForceOption{
				{
					Property: "revokeRulesOnDelete", HolderTypes: []awsdeps.HolderType{awsterms.SecurityGroupRule},
					Effect: "strips all of its rules",
				},
			},
		},
		References: append(slices.Clip(inlineRules), inVPC(awsterms.SecurityGroup)), Title: nameWithID, OpaqueID: true,
	},
	{
		Tokens: []string{typeDefaultGroup}, Noun: securityGroup.Noun, Traits: replacedBy("vpcId"),
		References: inlineRules, Title: nameWithID, OpaqueID: true, NeverDeleted: true,
	},
	standaloneRule(typeRule, "sourceSecurityGroupId", &plan.Traits{
		AlwaysDeleteFirst: true, InPlace: []string{"description"},
		Replacing: slices.Concat(
			replacing("securityGroupId", "sourceSecurityGroupId", "type"),
			properties{{Name: "protocol", Ignored: sameProtocol}, rulePort("fromPort"), rulePort("toPort")},
			emptyByDefault("cidrBlocks", "ipv6CidrBlocks", "prefixListIds", "self"),
		),
	}),
	standaloneRule(typeIngressRule, "referencedSecurityGroupId", replacedBy("securityGroupId")),
	standaloneRule(typeEgressRule, "referencedSecurityGroupId", replacedBy("securityGroupId")),
	{
		Tokens: []string{"aws:vpc/securityGroupVpcAssociation:SecurityGroupVpcAssociation"},
		Traits: &plan.Traits{
			Replacing: []plan.Property{{Name: "securityGroupId", IDOf: TypeGroup}, {Name: "vpcId", IDOf: typeVPC}},
		},
		References: []model.Reference{holds(securityGroup, awsterms.VPCAssociation, "securityGroupId")},
		Keys: func(_ string, property func(string) props.Value) []string {
			return []string{property("securityGroupId").Text() + "," + property("vpcId").Text()}
		},
	},
}

// inlineRules says that a security group can hold another group through a rule in its `ingress` or `egress`.
var inlineRules = []model.Reference{{
	To: securityGroup, As: awsterms.SecurityGroupRule, Properties: []string{awsdeps.Ingress, awsdeps.Egress}, MayBeEmpty: true,
	PropertyFor: func(holder awsdeps.Holder) string {
		if holder.Rule == nil {
			return ""
		}
		return holder.Rule.Direction
	},
}}

// sameProtocol allows for the several spellings of a protocol, such as "tcp" and "6".
func sameProtocol(old *plan.Record, inputs props.Value) bool {
	protocol := awsdeps.NormalProtocol(inputs.Get("protocol").Text())
	return protocol != "" && protocol == awsdeps.NormalProtocol(old.Property("protocol").Text())
}

// rulePort is a port of a standalone rule. The provider ignores a new port for a rule that allows every protocol.
func rulePort(name string) plan.Property {
	return plan.Property{Name: name, Ignored: func(old *plan.Record, inputs props.Value) bool {
		allowsAll := awsdeps.NormalProtocol(inputs.Get("protocol").Text()) == awsdeps.AllProtocols
		return allowsAll && old.Property(name).Text() == "0"
	}}
}

func nameWithID(old *plan.Record, name string) string { return name + " (" + old.ID + ")" }

// standaloneRule declares a type that is one rule of a security group. The input named by source can refer to another
// group.
func standaloneRule(token, source string, traits *plan.Traits) *model.Type {
	return &model.Type{
		Tokens: []string{token}, Noun: "rule", Traits: traits,
		References: []model.Reference{holds(securityGroup, awsterms.SecurityGroupRule, source)},
		Part:       &model.Part{Noun: "standalone rule", Of: "securityGroupId", Is: isRule, Entries: Permissions},
		Title:      func(old *plan.Record, _ string) string { return old.Property("securityGroupId").Display() },
	}
}

// isRule reports whether a rule that AWS listed as a holder is this standalone rule of the state.
func isRule(old *plan.Record, holder awsdeps.Holder) plan.Answer {
	switch {
	case holder.Rule == nil:
	case old.Property("securityGroupId").Text() == holder.ID && slices.Contains(Permissions(old), *holder.Rule):
		return plan.Yes
	case old.Inputs().Has(props.Value.Sealed) && sgrules.MayGrant(DirectionOf(old.Type), old.Inputs(), holder.ID, *holder.Rule):
		return plan.Maybe
	}
	return plan.No
}

// HasInlineRules reports whether a type has `ingress` and `egress` lists.
func HasInlineRules(token string) bool { return token == TypeGroup || token == typeDefaultGroup }

// IsStandaloneRule reports whether a type is a rule of a security group.
func IsStandaloneRule(token string) bool { return token == typeRule || DirectionOf(token) != "" }

// DirectionOf returns the direction that a rule's type implies. It returns "" for a SecurityGroupRule, which has the
// direction as an input.
func DirectionOf(token string) string {
	switch token {
	case typeIngressRule:
		return awsdeps.Ingress
	case typeEgressRule:
		return awsdeps.Egress
	}
	return ""
}

// Permissions returns what a standalone rule of the state allows, as far as its inputs can be read.
func Permissions(rule *plan.Record) (permissions []awsdeps.Permission) {
	for _, grant := range sgrules.Standalone(DirectionOf(rule.Type), rule.Inputs(), rule.Property("securityGroupId").Text()) {
		permissions = append(permissions, grant.Permission)
	}
	return permissions
}
