package model

import (
	"regexp"

	"replaceguard/awsdeps"
)

// Kind is a type of AWS resource whose delete the pack checks, such as a security group. A Kind has only what is true
// of AWS itself. What a Pulumi provider adds is in [ProviderDelete].
type Kind struct {
	// Noun is what messages call the resource, such as "security group". The setting `skipKinds` takes the same text.
	Noun string
	// Refusal is why AWS refuses the delete. It decides how a finding is worded, and the kind's table in docs/kinds.md.
	Refusal Refusal
	// HeldBy lists the possible holders for docs/kinds.md, such as "RDS instances and clusters".
	HeldBy string
	// ErrorCode is what AWS answers when it refuses the delete. It is printed as in "The update will fail with
	// DependencyViolation."
	ErrorCode string
	// IDPattern matches an id or an ARN that a user gives on the command line. Its first group is the id that Lookup
	// takes.
	IDPattern *regexp.Regexp
	// Lookup asks AWS for the holders. A declaration leaves it out, and the catalog finds it in awsdeps by the Noun.
	Lookup awsdeps.Lookup
	// KnownByName is set when the resource's id is its name, as for a DB subnet group. A resource in another account or
	// region can then have the same id, and so can the resource's own replacement.
	KnownByName bool
	// Global is set when the resource belongs to no region, as an IAM role does.
	Global bool
	// Shareable is set when the owner can share the resource with another account, as with a subnet. Each account then
	// sees only its own holders, so the pack checks whose credentials it has.
	Shareable bool
	// NameIsWorldwide is set when a name means the same resource in every account, as a bucket's name does.
	NameIsWorldwide bool
	// ContainsHolders is set when the holders are inside the resource, as subnets are inside a VPC. The fix then says
	// "remove X from it", and not "take X off it".
	ContainsHolders bool
	// HostsHolders is set when the holders run in the resource, as a network interface does in a subnet. Such a holder
	// cannot be taken off the resource, so the fix says to delete or move it.
	HostsHolders bool
	// UsedVia is set when holders depend on the resource without referring to it, so that Pulumi does not know to
	// delete them first. For an internet gateway it is "public address", printed as in "These still use it, through a
	// public address".
	UsedVia string
	// Data says what is lost with the resource, such as "every image in it". It completes "accept the permanent loss
	// of" in a fix.
	Data string
	// UniqueKeys are the keys of the kind's own type, such as its name. A declaration leaves them out, and the catalog
	// fills them in.
	UniqueKeys []*UniqueKey
	// WhyHoldersCannotMove is set when holders cannot switch to a replacement, so that a create-first replacement is no
	// fix. It is a whole sentence, printed as a note: "RDS does not move a database to another subnet group of the same
	// VPC."
	WhyHoldersCannotMove string
	// SecondOneNeeds is what a second resource must have to serve the same holders, such as "all of its rules". It is
	// printed in the fix that adds a second security group for other stacks to move to. If it is empty, that fix is not
	// offered.
	SecondOneNeeds string
	// WithoutParts says what happens when the resource is still in use after its parts are deleted (see [Part]). For a
	// security group and its rules it is "the group stays attached without them". It ends the note that warns of an
	// outage.
	WithoutParts string
}

// HasRange reports whether the kind's unique key is a range of IP addresses, as a subnet's is, and not a name.
func (k *Kind) HasRange() bool { return len(k.UniqueKeys) > 0 && k.UniqueKeys[0].IsRange() }

// IsAlwaysProbed reports whether the pack asks AWS about every new name or range of the kind.
func (k *Kind) IsAlwaysProbed() bool {
	return len(k.UniqueKeys) > 0 && k.UniqueKeys[0].ProbeWhen == Always
}

// Refusal is why AWS refuses to delete a resource.
type Refusal int

// The refusals. Only InUse can depend on whether a replacement is create-first or delete-first.
const (
	// InUse means that something else uses the resource, as an instance uses a security group.
	InUse Refusal = iota
	// NotEmpty means that the resource has contents, as a bucket has objects.
	NotEmpty
	// Protected means that a setting of the resource forbids the delete, as a table's deletion protection does.
	Protected
)

// Ref identifies the resource of this kind that has an id in a location.
func (k *Kind) Ref(location Location, id string) Ref {
	if !k.KnownByName {
		return Ref{ID: id}
	}
	return Ref{k.Scoped(location), k.Noun, id}
}

// IsUsedIndirectly reports whether holders use the resource without referring to it. See UsedVia.
func (k *Kind) IsUsedIndirectly() bool { return k.UsedVia != "" }

// CanBeTakenOff reports whether an edit of a holder frees the resource, as another list of groups frees a security group.
func (k *Kind) CanBeTakenOff() bool {
	return k.Refusal == InUse && !k.ContainsHolders && !k.HostsHolders && !k.IsUsedIndirectly()
}

// Scoped returns the part of a location that tells resources of this kind apart. For an IAM role that is only the
// account.
func (k *Kind) Scoped(location Location) Location {
	if k.Global {
		location.Region = ""
	}
	return location
}
