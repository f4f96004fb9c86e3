package kinds

import (
	"cmp"
	"regexp"
	"strings"

	"replaceguard/internal/awsterms"
	"replaceguard/internal/model"
	"replaceguard/internal/props"
	"replaceguard/plan"
)

var hostedZone = &model.Kind{
	Noun:      "hosted zone",
	Refusal:   model.NotEmpty,
	HeldBy:    "Records, other than its own NS and SOA",
	ErrorCode: "HostedZoneNotEmpty",
	IDPattern: regexp.MustCompile(`^arn:aws[\w-]*:route53:::hostedzone/(\w+)$`),
	Global:    true,
	Data:      "every record in it",
}

var route53Types = []*model.Type{
	{
		Tokens: []string{"aws:route53/zone:Zone"}, HoldsOnlyByReference: true, OpaqueID: true,
		Traits: namedTraits(withTags("comment", "forceDestroy", "vpcs", "enableAcceleratedRecovery"),
			plan.Property{Name: "name", Ignored: sameDomain}, plan.Property{Name: "delegationSetId", Default: props.Empty}),
		Delete: &model.ProviderDelete{
			Kind: hostedZone, NameIsOrdinary: true,
			ForceOptions: []model.ForceOption{{Property: "forceDestroy", Loses: hostedZone.Data}},
		},
	},
	{
		Tokens: []string{"aws:route53/record:Record"}, HoldsOnlyByReference: true,
		Traits:     &plan.Traits{Replacing: properties{{Name: "zoneId"}, {Name: "name", Ignored: sameDomain}}},
		Keys:       recordKeys,
		References: []model.Reference{holds(hostedZone, awsterms.Record, "zoneId")},
	},
	{
		Tokens: []string{"aws:route53/recordsExclusive:RecordsExclusive"}, HoldsOnlyByReference: true, NeverDeleted: true,
		Controls: controlsOwn(awsterms.Record),
	},
	{
		Tokens: []string{
			"aws:route53/trafficPolicyInstance:TrafficPolicyInstance", "aws:amplify/domainAssociation:DomainAssociation",
		},
		HoldsOnlyByReference: true, Controls: controlsOwn(awsterms.Record),
	},
}

func sameDomain(old *plan.Record, inputs props.Value) bool {
	plain := func(name props.Value) string { return strings.ToLower(strings.TrimSuffix(name.Text(), ".")) }
	return plain(inputs.Get("name")) != "" && plain(inputs.Get("name")) == plain(old.Property("name"))
}

// recordKeys uses the record's full name, because the program may give a name that is relative to the zone.
func recordKeys(_ string, property func(string) props.Value) []string {
	text := func(name string) string { return property(name).Text() }
	return []string{awsterms.RecordKey(text("zoneId"), cmp.Or(text("fqdn"), text("name")), text("type"), text("setIdentifier"))}
}
