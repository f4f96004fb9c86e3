package model

import (
	"time"

	"replaceguard/awsdeps"
	"replaceguard/internal/props"
	"replaceguard/plan"
)

// Type is what the pack knows about one type of Pulumi resource. Only Tokens is required.
type Type struct {
	// Tokens are the type's tokens, such as "aws:lb/listener:Listener". The current token comes first, and older
	// spellings follow.
	Tokens []string
	// Noun is what messages call a resource that is of no kind, such as "rule". The default is "resource".
	Noun string
	// Traits says which inputs force a replacement. It must list at least the references that do, such as an instance's
	// `subnetId`. Pulumi deletes such a holder ahead of a delete-first replacement, while any other holder stays and
	// blocks it.
	Traits *plan.Traits
	// Delete is set when the type is of a kind, so that the pack checks its deletes.
	Delete *ProviderDelete
	// References are the ways in which a resource of this type can hold a resource of a kind.
	References []Reference

	// HoldsOnlyByReference is set when References is complete. An ECS task definition has none and holds nothing, for
	// example. Without this field, any input that has the id of a resource may mean that the resource is held.
	HoldsOnlyByReference bool
	// NotInAWS is set when the resource is not an AWS resource, as a Helm release is not. AWS never lists it as a
	// holder.
	NotInAWS bool
	// Keys returns the ids of the things in AWS that the resource controls, spelled as in the Keys of an
	// awsdeps.Holder. That is how a holder is matched to its resource. The default is the resource's id and ARN. A NAT
	// gateway adds the id of its network interface.
	Keys func(id string, property func(string) props.Value) []string
	// Attachment is set when the resource controls only one reference of something else. A
	// NetworkInterfaceSecurityGroupAttachment puts a group on an interface, and its delete leaves the interface.
	Attachment bool
	// Part is set when the resource is an entry inside another, as a standalone rule is inside its security group.
	Part *Part
	// Controls says which holders the resource may create or remove although the stack does not list them.
	Controls Control

	// Names are the properties that can have the resource's name in AWS, such as `identifier`. The last that is present
	// is printed when the resource is listed as a holder from the state alone. If any is secret, the holder's name is
	// hidden.
	Names []string
	// Title, if set, returns what to print in place of that name. A security group adds its id, for example.
	Title func(old *plan.Record, name string) string
	// OpaqueID is set when the id does not contain the name, as "sg-0123" does not. The id can then be printed even if
	// the name is secret.
	OpaqueID bool
	// Untraceable is set when a lookup may see the holder without learning which resource it belongs to. The network
	// interfaces of a Redshift cluster are an example. The pack then also believes the references in the state.
	Untraceable bool
	// DescribedBy is a property whose value AWS puts in the description of the resource's network interfaces, such as
	// an OpenSearch domain's `domainName`. The pack uses it to find the owner of such an interface.
	DescribedBy string
	// SearchHint returns an ECS cluster for the lookups to search first. See awsdeps.Options.LikelyClusters.
	SearchHint func(old *plan.Record) string

	// SkipDelete is an input that makes the provider leave the resource in AWS, such as a function's `skipDestroy`.
	SkipDelete string
	// NeverDeleted is set when the provider always leaves the resource in AWS, as it does a default security group.
	NeverDeleted bool
	// DeleteTakes is roughly how long the resource remains a holder after its own delete has begun. A database takes
	// longer to go than the provider retries the delete of its parameter group.
	DeleteTakes time.Duration
	// Sizes are inputs such as an ECS service's `desiredCount`. If any of them is zero, the resource runs nothing.
	Sizes []string
	// ReplacesInstances reports whether an update with these inputs replaces the running instances, as it does for an
	// Auto Scaling group that has `instanceRefresh`.
	ReplacesInstances func(inputs props.Value) bool
	// RaisesQuota is set for a type that asks AWS for a higher quota. It is the input that has the quota's code.
	RaisesQuota string
}

// Matters reports whether a resource of the type can be a holder or be held. The pack saves time by never decoding the
// properties of other resources.
func (t *Type) Matters() bool {
	canHold := !t.HoldsOnlyByReference || t.References != nil || t.Keys != nil
	canBeHeld := t.Delete != nil
	return !t.NotInAWS && (canHold || canBeHeld)
}

// Part describes a resource that is one entry inside another, as a standalone rule is inside its security group.
type Part struct {
	// Noun is printed with a count, as in "Pulumi strips 2 standalone rules".
	Noun string
	// Of is the property that has the id of the containing resource, such as `securityGroupId`.
	Of string
	// Is reports whether a holder that AWS listed is this entry. The holder's ID is that of the containing resource.
	// The answer can be Maybe if inputs are encrypted.
	Is func(old *plan.Record, holder awsdeps.Holder) plan.Answer
	// Entries returns the permissions that the readable inputs grant, for comparison with a holder's Rule. The list is
	// complete unless an input is encrypted.
	Entries func(old *plan.Record) []awsdeps.Permission
}

// Control says which holders a resource can create, move or remove although the stack does not list them. A
// CloudFormation stack can run instances in a subnet, for example. If the update changes such a resource in time, the
// pack only warns about those holders. The zero value controls nothing.
type Control struct {
	Scope ControlScope
	// HolderTypes are the holders that the resource controls if Scope is ControlsOwnParts.
	HolderTypes []awsdeps.HolderType
	// FromAnywhere is set when the resource can control those holders with no dependency on the resource that is deleted.
	// An Identity Center permission set has only the name of a policy, for example. Only holders that a service made count then.
	FromAnywhere bool
}

// ControlScope says how wide a range of holders a resource may control.
type ControlScope int

// The scopes, from the narrowest to the widest.
const (
	ControlsNothing ControlScope = iota
	// ControlsOwnParts is for a service that creates holders of known types, as an RDS proxy creates VPC endpoints.
	ControlsOwnParts
	// ControlsUnknown is for a type that has no declaration.
	ControlsUnknown
	// ControlsAnything is for a CloudFormation stack, a Kubernetes resource or a script.
	ControlsAnything
)
