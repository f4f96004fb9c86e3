package fate

import (
	"slices"

	"replaceguard/internal/fix"
	"replaceguard/internal/model"
	"replaceguard/internal/prose"
)

// Fate is what has become of a holder by the time that the provider gives up on the delete.
// The values appear in the JSON reports, so they cannot change.
type Fate string

// The package comment explains each fate.
const (
	Released Fate = "released"
	Slow     Fate = "slow"
	Stays    Fate = "stays"
	Likely   Fate = "likely"
	Unknown  Fate = "unknown"
	Dangles  Fate = "dangles"
)

// Verdict is the decision on one holder.
type Verdict struct {
	Fate Fate
	// Why is printed after the holder's name, as in "waits for the new security group". An "it" there is the target.
	Why string
	// Fix is the edit to the program that would release the holder, if one is known.
	Fix fix.Step
}

var released = Verdict{Fate: Released}

func stays(why string) Verdict   { return Verdict{Fate: Stays, Why: why} }
func likely(why string) Verdict  { return Verdict{Fate: Likely, Why: why} }
func unknown(why string) Verdict { return Verdict{Fate: Unknown, Why: why} }

func (v Verdict) withFix(step fix.Step) Verdict {
	v.Fix = step
	return v
}

// blockingFates are the fates that can block a delete, from the least certain to the most.
var blockingFates = []Fate{Unknown, Likely, Stays}

func (v Verdict) mayBlock() bool { return slices.Contains(blockingFates, v.Fate) }

func (v Verdict) isExpectedToBlock() bool { return v.Fate == Stays || v.Fate == Likely }

// or combines the verdicts on two ways in which a holder could go, such as being deleted itself and being deleted with
// its container. One way is enough, so the verdict that is less sure to block wins. Of two equal ones, v wins.
func (v Verdict) or(other Verdict) Verdict {
	if slices.Index(blockingFates, other.Fate) < slices.Index(blockingFates, v.Fate) {
		return other
	}
	return v
}

// JudgedHolder is a holder with its verdict.
type JudgedHolder struct {
	*model.LinkedHolder
	Verdict
}

// IsLock reports whether the holder is a setting of the target itself, such as deletion protection.
func (h JudgedHolder) IsLock() bool { return h.Lock != nil }

// JudgedHolders are the holders of one target.
type JudgedHolders []JudgedHolder

// With returns the holders that have one of the fates, grouped in the order in which the fates are given.
func (holders JudgedHolders) With(fates ...Fate) (chosen JudgedHolders) {
	// The result is allocated once, at its full size, because a security group can have tens of thousands of holders.
	count := 0
	for _, holder := range holders {
		if slices.Contains(fates, holder.Fate) {
			count++
		}
	}
	chosen = slices.Grow(chosen, count)
	for _, fate := range fates {
		for _, holder := range holders {
			if holder.Fate == fate {
				chosen = append(chosen, holder)
			}
		}
	}
	return chosen
}

// Obstacles returns the holders that will or may block the delete, the most certain first.
func (holders JudgedHolders) Obstacles() JudgedHolders { return holders.With(Stays, Likely, Unknown) }

func (holders JudgedHolders) has(fate Fate) bool {
	return slices.ContainsFunc(holders, func(holder JudgedHolder) bool { return holder.Fate == fate })
}

// Split returns the holders that pass a test, and the rest.
func (holders JudgedHolders) Split(test func(JudgedHolder) bool) (passing, rest JudgedHolders) {
	for _, holder := range holders {
		if test(holder) {
			passing = append(passing, holder)
		} else {
			rest = append(rest, holder)
		}
	}
	return passing, rest
}

// Titles lists the holders for use in a sentence.
func (holders JudgedHolders) Titles() string {
	var titles []string
	for _, holder := range holders {
		titles = append(titles, holder.Title())
	}
	return prose.Enumerate(slices.Compact(titles))
}
