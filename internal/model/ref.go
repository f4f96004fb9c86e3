// Package model holds the values that the layers of the judge pass to each other: what is declared of a type,
// and what a survey finds. It names no type itself.
package model

import (
	"strings"

	"github.com/aws/aws-sdk-go-v2/aws/arn"

	"replaceguard/plan"
)

// Location is where a thing exists. A part is empty where it is not known or does not matter.
type Location struct{ Account, Region string }

// MayEqual reports whether two places are not known to differ.
func (p Location) MayEqual(other Location) bool {
	agree := func(a, b string) bool { return a == "" || b == "" || a == b }
	return agree(p.Account, other.Account) && agree(p.Region, other.Region)
}

// LocationOf returns what a record itself says of its place.
func LocationOf(old *plan.Record) Location {
	place := Location{Account: old.Property("ownerId").Text(), Region: old.Property("region").Text()}
	// An `arn` that is an input is another resource's.
	if parsed, err := arn.Parse(old.Property("arn").Text()); err == nil && old.Inputs().Get("arn").Absent() {
		place.Account = parsed.AccountID
		if parsed.Region != "" {
			place.Region = parsed.Region
		}
	}
	return place
}

// Ref identifies one thing in AWS. An ARN or a generated id is the same thing everywhere, and has no place or type.
// A name means something only with both.
type Ref struct {
	Location
	Type, ID string
}

// KeyRef decodes one of awsdeps.Holder's Keys that was seen in a place. A name there has the form "type:name".
func KeyRef(place Location, key string) Ref {
	if typ, name, named := strings.Cut(key, ":"); named && typ != "arn" {
		return Ref{place, typ, name}
	}
	return Ref{ID: key}
}

// Directory finds the resources that stand for a thing.
type Directory map[Ref][]directoryEntry

type directoryEntry struct {
	place    Location
	resource Resource
}

// Add records that a resource stands for a thing.
func (d Directory) Add(ref Ref, resource Resource) {
	anywhere := Ref{Type: ref.Type, ID: ref.ID}
	d[anywhere] = append(d[anywhere], directoryEntry{ref.Location, resource})
}

// Find returns the resources in the order in which they were added.
func (d Directory) Find(ref Ref) (found []Resource) {
	for _, entry := range d[Ref{Type: ref.Type, ID: ref.ID}] {
		if entry.place.MayEqual(ref.Location) {
			found = append(found, entry.resource)
		}
	}
	return found
}
