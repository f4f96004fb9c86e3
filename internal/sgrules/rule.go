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
type Group struct{ ID, Account string }

// key is what AWS and the provider group sources by.
type key struct {
	protocol, description string
	from, to              int
}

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
		protocol := value.Get("protocol").Text()
		unreadableList := func(field string) bool {
			sources := value.Get(field)
			return !sources.Absent() && !sources.IsList() || slices.ContainsFunc(sources.Items(), func(source props.Value) bool {
				return source.Text() == "" && !source.Unknown()
			})
		}
		if !fromKnown || !toKnown || protocol == "" || slices.ContainsFunc(sourceFields, unreadableList) ||
			value.Get("description").Unknown() || value.Get("self").Unknown() || value.Has(isWithheld) {
			continue
		}
		stored := awsdeps.NewPermission("", protocol, from, to, "")
		rules = append(rules, rule{
			position: position, value: value, from: from, to: to, self: value.Get("self").True(),
			key: key{stored.Protocol, value.Get("description").Text(), stored.From, stored.To},
		})
	}
	return rules
}

// isWithheld reports a secret whose value the pack was not given.
func isWithheld(v props.Value) bool { return v.Sealed() || v.Secret() && v.Text() == props.Redacted }

func (r rule) sources() []props.Value {
	var sources []props.Value
	for _, field := range sourceFields {
		sources = append(sources, r.value.Get(field).Items()...)
	}
	return sources
}

func (r rule) hasSource() bool { return r.self || len(r.sources()) > 0 }

func (r rule) rejected() bool {
	return r.key.protocol == awsdeps.AllProtocols && (r.from != 0 || r.to != 0) && r.hasSource()
}

// identity is equal for entries that the provider, which keeps them in a set, takes for one.
func (r rule) identity() string {
	var sources []string
	for i, source := range r.sources() {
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
		}
	}
	if self := entry.Get("self"); self.True() {
		parts = append(parts, "self: "+self.Display())
	}
	if description := entry.Get("description"); description.Text() != "" {
		parts = append(parts, "description: "+text(description))
	}
	return "{" + strings.Join(parts, ", ") + "}"
}
