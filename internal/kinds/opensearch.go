package kinds

import (
	"strings"

	"replaceguard/internal/model"
	"replaceguard/internal/props"
	"replaceguard/plan"
)

var openSearchTypes = []*model.Type{
	serviceWithInterfaces("aws:opensearch/domain:Domain", "OpenSearch domain", "vpcOptions", autoNamedTraits(
		"domainName", properties{
			evenWhenUnknown(optionalObject("vpcOptions")),
			// The provider asks AWS whether the domain can be upgraded to the new version.
			{Name: "engineVersion", Uncertain: true, OnlyWhenKnown: true},
			object("encryptAtRest", properties{
				domainEncryption("encryptAtRest"), {Name: "kmsKeyId", Ignored: namesSameDomainKey},
			}),
			object("nodeToNodeEncryption", properties{domainEncryption("nodeToNodeEncryption")}),
			object("advancedSecurityOptions", properties{replacingIf("advancedSecurityOptions.enabled", isTurnedOff)}),
			replacingIf("ipAddressType", func(before, after props.Value) bool {
				return before.Text() == "dualstack" && after.Text() != ""
			}),
		},
	)),
}

// domainEncryption is the field `enabled` of one of a domain's two encryption settings. No domain can turn encryption
// off in place, and Elasticsearch before 6.7 cannot turn it on either.
func domainEncryption(setting string) plan.Property {
	return plan.Property{Name: "enabled", Ignored: func(old *plan.Record, inputs props.Value) bool {
		engine := inputs.Get("engineVersion")
		if isEmpty(engine) {
			engine = old.Property("engineVersion")
		}
		version, isElasticsearch := strings.CutPrefix(engine.Text(), "Elasticsearch_")
		isTooOld := isElasticsearch && isOlder(version, "6.7")
		return !isTooOld && !isTurnedOff(old.Property(setting).Get("enabled"), inputs.Get(setting).Get("enabled"))
	}}
}

// namesSameDomainKey allows for the program giving a key's id, where the state has the key's ARN.
func namesSameDomainKey(old *plan.Record, inputs props.Value) bool {
	key := inputs.Get("encryptAtRest").Get("kmsKeyId")
	return !key.Unknown() && strings.Contains(old.Property("encryptAtRest").Get("kmsKeyId").Text(), key.Text())
}
