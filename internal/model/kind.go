package model

import (
	"cmp"
	"regexp"
	"time"

	"replaceguard/awsdeps"
	"replaceguard/plan"
)

// Kind is what AWS refuses about one sort of resource, whichever provider manages it.
type Kind struct {
	Noun    string
	Refusal Refusal
	// HeldBy describes the holders for the reference.
	HeldBy string
	// ErrorCode is AWS's refusal to delete one that is in use.
	ErrorCode string
	// IDPattern matches an id or ARN as people give it; its first group is the id that Lookup takes.
	IDPattern *regexp.Regexp
	// Lookup is not declared. The catalog takes it from awsdeps, by the Noun.
	Lookup awsdeps.Lookup
	// KnownByName is set when the id is a name, which another place or a successor can have too.
	KnownByName bool
	// Global is set when the kind has no region.
	Global bool
	// Shareable is set when another account can be given the use of one, and then sees only its own holders.
	Shareable bool
	// NameIsWorldwide is set when AWS tells any account whether an id exists.
	NameIsWorldwide bool
	// ContainsHolders is set when the holders are inside it, so that they must be removed and cannot just be moved.
	ContainsHolders bool
	// UsedVia is what its holders use it through, where they never name it. Nothing then orders their deletes before its own.
	UsedVia string
	// Data says what is lost with one.
	Data string
	// UniqueKeys is not declared. The catalog fills it with the keys that the kind's own type has, such as its name.
	UniqueKeys []*UniqueKey
	// WhyHoldersCannotMove says why holders cannot follow a replacement, which rules out create-first as a fix.
	WhyHoldersCannotMove string
	// SecondOneNeeds is what a second one needs in order to serve the same holders. Without it, none is advised.
	SecondOneNeeds string
	// WithoutParts says what becomes of one that has lost its parts and is still in use.
	WithoutParts string
}

// HasRange reports whether a range of addresses tells two resources of the kind apart, as for subnets, and not a name.
func (k *Kind) HasRange() bool { return len(k.UniqueKeys) > 0 && k.UniqueKeys[0].IsRange() }

// IsAlwaysProbed reports whether AWS is asked about every new name or range, so that a conflict does not go unseen.
func (k *Kind) IsAlwaysProbed() bool {
	return len(k.UniqueKeys) > 0 && k.UniqueKeys[0].ProbeWhen == Always
}

// Refusal is why AWS refuses to delete one of a kind.
type Refusal int

// The refusals. Only the first can depend on the order of a replacement.
const (
	InUse Refusal = iota
	NotEmpty
	Protected
)

// Ref identifies the resource of this kind that has an id in a place.
func (k *Kind) Ref(place Location, id string) Ref {
	if !k.KnownByName {
		return Ref{ID: id}
	}
	return Ref{k.Scoped(place), k.Noun, id}
}

// IsUsedIndirectly reports whether the holders never name it.
func (k *Kind) IsUsedIndirectly() bool { return k.UsedVia != "" }

// Scoped drops the part of a place that does not tell two of this kind apart.
func (k *Kind) Scoped(place Location) Location {
	if k.Global {
		place.Region = ""
	}
	return place
}

// ProviderDelete is what a provider does about a kind.
type ProviderDelete struct {
	Kind *Kind
	// Retry is how long the provider retries a refused delete. Adjustable is set when customTimeouts.delete changes that.
	Retry      time.Duration
	Adjustable bool
	// Wait is nil if the provider starts with the delete.
	Wait *Wait
	// NameProperty is "name" unless set.
	NameProperty string
	// LongestPrefix and LongestLogicalName limit how a generated name can be had. Zero means no limit that matters.
	LongestPrefix, LongestLogicalName int
	// NameIsOrdinary is set when a chosen name, and the delete-first that comes with it, matter only where a holder would wait.
	NameIsOrdinary bool
	ForceOptions   []ForceOption
	Locks          []*Lock
	// Snapshot is nil if a delete never takes one.
	Snapshot *Snapshot
}

// Wait is a provider's wait for some holders, before it tries the delete. If one of them stays, it fails there.
type Wait struct {
	For func(awsdeps.Holder) bool
	// What completes "waits for".
	What string
	// AtLeast applies when the retry is shorter.
	AtLeast time.Duration
}

// Name returns the input that holds the resource's name.
func (b *ProviderDelete) Name() string { return cmp.Or(b.NameProperty, "name") }

// RetryFor returns how long the provider retries the delete of one resource.
func (b *ProviderDelete) RetryFor(old *plan.Record) time.Duration {
	if b.Adjustable && old.DeleteTimeout > 0 {
		return old.DeleteTimeout
	}
	return b.Retry
}
