package awsterms

import (
	"regexp"
	"slices"
	"strings"
)

// NamedGroup is a security group as people tell it from others.
type NamedGroup struct{ ID, Name, NameTag, VPC string }

var generatedSuffix = regexp.MustCompile(`-[0-9a-f]{7}$`)

// IsCalled reports whether a name is the group's own, its Name tag, or the one that Pulumi generated its own from.
func (g NamedGroup) IsCalled(name string) bool {
	return slices.ContainsFunc([]string{g.Name, g.NameTag, generatedSuffix.ReplaceAllString(g.Name, "")}, func(own string) bool { return strings.EqualFold(own, name) })
}
