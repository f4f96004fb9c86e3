package awsterms

import (
	"cmp"
	"regexp"
	"strconv"
	"strings"
)

// Prefixes of the keys that stand for things known only by name.
const (
	AutoScalingGroupKey = "fleet:"
	NodeGroupKey        = "nodes:"
)

// ObjectKey is the key of an object among a holder's Keys.
func ObjectKey(path string) string { return "object:" + path }

// CapacityProvidersKey stands for the list of a cluster's capacity providers among a holder's Keys.
func CapacityProvidersKey(cluster string) string { return "providers:" + LastSegment(cluster) }

// BusName returns the name of an event bus that is given by name, by ARN or not at all.
func BusName(bus string) string {
	if _, name, isARN := strings.Cut(bus, ":event-bus/"); isARN {
		return name
	}
	return cmp.Or(bus, "default")
}

// EventTargetKey is the key of a rule's target among a holder's Keys.
func EventTargetKey(bus, rule, target string) string {
	return "target:" + BusName(bus) + "/" + rule + "/" + target
}

// RecordKey is the key of a record among a holder's Keys, however its name is spelled.
func RecordKey(zone, name, typ, set string) string {
	return "record:" + strings.Join([]string{LastSegment(zone), PlainDomain(name), strings.ToUpper(typ), set}, " ")
}

var octalEscape = regexp.MustCompile(`\\[0-3][0-7]{2}`)

// PlainDomain undoes Route 53's spelling, in which a wildcard is \052 and a name ends in a dot.
func PlainDomain(name string) string {
	return strings.ToLower(strings.TrimSuffix(octalEscape.ReplaceAllStringFunc(name, func(escape string) string {
		code, _ := strconv.ParseUint(escape[1:], 8, 8)
		return string([]byte{byte(code)})
	}), "."))
}

// IAMEntity is a role, user or group. It makes the Keys of what is attached to one.
type IAMEntity struct {
	Type string
	Name string
}

// Key stands for the entity itself.
func (e IAMEntity) Key() string { return e.Type + ":" + e.Name }

// PartKey stands for the attachment of a managed policy, or for a part that has only a name.
func (e IAMEntity) PartKey(part string) string { return e.Key() + " " + part }

// PolicyListKey stands for the place of a managed policy in a list that claims to be the entity's whole.
func (e IAMEntity) PolicyListKey(policy string) string { return e.PartKey("lists " + policy) }

// ConsolePassword is the part of a user that its login profile is. No policy can have this name.
const ConsolePassword = "console password"

// ShortKeyID is enough of an access key's id to find it, since the whole is half of a credential.
func ShortKeyID(id string) string {
	const shown = 4
	return "..." + id[max(0, len(id)-shown):]
}

// LastSegment returns what follows the last slash of an ARN, which is usually the name.
func LastSegment(arn string) string { return arn[strings.LastIndex(arn, "/")+1:] }
