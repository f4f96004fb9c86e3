package awsterms

import (
	"cmp"
	"regexp"
	"strconv"
	"strings"
)

// Prefixes of the keys of resources that an instance's tags give only by name. AutoScalingGroupKey is followed by the
// group's name, and NodeGroupKey by "cluster:node group". Package awsdeps exports both values, so they cannot change.
const (
	AutoScalingGroupKey = "fleet:"
	NodeGroupKey        = "nodes:"
)

// ObjectKey returns the holder key of an S3 object, given as "bucket/key".
func ObjectKey(path string) string { return "object:" + path }

// CapacityProvidersKey returns the holder key of an ECS cluster's list of capacity providers, which Pulumi manages as
// a resource of its own. The cluster is given by name or ARN.
func CapacityProvidersKey(cluster string) string { return "providers:" + LastSegment(cluster) }

// BusName returns the name of an EventBridge bus that is given by name or ARN. An empty string means the default bus.
func BusName(bus string) string {
	if _, name, isARN := strings.Cut(bus, ":event-bus/"); isARN {
		return name
	}
	return cmp.Or(bus, "default")
}

// EventTargetKey returns the holder key of a target of an EventBridge rule.
func EventTargetKey(bus, rule, target string) string {
	return "target:" + BusName(bus) + "/" + rule + "/" + target
}

// RecordKey returns the holder key of a Route 53 record. Every spelling of the record's name gives the same key.
func RecordKey(zone, name, typ, set string) string {
	return "record:" + strings.Join([]string{LastSegment(zone), PlainDomain(name), strings.ToUpper(typ), set}, " ")
}

var octalEscape = regexp.MustCompile(`\\[0-3][0-7]{2}`)

// PlainDomain returns a domain name in lower case and without Route 53's notation: `\052.Example.com.` becomes
// "*.example.com".
func PlainDomain(name string) string {
	unescaped := octalEscape.ReplaceAllStringFunc(name, func(escape string) string {
		code, _ := strconv.ParseUint(escape[1:], 8, 8)
		return string([]byte{byte(code)})
	})
	return strings.ToLower(strings.TrimSuffix(unescaped, "."))
}

// IAMEntity is an IAM role, user or group. Its methods build holder keys, because a policy attachment has no id of
// its own in AWS.
type IAMEntity struct {
	// Type is IAMRole, IAMUser or IAMGroup.
	Type string
	Name string
}

// Key returns the holder key of the entity itself.
func (e IAMEntity) Key() string { return e.Type + ":" + e.Name }

// PartKey returns the holder key of something that the entity has: an attached policy by its ARN, an inline policy by
// its name, or ConsolePassword.
func (e IAMEntity) PartKey(part string) string { return e.Key() + " " + part }

// PolicyListKey returns the holder key of a managed policy as an entry in a list of all the entity's policies, which
// is what a RolePolicyAttachmentsExclusive resource has.
func (e IAMEntity) PolicyListKey(policy string) string { return e.PartKey("lists " + policy) }

// ConsolePassword names a user's login profile in PartKey. No inline policy can have this name, because it has a
// space.
const ConsolePassword = "console password"

// ShortKeyID returns the last characters of an access key id. They are enough to find the key, and the whole id is
// half of a credential, which should not be printed.
func ShortKeyID(id string) string {
	const shown = 4
	return "..." + id[max(0, len(id)-shown):]
}

// LastSegment returns what follows the last slash of an ARN, which is usually the name.
func LastSegment(arn string) string { return arn[strings.LastIndex(arn, "/")+1:] }

// SplitRuleID splits the id of an EventBridge rule, which is "name" on the default bus and "bus/name" on any other.
func SplitRuleID(id string) (bus, rule string) {
	rule = LastSegment(id)
	return strings.TrimSuffix(strings.TrimSuffix(id, rule), "/"), rule
}
