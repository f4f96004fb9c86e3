package advice

import (
	"net/netip"
	"slices"
	"strconv"
	"strings"

	"replaceguard/internal/fix"
	"replaceguard/internal/model"
	"replaceguard/plan"
)

// GeneratedName returns the edits that let the provider choose a name.
func GeneratedName(r model.Resource) fix.Fix {
	binding, name := r.Decl.Delete, r.NameProperty()
	limit := strconv.Itoa(binding.LongestPrefix)
	drop := fix.DropNameShort.With(name, name, limit)
	switch {
	// A resource that stays keeps its name when the input goes, but a prefix would replace it.
	case r.Op == plan.Keep, !slices.ContainsFunc(r.Traits.Replacing, func(p plan.Property) bool { return p.Name == name+"Prefix" }):
		drop = fix.DropNameOnly.With(name)
	case binding.LongestPrefix == 0:
		drop = fix.DropName.With(name, name)
	case len(r.URN.Name()) > binding.LongestLogicalName:
		drop = fix.ShortPrefix.With(name, name, limit)
	}
	// An ignored name is copied from the state, and then counts as chosen.
	if r.Old != nil && slices.Contains(r.Goal.IgnoreChanges, name) {
		return fix.Fix{fix.Unignore.With(name, r.Quoted()), drop}
	}
	return fix.Fix{drop}
}

// anotherKey is the edit that gives a resource of a kind a name or a range of its own.
func anotherKey(r model.Resource) fix.Step {
	if r.Kind().HasRange() {
		return fix.OtherRange.With(r.Noun())
	}
	return fix.OtherName.With(r.NameProperty())
}

// ClashesWithOld reports whether a replacement has, or may have, the name of the old resource or a range that overlaps it.
func ClashesWithOld(r model.Resource) bool {
	if !r.Kind().HasRange() || r.Op != plan.Replace {
		return keepsName(r)
	}
	for i, unique := range r.Kind().UniqueKeys {
		input := unique.Parts[len(unique.Parts)-1].Name
		planned, old := r.Planned(input), r.Old.Property(input)
		// Nearly every subnet has the first range, its IPv4 one. So only that is assumed to clash when it cannot be read.
		mayClash := i == 0 && (planned.Unknown() || old.Sealed())
		newRange, _ := netip.ParsePrefix(planned.Text())
		oldRange, _ := netip.ParsePrefix(old.Text())
		if mayClash || newRange.Overlaps(oldRange) {
			return true
		}
	}
	return false
}

// keepsName reports whether a replacement asks, or may ask, for the name that the old resource has.
func keepsName(r model.Resource) bool {
	if r.Op != plan.Replace || slices.Contains(r.Goal.Defaults, r.NameProperty()) && !r.Predictable {
		return false
	}
	name := r.Inputs().Get(r.NameProperty())
	return name.Unknown() || !name.Absent() && (r.OldName().Sealed() || strings.EqualFold(name.Text(), r.OldName().Text()))
}

// takesNameOf reports a new resource with the name of one that has left the program, from the same provider.
func takesNameOf(r, old model.Resource) bool {
	name := r.Inputs().Get(r.NameProperty()).Text()
	return old.Op == plan.Delete && !old.Old.PendingDelete && name != "" && name == old.OldName().Text() &&
		r.Goal != nil && r.Goal.Provider.URN == old.Old.ProviderURN() && !slices.Contains(r.Traits.Differing(old.Old, r.Inputs()), "region")
}
