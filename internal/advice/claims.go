package advice

import (
	"slices"
	"strconv"
	"strings"

	"replaceguard/internal/fate"
	"replaceguard/internal/fix"
	"replaceguard/internal/model"
	"replaceguard/plan"
)

// ForCollision returns the ways to get a create through. old is the delete of its predecessor, or nil.
func ForCollision(stack model.Stack, c *fate.Collision, old *fate.Delete) []fix.Fix {
	owner := c.Occupant.Owner
	switch {
	case stack.Blind && !c.Twin.Exists():
		return nil
	case owner == c.Resource:
		return forItself(c.Resource, old)
	case c.MayBeRename() && old != nil:
		return append(alias(stack, c.Resource, owner), append(Release(old.Kind(), old.IfLast.Obstacles()), anotherClaim(c.Resource)))
	case c.MayBeRename():
		return append(alias(stack, c.Resource, owner), fix.Fix{anotherClaim(c.Resource)})
	case old != nil && len(old.Judged.Obstacles()) > 0:
		return ForDelete(stack, old, true)
	case !owner.Exists() && !c.Twin.Exists() && c.Op == plan.Create && !c.Own.Secret() && strings.EqualFold(c.Own.Text(), c.Taken.Text()):
		return []fix.Fix{{importing(stack, c.Occupant.ID)}, {anotherClaim(c.Resource)}}
	}
	return fix.Only(anotherClaim(c.Resource))
}

// forItself is for a replacement that meets the resource which it replaces.
func forItself(r model.Resource, old *fate.Delete) (fixes []fix.Fix) {
	steps := fix.Fix{anotherClaim(r)}
	if r.HasFixedName() && !r.Predictable && r.Kind().WhyHoldersCannotMove == "" {
		steps = GeneratedName(r)
		if option := r.Goal.DeleteBeforeReplace; option != nil && *option {
			steps = append(steps, fix.DropOption.With(r.Quoted()))
		}
	}
	if old == nil {
		return append([]fix.Fix{steps}, keepAsItIs(r)...)
	}
	if old.Complete && r.Decl.Delete.ClaimsRange() && len(old.IfFirst().Obstacles()) == 0 {
		fixes = fix.Only(fix.DeleteFirst.With())
	}
	if r.Kind().WhyHoldersCannotMove == "" || len(old.Holders) == 0 {
		fixes = append(fixes, append(Release(old.Kind(), old.IfLast.Obstacles()), steps...))
	}
	return append(fixes, keepAsItIs(r)...)
}

func anotherClaim(r model.Resource) fix.Step {
	if r.Decl.Delete.ClaimsRange() {
		return fix.OtherRange.With(r.Noun())
	}
	return fix.OtherName.With(r.NameProperty())
}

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

// ClashesWithOld reports whether a replacement's claim is, or may be, at odds with that of the resource it replaces.
func ClashesWithOld(r model.Resource) bool {
	claim, properties := r.Kind().Claim, r.Decl.Delete.Claims()
	if claim == nil {
		return keepsName(r)
	}
	return r.Op == plan.Replace && slices.ContainsFunc(properties, func(property string) bool {
		value, old := r.Planned(property), r.Old.Property(property)
		return (value.Unknown() || old.Sealed()) && property == properties[0] || claim.Clash(value.Text(), old.Text())
	})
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
