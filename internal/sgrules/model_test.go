package sgrules_test

import (
	"fmt"
	"slices"
	"strings"

	"github.com/pulumi/pulumi/sdk/v3/go/property"
	"pgregory.net/rapid"
)

// This file models AWS and the provider on the engine's own values. It shares no code with the package:
// what each spelling means is written out in these tables.
var (
	readBackProtocol = map[string]string{
		"tcp": "tcp", "TCP": "tcp", "6": "tcp", "udp": "udp", "17": "udp", "-1": "-1", "all": "-1", "50": "50",
	}
	readBackSource = map[string]map[string]string{
		"cidrBlocks":     {"10.1.0.0/16": "10.1.0.0/16", "10.2.0.0/16": "10.2.0.0/16", "10.0.0.0/8": "10.0.0.0/8"},
		"ipv6CidrBlocks": {"::/0": "::/0", "2001:db8::/32": "2001:db8::/32", "2001:0DB8::/32": "2001:db8::/32"},
		"prefixListIds":  {"pl-1": "pl-1", "pl-2": "pl-2"},
		"securityGroups": {
			"sg-1": "sg-1", "sg-2": "sg-2", ownAccount + "/sg-1": "sg-1", "222222222222/sg-3": "222222222222/sg-3", ownID: "self",
		},
	}
)

// grant is one source that an entry allows.
type grant struct{ protocol, ports, source, description string }

// secrecy says which parts of a grant are secret.
type secrecy struct{ protocol, from, to, source, description bool }

func (s secrecy) or(other secrecy) secrecy {
	return secrecy{s.protocol || other.protocol, s.from || other.from, s.to || other.to, s.source || other.source, s.description || other.description}
}

func text(v property.Value) string {
	switch {
	case v.IsString():
		return v.AsString()
	case v.IsNumber():
		return fmt.Sprint(v.AsNumber())
	case v.IsComputed():
		return "unknown"
	}
	return ""
}

func items(v property.Value) []property.Value {
	if !v.IsArray() {
		return nil
	}
	return v.AsArray().AsSlice()
}

// visitGrants calls visit for every source of every entry. asTyped is false if AWS would hand the source back changed.
func visitGrants(list property.Value, visit func(g grant, hidden secrecy, asTyped bool)) {
	for _, entry := range items(list) {
		get := entry.AsMap().Get
		secret := func(field string) bool { return list.Secret() || entry.Secret() || get(field).Secret() }
		g := grant{protocol: readBackProtocol[text(get("protocol"))], description: text(get("description"))}
		g.ports = text(get("fromPort")) + "-" + text(get("toPort"))
		hidden := secrecy{protocol: secret("protocol"), from: secret("fromPort"), to: secret("toPort"), description: g.description != "" && secret("description")}
		portsKept := g.protocol != "50" || g.ports == "0-0"
		if !portsKept {
			g.ports = "0-0"
		}
		for field, readBack := range readBackSource {
			for _, source := range items(get(field)) {
				g.source, hidden.source = readBack[text(source)], secret(field) || source.Secret()
				visit(g, hidden, portsKept && g.source == text(source))
			}
		}
		if self := get("self"); self.IsBool() && self.AsBool() {
			g.source, hidden.source = "self", secret("self")
			visit(g, hidden, portsKept)
		}
	}
}

// traffic returns what a list allows, with descriptions. A part is secret if any copy of it is.
func traffic(list property.Value) map[grant]secrecy {
	allowed := map[grant]secrecy{}
	visitGrants(list, func(g grant, hidden secrecy, _ bool) {
		allowed[g] = allowed[g].or(hidden)
	})
	return allowed
}

// settles reports whether every provider version reads the list back as it was written, descriptions aside.
func settles(list property.Value) bool {
	settled := true
	granted, entries := map[grant]bool{}, map[string]bool{}
	blocks, respelled := map[grant]int{}, map[grant]bool{}
	for _, entry := range items(list) {
		var own []grant
		visitGrants(property.New([]property.Value{entry}), func(g grant, _ secrecy, asTyped bool) {
			own, settled = append(own, g), settled && asTyped
		})
		if len(own) == 0 {
			return false
		}
		slices.SortFunc(own, func(a, b grant) int { return strings.Compare(a.source, b.source) })
		if entries[fmt.Sprint(own)] {
			continue
		}
		entries[fmt.Sprint(own)] = true
		for _, g := range own {
			settled, granted[g] = settled && !granted[g], true
		}
		block := grant{own[0].protocol, own[0].ports, "", own[0].description}
		blocks[block]++
		respelled[block] = respelled[block] || strings.ToLower(text(entry.AsMap().Get("protocol"))) != block.protocol
		settled = settled && (blocks[block] == 1 || !respelled[block])
	}
	return settled
}

func rarely(t *rapid.T, label string) bool { return rapid.IntRange(0, 11).Draw(t, label) == 7 }

func sometimesSecret(t *rapid.T, v property.Value) property.Value {
	return v.WithSecret(rarely(t, "secret"))
}

func spelling(t *rapid.T, table map[string]string) string {
	var spellings []string
	for typed := range table {
		spellings = append(spellings, typed)
	}
	slices.Sort(spellings)
	return rapid.SampledFrom(spellings).Draw(t, "spelling")
}

// drawList draws from few values, so that entries often meet.
func drawList(t *rapid.T) property.Value {
	var entries []property.Value
	for range rapid.IntRange(1, 6).Draw(t, "entries") {
		protocol := spelling(t, readBackProtocol)
		port := rapid.SampledFrom([]float64{22, 0}).Draw(t, "port")
		if readBackProtocol[protocol] == "-1" {
			port = 0
		}
		fields := map[string]property.Value{
			"protocol": sometimesSecret(t, property.New(protocol)), "self": sometimesSecret(t, property.New(rapid.IntRange(0, 3).Draw(t, "self") == 3)),
			"fromPort": sometimesSecret(t, property.New(port)), "toPort": sometimesSecret(t, property.New(port)),
		}
		if description := rapid.SampledFrom([]string{"", "", "", "office", "vpn"}).Draw(t, "description"); description != "" {
			fields["description"] = sometimesSecret(t, property.New(description))
		}
		for range rapid.SampledFrom([]int{1, 1, 2, 3, 0}).Draw(t, "sources") {
			field := rapid.SampledFrom([]string{"cidrBlocks", "securityGroups", "ipv6CidrBlocks", "prefixListIds"}).Draw(t, "field")
			source := sometimesSecret(t, property.New(spelling(t, readBackSource[field])))
			fields[field] = sometimesSecret(t, property.New(append(items(fields[field]), source)))
		}
		entries = append(entries, sometimesSecret(t, property.New(fields)))
	}
	return sometimesSecret(t, property.New(entries))
}
