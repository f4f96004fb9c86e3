package model

import (
	"strings"

	"github.com/aws/aws-sdk-go-v2/aws/arn"

	"replaceguard/plan"
)

// Location is an AWS account and a region. Either is empty if it is not known or does not matter.
type Location struct{ Account, Region string }

// MayEqual reports whether two locations are not known to differ.
func (l Location) MayEqual(other Location) bool {
	agree := func(a, b string) bool { return a == "" || b == "" || a == b }
	return agree(l.Account, other.Account) && agree(l.Region, other.Region)
}

// LocationOf returns the account and region that a resource's own state shows.
func LocationOf(old *plan.Record) Location {
	location := Location{Account: old.Property("ownerId").Text(), Region: old.Property("region").Text()}
	// An `arn` that is an input belongs to another resource, as a topic policy's is that of its topic.
	parsed, err := arn.Parse(old.Property("arn").Text())
	if err == nil && old.Inputs().Get("arn").Absent() {
		location.Account = parsed.AccountID
		if parsed.Region != "" {
			location.Region = parsed.Region
		}
	}
	return location
}

// Ref identifies one thing in AWS. An ARN or a generated id such as "sg-0123" is enough by itself, so Location and Type
// are then empty. A name, such as an Auto Scaling group's, needs both.
type Ref struct {
	Location
	Type, ID string
}

// KeyRef decodes one of the Keys of an awsdeps.Holder that was found in a location. A key that is a name has the form
// "type:name".
func KeyRef(location Location, key string) Ref {
	typ, name, hasPrefix := strings.Cut(key, ":")
	if hasPrefix && typ != "arn" {
		return Ref{location, typ, name}
	}
	return Ref{ID: key}
}

// Directory finds the resources of a stack that stand for a thing in AWS.
type Directory map[Ref][]directoryEntry

type directoryEntry struct {
	location Location
	resource Resource
}

// Add records that a resource stands for a thing.
func (d Directory) Add(ref Ref, resource Resource) {
	anywhere := Ref{Type: ref.Type, ID: ref.ID}
	d[anywhere] = append(d[anywhere], directoryEntry{ref.Location, resource})
}

// Find returns the resources that may stand for a thing, in the order in which they were added.
func (d Directory) Find(ref Ref) (found []Resource) {
	for _, entry := range d[Ref{Type: ref.Type, ID: ref.ID}] {
		if entry.location.MayEqual(ref.Location) {
			found = append(found, entry.resource)
		}
	}
	return found
}
