// Package sgrules models security group rules: what they allow, why a list of them may never settle,
// and the form in which it does.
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

// Group is what is known of the group that holds the rules. Both fields are empty for a new one.
type Group struct {
	ID, Account string
	// qualified maps the id of another account's group to the form in which it was read back.
	qualified map[string]string
}

// key is what AWS and the provider group sources by.
type key struct {
	protocol, description string
	from, to              int
}

func (k key) traffic() key { return key{protocol: k.protocol, from: k.from, to: k.to} }

// rule is one readable entry of an inline list.
type rule struct {
	position int
	value    props.Value
	key      key
	// from and to are as typed; the key has them as AWS keeps them.
	from, to int
	self     bool
}

// parse returns the entries that can be reasoned about. One with an unknown or malformed part is left out,
// though a single unknown source in a known list is fine.
func parse(list props.Value) []rule {
	var rules []rule
	for position, value := range list.Items() {
		from, fromKnown := value.Get("fromPort").Int()
		to, toKnown := value.Get("toPort").Int()
		stored := awsdeps.NewPermission("", value.Get("protocol").Text(), from, to, "")
		if !fromKnown || !toKnown || !isProtocol(stored.Protocol) || !readable(value) {
			continue
		}
		rules = append(rules, rule{
			position: position, value: value, from: from, to: to, self: value.Get("self").True(),
			key: key{stored.Protocol, value.Get("description").Text(), stored.From, stored.To},
		})
	}
	return rules
}

// isProtocol refuses a spelling such as "06", which AWS might take for a protocol that has ports.
func isProtocol(normal string) bool {
	number, err := strconv.Atoi(normal)
	return awsdeps.HasPorts(normal) || err == nil && strconv.Itoa(number) == normal
}

// readable is false for an entry with a field that merging could lose.
func readable(entry props.Value) bool {
	unreadableSource := func(source props.Value) bool { return source.Text() == "" && !source.Unknown() }
	return !entry.Has(isWithheld) && !slices.ContainsFunc(entry.Keys(), func(field string) bool {
		switch value := entry.Get(field); {
		case value.Absent(), slices.Contains([]string{"protocol", "fromPort", "toPort", props.DefaultsKey}, field):
			return false
		case field == "description":
			return value.Unknown() || value.IsList() || value.IsObject()
		case field == "self":
			return !value.True() && value.Text() != "false"
		default:
			return !slices.Contains(sourceFields, field) || !value.IsList() || slices.ContainsFunc(value.Items(), unreadableSource)
		}
	})
}

// isWithheld reports a secret whose value the pack was not given.
func isWithheld(v props.Value) bool { return v.Sealed() || v.Secret() && v.Text() == props.Redacted }

func sourcesOf(entry props.Value) []props.Value {
	var sources []props.Value
	for _, field := range sourceFields {
		sources = append(sources, entry.Get(field).Items()...)
	}
	return sources
}

func (r rule) hasSource() bool { return r.self || len(sourcesOf(r.value)) > 0 }

// Rejected returns the positions of the entries that the provider is certain to refuse when it applies them.
func Rejected(list props.Value) (positions []int) {
	for position, entry := range list.Items() {
		if isRejected(entry) {
			positions = append(positions, position)
		}
	}
	return positions
}

// isRejected needs a source, because an entry without one is dropped before the provider looks at its ports.
func isRejected(entry props.Value) bool {
	from, _ := entry.Get("fromPort").Int()
	to, _ := entry.Get("toPort").Int()
	return awsdeps.NormalProtocol(entry.Get("protocol").Text()) == awsdeps.AllProtocols && (from != 0 || to != 0) &&
		(entry.Get("self").True() || len(sourcesOf(entry)) > 0)
}

// identity is equal for entries that the provider, which keeps them in a set, takes for one.
func (r rule) identity() string {
	var sources []string
	for i, source := range sourcesOf(r.value) {
		if sources = append(sources, source.Text()); source.Unknown() {
			sources[i] = fmt.Sprint("unknown ", r.position, i)
		}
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
