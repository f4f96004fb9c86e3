package sgrules

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"replaceguard/awsdeps"
	"replaceguard/internal/props"
)

const (
	groupsField = "securityGroups"
	ipv6Field   = "ipv6CidrBlocks"
)

var sourceFields = []string{"cidrBlocks", ipv6Field, "prefixListIds", groupsField}

// Group identifies the security group that the rules belong to. ID and Account are empty for a new group.
type Group struct {
	ID, Account string
	// crossAccount maps the id of another account's group to the form that the state has, "123456789012/sg-0123".
	crossAccount map[string]string
}

// ruleKey has the fields by which the provider groups sources into entries when it reads the rules back from AWS.
type ruleKey struct {
	protocol, description string
	from, to              int
}

func (k ruleKey) withoutDescription() ruleKey {
	return ruleKey{protocol: k.protocol, from: k.from, to: k.to}
}

// inlineRule is one readable entry of an inline list.
type inlineRule struct {
	position int
	value    props.Value
	key      ruleKey
	// from and to are the ports as the program typed them. The key has the ports as AWS keeps them.
	from, to int
	self     bool
}

// parse returns the entries of a list that can be examined. It leaves out an entry with an unknown or malformed part,
// except that an entry may have unknown sources in a list that is itself known.
func parse(list props.Value) []inlineRule {
	var rules []inlineRule
	for position, value := range list.Items() {
		from, fromKnown := value.Get("fromPort").Int()
		to, toKnown := value.Get("toPort").Int()
		stored := awsdeps.NewPermission("", value.Get("protocol").Text(), from, to, "")
		if !fromKnown || !toKnown || !isProtocol(stored.Protocol) || !isReadable(value) {
			continue
		}
		rules = append(rules, inlineRule{
			position: position, value: value, from: from, to: to, self: value.Get("self").True(),
			key: ruleKey{stored.Protocol, value.Get("description").Text(), stored.From, stored.To},
		})
	}
	return rules
}

// isProtocol reports whether a normalized protocol is a known name or a plain number. It is false for a spelling such
// as "06", which AWS might take for TCP.
func isProtocol(normal string) bool {
	number, err := strconv.Atoi(normal)
	return awsdeps.HasPorts(normal) || err == nil && strconv.Itoa(number) == normal
}

// isReadable reports whether every field of an entry is understood. A rewrite could lose a field that is not.
func isReadable(entry props.Value) bool {
	if entry.Has(isWithheld) {
		return false
	}
	for _, field := range entry.Keys() {
		if !isReadableField(field, entry.Get(field)) {
			return false
		}
	}
	return true
}

func isReadableField(field string, value props.Value) bool {
	if value.Absent() {
		return true
	}
	switch field {
	case "protocol", "fromPort", "toPort", props.DefaultsKey:
		return true
	case "description":
		return !value.Unknown() && !value.IsList() && !value.IsObject()
	case "self":
		return value.True() || value.Text() == "false"
	}
	if !slices.Contains(sourceFields, field) || !value.IsList() {
		return false
	}
	isMalformed := func(source props.Value) bool { return source.Text() == "" && !source.Unknown() }
	return !slices.ContainsFunc(value.Items(), isMalformed)
}

// isWithheld reports whether a value is a secret that the pack cannot read, because it is encrypted or redacted.
func isWithheld(v props.Value) bool { return v.Sealed() || v.Secret() && v.Text() == props.Redacted }

func sourcesOf(entry props.Value) []props.Value {
	var sources []props.Value
	for _, field := range sourceFields {
		sources = append(sources, entry.Get(field).Items()...)
	}
	return sources
}

func (r inlineRule) hasSource() bool { return r.self || len(sourcesOf(r.value)) > 0 }

// Rejected returns the positions of the entries that the provider is certain to refuse when it applies them.
func Rejected(list props.Value) (positions []int) {
	for position, entry := range list.Items() {
		if isRejected(entry) {
			positions = append(positions, position)
		}
	}
	return positions
}

// isRejected reports whether an entry for all protocols has ports other than 0, which the provider refuses. The
// provider drops an entry that has no source before it looks at the ports.
func isRejected(entry props.Value) bool {
	if awsdeps.NormalProtocol(entry.Get("protocol").Text()) != awsdeps.AllProtocols {
		return false
	}
	from, _ := entry.Get("fromPort").Int()
	to, _ := entry.Get("toPort").Int()
	hasPorts := from != 0 || to != 0
	hasSource := entry.Get("self").True() || len(sourcesOf(entry)) > 0
	return hasPorts && hasSource
}

// providerHash is equal for two entries that the provider, which keeps the entries in a set, treats as one entry.
func (r inlineRule) providerHash() string {
	var sources []string
	for i, source := range sourcesOf(r.value) {
		text := source.Text()
		if source.Unknown() {
			// An unknown source may differ from every other source.
			text = fmt.Sprint("unknown ", r.position, i)
		}
		sources = append(sources, text)
	}
	slices.Sort(sources)
	return fmt.Sprintf("%q %v %v %v %q", []string{r.key.protocol, r.key.description}, r.from, r.to, r.self, sources)
}

// Format writes an entry as it would be typed in YAML or TypeScript, with secrets hidden.
func Format(entry props.Value) string {
	text := func(v props.Value) string {
		if v.Secret() || v.Unknown() {
			return v.Display()
		}
		return strconv.Quote(v.Text())
	}
	parts := []string{
		"protocol: " + text(entry.Get("protocol")),
		"fromPort: " + entry.Get("fromPort").Display(), "toPort: " + entry.Get("toPort").Display(),
	}
	for _, field := range sourceFields {
		var sources []string
		for _, source := range entry.Get(field).Items() {
			sources = append(sources, text(source))
		}
		if len(sources) > 0 {
			parts = append(parts, field+": ["+strings.Join(sources, ", ")+"]")
		} else if entry.Get(field).Unknown() {
			parts = append(parts, field+": "+text(entry.Get(field)))
		}
	}
	if self := entry.Get("self"); self.True() || self.Unknown() {
		parts = append(parts, "self: "+self.Display())
	}
	if description := entry.Get("description"); description.Text() != "" || description.Unknown() {
		parts = append(parts, "description: "+text(description))
	}
	return "{" + strings.Join(parts, ", ") + "}"
}
