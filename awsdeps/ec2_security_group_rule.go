package awsdeps

import (
	"fmt"
	"net/netip"
	"strings"

	"github.com/aws/aws-sdk-go-v2/aws"
	ec2types "github.com/aws/aws-sdk-go-v2/service/ec2/types"
)

// The directions of a rule, spelled as a security group's properties are.
const (
	Ingress = "ingress"
	Egress  = "egress"
)

// AllProtocols is the protocol of a rule that allows all traffic.
const AllProtocols = "-1"

// Permission is a security group rule as AWS stores it, with a single source. Permissions from NewPermission can be
// compared with ==.
type Permission struct {
	Direction, Protocol string
	From, To            int
	// Source is an IP range, a prefix list id or a security group id. For an egress rule it is the destination.
	Source string
}

// NewPermission normalizes a rule the way that AWS does.
func NewPermission(direction, protocol string, from, to int, source string) Permission {
	protocol = NormalProtocol(protocol)
	if !HasPorts(protocol) {
		from, to = 0, 0
	}
	if prefix, err := netip.ParsePrefix(source); err == nil {
		source = prefix.String()
	} else if _, group, qualified := strings.Cut(source, "/sg-"); qualified {
		source = "sg-" + group
	}
	return Permission{direction, protocol, from, to, source}
}

var protocolNames = map[string]string{"all": AllProtocols, "1": "icmp", "6": "tcp", "17": "udp", "58": "icmpv6"}

// NormalProtocol returns a protocol as AWS reports it: "6" and "TCP" both become "tcp".
func NormalProtocol(protocol string) string {
	protocol = strings.ToLower(protocol)
	if name, known := protocolNames[protocol]; known {
		return name
	}
	return protocol
}

// HasPorts reports whether AWS keeps the ports of a rule with this protocol, which must be a result of
// NormalProtocol.
func HasPorts(protocol string) bool {
	return protocol == "tcp" || protocol == "udp" || protocol == "icmp" || protocol == "icmpv6"
}

// Traffic describes the permission without its source, as in "ingress tcp 443".
func (p Permission) Traffic() string {
	switch {
	case p.Protocol == AllProtocols:
		return p.Direction + " of all traffic"
	case !HasPorts(p.Protocol):
		return p.Direction + " protocol " + p.Protocol
	case p.From == p.To:
		return fmt.Sprintf("%s %s %d", p.Direction, p.Protocol, p.From)
	}
	return fmt.Sprintf("%s %s %d-%d", p.Direction, p.Protocol, p.From, p.To)
}

func permissionsOf(group *ec2types.SecurityGroup) []Permission {
	var permissions []Permission
	byDirection := map[string][]ec2types.IpPermission{Ingress: group.IpPermissions, Egress: group.IpPermissionsEgress}
	for direction, rules := range byDirection {
		for _, rule := range rules {
			add := func(source *string) {
				from, to := int(aws.ToInt32(rule.FromPort)), int(aws.ToInt32(rule.ToPort))
				permission := NewPermission(direction, aws.ToString(rule.IpProtocol), from, to, aws.ToString(source))
				permissions = append(permissions, permission)
			}
			for _, source := range rule.IpRanges {
				add(source.CidrIp)
			}
			for _, source := range rule.Ipv6Ranges {
				add(source.CidrIpv6)
			}
			for _, source := range rule.PrefixListIds {
				add(source.PrefixListId)
			}
			for _, source := range rule.UserIdGroupPairs {
				add(source.GroupId)
			}
		}
	}
	return permissions
}
