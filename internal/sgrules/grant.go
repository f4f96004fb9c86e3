package sgrules

import (
	"slices"
	"strings"

	"replaceguard/awsdeps"
	"replaceguard/internal/props"
)

// Grant is one permission that an inline entry or a rule resource asks for, such as TCP 443 from 10.0.0.0/8.
type Grant struct {
	awsdeps.Permission
	// Secret is set when the protocol, a port or the source is a secret.
	Secret bool
	// Awaiting is set when the source is unknown until the update. It names the source's property, and Source is empty.
	Awaiting string
}

// String describes the permission unless it is secret.
func (g Grant) String() string {
	switch {
	case g.Secret:
		return "a secret permission"
	case g.Awaiting != "":
		return g.Traffic()
	case g.Direction == awsdeps.Egress:
		return g.Traffic() + " to " + g.Source
	}
	return g.Traffic() + " from " + g.Source
}

// Allowed is a set of permissions.
type Allowed map[awsdeps.Permission]bool

// AllowedBy returns the permissions of some grants.
func AllowedBy(grants []Grant) Allowed {
	allowed := Allowed{}
	for _, grant := range grants {
		allowed[grant.Permission] = true
	}
	return allowed
}

// Add puts the permissions in the set.
func (a Allowed) Add(permissions []awsdeps.Permission) {
	for _, permission := range permissions {
		a[permission] = true
	}
}

// Inline returns what the readable entries of an inline list allow. self is the source to use for `self: true`.
func Inline(direction string, list props.Value, self string) []Grant {
	var grants []Grant
	for _, r := range parse(list) {
		grants = append(grants, grantsOf(direction, r.value, "protocol", sourceFields, self)...)
	}
	return grants
}

// Standalone returns what a rule resource allows. direction is set for a vpc.SecurityGroupIngressRule or
// vpc.SecurityGroupEgressRule. It is empty for an ec2.SecurityGroupRule, whose `type` input has the direction.
func Standalone(direction string, inputs props.Value, self string) []Grant {
	if direction != "" {
		fields := []string{"cidrIpv4", "cidrIpv6", "prefixListId", "referencedSecurityGroupId"}
		return grantsOf(direction, inputs, "ipProtocol", fields, self)
	}
	fields := []string{"cidrBlocks", ipv6Field, "prefixListIds", "sourceSecurityGroupId"}
	return grantsOf(inputs.Get("type").Text(), inputs, "protocol", fields, self)
}

// MayGrant reports whether a rule resource could allow a permission. It assumes that each encrypted input has the value
// that would match the permission.
func MayGrant(direction string, inputs props.Value, self string, permission awsdeps.Permission) bool {
	matching := map[string]props.Value{
		"type":       props.String(permission.Direction),
		"protocol":   props.String(permission.Protocol),
		"ipProtocol": props.String(permission.Protocol),
		"fromPort":   props.Number(permission.From),
		"toPort":     props.Number(permission.To),
		"self":       props.Bool(true),
	}
	sources := []string{"cidrBlocks", "cidrIpv4", ipv6Field, "cidrIpv6", "prefixListIds", "prefixListId"}
	if strings.HasPrefix(permission.Source, "sg-") {
		sources = []string{"sourceSecurityGroupId", "referencedSecurityGroupId"}
	}
	for _, field := range sources {
		matching[field] = props.String(permission.Source)
	}
	for field, value := range matching {
		if inputs.Get(field).Has(props.Value.Sealed) {
			inputs = inputs.With(field, value)
		}
	}
	matches := func(grant Grant) bool { return grant.Permission == permission }
	return slices.ContainsFunc(Standalone(direction, inputs, self), matches)
}

// grantsOf returns one grant for each source in the given fields, or none if the protocol or a port cannot be read.
func grantsOf(direction string, entry props.Value, protocolField string, fields []string, self string) []Grant {
	protocol := entry.Get(protocolField)
	fromPort, toPort := entry.Get("fromPort"), entry.Get("toPort")
	from, fromKnown := fromPort.Int()
	to, toKnown := toPort.Int()
	portsReadable := (fromKnown || fromPort.Absent()) && (toKnown || toPort.Absent())
	if direction == "" || protocol.Text() == "" || !portsReadable {
		return nil
	}
	var grants []Grant
	add := func(source props.Value, awaiting string) {
		grants = append(grants, Grant{
			Permission: awsdeps.NewPermission(direction, protocol.Text(), from, to, source.Text()),
			Secret:     source.Secret() || protocol.Secret() || fromPort.Secret() || toPort.Secret(),
			Awaiting:   awaiting,
		})
	}
	for _, field := range fields {
		for source := range entry.Get(field).Leaves() {
			if source.Unknown() {
				add(source, field)
			} else if source.Text() != "" && !isWithheld(source) {
				add(source, "")
			}
		}
	}
	if entry.Get("self").True() {
		add(props.String(self), "")
	}
	return grants
}
