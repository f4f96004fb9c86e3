package sgrules

import (
	"cmp"
	"slices"
	"strings"

	"replaceguard/awsdeps"
	"replaceguard/internal/props"
)

// Grant is one permission that a declaration asks for.
type Grant struct {
	awsdeps.Permission
	// Secret is set when any part of the permission is.
	Secret bool
	// Awaiting names the property whose unknown value is the source, which is then empty.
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

// Add adds some permissions.
func (a Allowed) Add(permissions []awsdeps.Permission) {
	for _, permission := range permissions {
		a[permission] = true
	}
}

// Inline returns what the readable entries of an inline list allow. self stands for the group's own id.
func Inline(direction string, list props.Value, self string) []Grant {
	var grants []Grant
	for _, r := range parse(list) {
		grants = append(grants, grantsOf(direction, r.value, "protocol", sourceFields, self)...)
	}
	return grants
}

// Standalone returns what a rule resource allows. An empty direction is read from its `type` input.
func Standalone(direction string, inputs props.Value, self string) []Grant {
	if direction != "" {
		return grantsOf(direction, inputs, "ipProtocol", []string{"cidrIpv4", "cidrIpv6", "prefixListId", "referencedSecurityGroupId"}, self)
	}
	return grantsOf(inputs.Get("type").Text(), inputs, "protocol", []string{"cidrBlocks", ipv6Field, "prefixListIds", "sourceSecurityGroupId"}, self)
}

// MayGrant reports whether a rule resource could allow a permission, taking each encrypted input to be whatever fits.
func MayGrant(direction string, inputs props.Value, self string, permission awsdeps.Permission) bool {
	fitting := map[string]props.Value{
		"type": props.String(permission.Direction), "protocol": props.String(permission.Protocol), "ipProtocol": props.String(permission.Protocol),
		"fromPort": props.Number(permission.From), "toPort": props.Number(permission.To), "self": props.Bool(true),
	}
	sources := []string{"cidrBlocks", "cidrIpv4", ipv6Field, "cidrIpv6", "prefixListIds", "prefixListId"}
	if strings.HasPrefix(permission.Source, "sg-") {
		sources = []string{"sourceSecurityGroupId", "referencedSecurityGroupId"}
	}
	for _, field := range sources {
		fitting[field] = props.String(permission.Source)
	}
	for field, value := range fitting {
		if inputs.Get(field).Has(props.Value.Sealed) {
			inputs = inputs.With(field, value)
		}
	}
	return slices.ContainsFunc(Standalone(direction, inputs, self), func(grant Grant) bool { return grant.Permission == permission })
}

func grantsOf(direction string, entry props.Value, protocolField string, fields []string, self string) (grants []Grant) {
	protocol, fromPort, toPort := entry.Get(protocolField), entry.Get("fromPort"), entry.Get("toPort")
	from, fromKnown := fromPort.Int()
	to, toKnown := toPort.Int()
	if direction == "" || protocol.Text() == "" || !fromKnown && !fromPort.Absent() || !toKnown && !toPort.Absent() {
		return nil
	}
	add := func(source props.Value, awaiting string) {
		grants = append(grants, Grant{
			Permission: awsdeps.NewPermission(direction, protocol.Text(), from, to, source.Text()), Awaiting: awaiting,
			Secret: cmp.Or(source.Secret(), protocol.Secret(), fromPort.Secret(), toPort.Secret()),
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
