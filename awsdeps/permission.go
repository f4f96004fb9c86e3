package awsdeps

import "replaceguard/internal/awsread"

// The directions of a rule, and how AWS spells every protocol.
const (
	Ingress      = awsread.Ingress
	Egress       = awsread.Egress
	AllProtocols = awsread.AllProtocols
)

// Permission is one rule as AWS stores it: a single source, in a form that compares with ==.
type Permission awsread.Permission

// NewPermission normalizes a rule the way that AWS does.
func NewPermission(direction, protocol string, from, to int, source string) Permission {
	return Permission(awsread.NewPermission(direction, protocol, from, to, source))
}

// NormalProtocol returns the spelling in which a protocol is read back.
func NormalProtocol(protocol string) string { return awsread.NormalProtocol(protocol) }

// HasPorts reports whether AWS keeps the ports of a rule with this normal protocol.
func HasPorts(protocol string) bool { return awsread.HasPorts(protocol) }

// Traffic describes the permission without its source, as in "ingress tcp 443".
func (p Permission) Traffic() string { return awsread.Permission(p).Traffic() }
