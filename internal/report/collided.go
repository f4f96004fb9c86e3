package report

import (
	"fmt"

	"replaceguard/internal/fate"
	"replaceguard/internal/fix"
	"replaceguard/internal/model"
	"replaceguard/internal/props"
	"replaceguard/internal/prose"
	"replaceguard/plan"
)

// Collided words a create that meets an obstacle. old is the delete of its predecessor, or nil.
func Collided(stack model.Stack, c *fate.Collision, old *fate.Delete, fixes []fix.Fix) Finding {
	found := Finding{
		On: c.Resource, Certainty: c.Certainty, Impact: Failure, Explains: []*plan.Change{c.Change}, Fixes: fixes,
		Notes: []string{fmt.Sprintf("The update %s fail with %s.", c.Certainty.Modal(), c.Kind().Claim.ErrorCode)},
		Brief: fmt.Sprintf("%s fail with %s", c.Certainty.Modal(), c.Kind().Claim.ErrorCode),
	}
	claim, clashes := "name "+c.Own.Display(), "is taken by"
	if c.Decl.Delete.ClaimsRange() {
		claim, clashes = "range "+c.Own.Display(), "overlaps "+c.Taken.Display()+" of"
	}
	asks := fmt.Sprintf("%s %s is created with the %s, which %s", prose.Capitalize(c.Noun()), c.Quoted(), claim, clashes)
	occupant := c.Noun() + " " + props.String(c.Occupant.ID).SecretIf(c.Own.Secret() && !c.Decl.OpaqueID).Display()
	switch owner := c.Occupant.Owner; {
	case c.Twin.Exists():
		found.Cause = fmt.Sprintf("%s %s, which this update creates too.", asks, c.Twin.Label())
	case stack.Blind:
		found.Cause = fmt.Sprintf("%s %s.", asks, occupant)
		found.Notes = []string{fmt.Sprintf("The update may fail with %s, or with %s if something still uses it.", c.Kind().Claim.ErrorCode, c.Kind().ErrorCode)}
	case owner == c.Resource:
		found.Cause = fmt.Sprintf("%s %s, and its %s %s the old one.", WhyRemoved(stack.Mode, c.Resource), whyBothExist(stack, c.Resource), claim, clashes)
		return found
	case !owner.Exists():
		found.Cause = fmt.Sprintf("%s %s, which this stack does not manage.", asks, occupant)
	case c.MayBeRename() && owner.Op == plan.Delete:
		found.Cause = fmt.Sprintf("%s %s, which has left the program but still exists at that point.", asks, owner.Label())
		if c.Certainty.Sure {
			found.Explains = append(found.Explains, owner.Change)
		}
	default:
		found.Cause = fmt.Sprintf("%s %s, which still exists at that point.", asks, owner.Label())
	}
	if old != nil && len(old.Judged.Obstacles()) > 0 {
		found.Delete, found.Holders = old, old.Judged.Obstacles()
		found.Cause += fmt.Sprintf(" The old one has to be deleted too, and these %s it:", StillUse(found.Holders))
		found.Notes = []string{fmt.Sprintf("The update %s fail with %s or %s.", c.Certainty.Modal(), c.Kind().Claim.ErrorCode, c.Kind().ErrorCode)}
	}
	return found
}

func whyBothExist(stack model.Stack, r model.Resource) string {
	switch option := r.Goal.DeleteBeforeReplace; {
	case stack.LeavesInPlace(r):
		return "The old one is retained (as by `retainOnDelete`)"
	case option != nil && !*option:
		return "With `deleteBeforeReplace: false` the new one is created first"
	}
	return "The new one is created first"
}
