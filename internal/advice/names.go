package advice

import (
	"cmp"
	"net/netip"
	"slices"
	"strconv"
	"strings"

	"replaceguard/internal/fix"
	"replaceguard/internal/model"
	"replaceguard/plan"
)

// GeneratedName returns the edits that let Pulumi generate the resource's name, so that a replacement can be
// create-first.
func GeneratedName(r model.Resource) fix.Fix {
	declared, name := r.Decl.Delete, r.NameProperty()
	limit := strconv.Itoa(declared.LongestPrefix)
	drop := fix.DropNameShort.With(name, name, limit)
	isPrefix := func(p plan.Property) bool { return p.Name == name+"Prefix" }
	switch {
	// A resource that is not being replaced keeps its name when the input is removed, but a new prefix would replace it.
	case r.Op == plan.Keep, !slices.ContainsFunc(r.Traits.Replacing, isPrefix):
		drop = fix.DropNameOnly.With(name)
	case declared.LongestPrefix == 0:
		drop = fix.DropName.With(name, name)
	case len(r.URN.Name()) > declared.LongestLogicalName:
		drop = fix.ShortPrefix.With(name, name, limit)
	}
	// Pulumi copies a name in `ignoreChanges` from the state, and the provider then takes it for a chosen name.
	if r.Old != nil && slices.Contains(r.Goal.IgnoreChanges, name) {
		return fix.Fix{fix.Unignore.With(name, r.Quoted()), drop}
	}
	return fix.Fix{drop}
}

// anotherKey returns the edit that gives a resource another name, or a subnet another range. If the program can choose
// no part of the key, the old resource has to be deleted first. An internet gateway's key, for example, is its VPC.
func anotherKey(r model.Resource) fix.Step {
	keys := r.Kind().UniqueKeys
	switch {
	case r.Kind().HasRange():
		return fix.OtherRange.With(r.Noun())
	case len(keys) > 0 && !slices.ContainsFunc(keys[0].Parts, func(part model.KeyPart) bool { return part.Free }):
		return fix.DeleteFirstOn.With(r.Quoted())
	}
	return fix.OtherName.With(r.NameProperty())
}

// ClashesWithOld reports whether a replacement has, or may have, the old resource's name or an overlapping range.
func ClashesWithOld(r model.Resource) bool {
	if !r.Kind().HasRange() || r.Op != plan.Replace {
		return asksForOldName(r)
	}
	for i, key := range r.Kind().UniqueKeys {
		input := key.Parts[len(key.Parts)-1].Name
		planned, old := r.Planned(input), r.Old.Property(input)
		// Nearly every subnet has an IPv4 range, which is the first key.
		// Only that is assumed to overlap when it cannot be read.
		mayClash := i == 0 && (planned.Unknown() || old.Sealed())
		newRange, _ := netip.ParsePrefix(planned.Text())
		oldRange, _ := netip.ParsePrefix(old.Text())
		if mayClash || newRange.Overlaps(oldRange) {
			return true
		}
	}
	return false
}

// keepsName reports whether a replacement cannot be created, or may not be, while the old resource has its name.
func keepsName(r model.Resource) bool { return asksForOldName(r) && !isNameFreeInNewRegion(r, r) }

// isNameFreeInNewRegion reports whether a successor goes to another region, where the old resource does not take up its name.
func isNameFreeInNewRegion(old, successor model.Resource) bool {
	if kind := old.Kind(); kind != nil && (kind.Global || kind.NameIsWorldwide) {
		return false
	}
	if successor.Goal == nil || successor.Planned("region").Unknown() {
		return false
	}
	from := model.LocationOf(old.Old).Region
	to := cmp.Or(successor.Planned("region").Text(), successor.Goal.Provider.Inputs.Get("region").Text())
	// A table or a secret has its name in the region of each of its replicas too.
	mayHaveReplica := slices.Contains(old.Old.Inputs().Texts(), to)
	return from != "" && to != "" && from != to && !mayHaveReplica
}

// asksForOldName reports whether a replacement asks, or may ask, for the name that the old resource has.
func asksForOldName(r model.Resource) bool {
	if r.Op != plan.Replace {
		return false
	}
	getsRandomName := slices.Contains(r.Goal.Defaults, r.NameProperty()) && !r.Predictable
	if getsRandomName {
		return false
	}
	// A replacement drops `ignoreChanges`, and only the planned output shows the name that results.
	name := r.Planned(r.NameProperty())
	mayBeOldName := r.OldName().Sealed() || strings.EqualFold(name.Text(), r.OldName().Text())
	return name.Unknown() || !name.Absent() && mayBeOldName
}

// takesNameOf reports whether a new resource asks for the name of a resource that has left the program, with the same
// provider and region.
func takesNameOf(r, old model.Resource) bool {
	name := r.Inputs().Get(r.NameProperty()).Text()
	leftTheProgram := old.Op == plan.Delete && !old.Old.PendingDelete
	if !leftTheProgram || name == "" || name != old.OldName().Text() {
		return false
	}
	sameProvider := r.Goal != nil && r.Goal.Provider.URN == old.Old.ProviderURN()
	return sameProvider && !slices.Contains(r.Traits.Differing(old.Old, r.Inputs()), "region")
}
