package report

import (
	"fmt"
	"strings"

	"replaceguard/internal/conflict"
	"replaceguard/internal/fate"
	"replaceguard/internal/fix"
	"replaceguard/internal/model"
	"replaceguard/internal/props"
	"replaceguard/internal/prose"
	"replaceguard/plan"
)

// Refused words a create or an edit that AWS refuses because its key is taken.
// old is the delete of the conflict's predecessor, or nil.
func Refused(stack model.Stack, c *conflict.Conflict, old *fate.Delete, fixes []fix.Fix) Finding {
	fails := fmt.Sprintf("%s fail with %s", c.Certainty.Modal(), c.Error)
	found := Finding{
		On: c.Resource, Certainty: c.Certainty, Impact: Failure, Explains: []*plan.Change{c.Change},
		Cause: whyRefused(stack, c), Brief: fails, Fixes: fixes, FromAWS: []string{c.With.ID},
	}
	if c.MayBeRename() && c.Other().Op == plan.Delete && c.Certainty.Sure {
		// The alias that mends the create also does away with the old resource's delete.
		found.Explains = append(found.Explains, c.Other().Change)
	}
	if c.Overlaps() {
		found.Notes = append(found.Notes, c.UniqueKey.Overlap.Rule)
	}
	switch {
	case stack.Blind && c.Kind() != nil && !c.With.NewInThisUpdate:
		fails += fmt.Sprintf(", or with %s if something still uses it", c.Kind().ErrorCode)
	case old != nil && len(old.Judged.Obstacles()) > 0:
		found.Delete, found.Holders = old, old.Judged.Obstacles()
		found.Cause += " The old one has to be deleted too, and these stand in the way:"
		fails += " or " + old.Kind().ErrorCode
	}
	found.Notes = append(found.Notes, "The update "+fails+".")
	return found
}

func whyRefused(stack model.Stack, c *conflict.Conflict) string {
	asks := fmt.Sprintf("%s asks for %s", requester(c), requestedKey(c))
	takenBy := asks + ", which " + relation(c)
	other := c.Other()
	switch {
	case len(c.Cycle) > 0:
		return fmt.Sprintf("%s %s. %s each ask for the `%s` that the next one has, so none of them can go first.",
			takenBy, other.Quoted(), prose.Capitalize(prose.Enumerate(QuoteAll(c.Cycle))), c.TradedInput())
	case c.IsWithItself():
		return fmt.Sprintf("%s The new one asks for %s, which %s the old one. %s.",
			whyReplaced(stack, c), requestedKey(c), relation(c), whyBothExist(stack, c))
	case c.With.NewInThisUpdate && !c.Overlaps():
		return fmt.Sprintf("%s, as %s does in this update too.", asks, other.Quoted())
	case c.With.NewInThisUpdate:
		return fmt.Sprintf("%s %s, which this update creates too.", takenBy, other.Quoted())
	case c.MayBeRename() && other.Op == plan.Delete:
		return fmt.Sprintf("%s %s, which has left the program but still exists at that point.", takenBy, ownerName(other))
	case other.Exists() && !c.Overlaps():
		return fmt.Sprintf("%s, which %s still has at that point.", asks, ownerName(other))
	case other.Exists():
		return fmt.Sprintf("%s %s, which still exists at that point.", takenBy, ownerName(other))
	case c.With.Deleted:
		return fmt.Sprintf("%s, which a deleted %s keeps until its recovery window ends.", asks, c.Noun())
	case c.With.ID == "" && c.With.Doubt != "":
		return asks + ", which may be taken."
	case c.With.ID == "":
		return asks + ", which is taken."
	}
	// An id such as a log group's is its name, and so is secret if the key is.
	id := props.String(c.With.ID).SecretIf(c.Key.Secret && !c.Decl.OpaqueID).Display()
	if stack.Blind {
		return fmt.Sprintf("%s %s %s.", takenBy, c.Noun(), id)
	}
	return fmt.Sprintf("%s %s %s, which this stack does not manage.", takenBy, c.Noun(), id)
}

func requester(c *conflict.Conflict) string { return prose.Capitalize(c.Noun()) + " " + c.Quoted() }

// ownerName adds the id for a resource of a kind. The pack does not know whether the id of any other type holds a secret.
func ownerName(r model.Resource) string {
	if r.Kind() == nil {
		return r.Quoted()
	}
	return r.Label()
}

func requestedKey(c *conflict.Conflict) string {
	var parts []string
	for _, input := range c.Key.Shown {
		parts = append(parts, fmt.Sprintf("the `%s` %s", input.Name, input.Value.Display()))
	}
	if len(parts) == 0 {
		return "the same `" + c.UniqueKey.Parts[0].Name + "`"
	}
	return prose.Conjoin(parts)
}

// relation says how the requested key stands to the other one, as in "conflicts with the `type` CNAME of".
func relation(c *conflict.Conflict) string {
	if !c.Overlaps() {
		return "is taken by"
	}
	i := c.UniqueKey.Overlap.EqualParts
	for i < len(c.With.Parts)-1 && c.With.Parts[i] == c.Key.Parts[i] {
		i++
	}
	value := props.String(c.With.Parts[i]).SecretIf(c.With.Secret || c.Key.Secret).Display()
	if strings.HasPrefix(value, "urn:pulumi:") {
		// The part is the id of a resource that does not exist yet.
		return "conflicts with"
	}
	return fmt.Sprintf("conflicts with the `%s` %s of", c.UniqueKey.Parts[i].Name, value)
}

// whyReplaced names the cause only for a kind. For other types the pack does not know which inputs replace the resource.
func whyReplaced(stack model.Stack, c *conflict.Conflict) string {
	if c.Kind() == nil || c.Op != plan.Replace {
		return requester(c) + " is replaced."
	}
	return WhyRemoved(stack.Mode, c.Resource)
}

// whyBothExist says why a replacement still finds the old object there.
func whyBothExist(stack model.Stack, c *conflict.Conflict) string {
	option := c.Goal.DeleteBeforeReplace
	switch {
	case c.UniqueKey.HasRecoveryWindow(c.Old):
		return "A deleted one has its name until its recovery window ends"
	case c.OtherStaysInAWS(), stack.LeavesInPlace(c.Resource):
		return "The old one is retained (as by `retainOnDelete`)"
	case conflict.DeletesFirst(stack, c.Resource) == plan.Maybe:
		return "The new one may be created first"
	case option != nil && !*option:
		return "With `deleteBeforeReplace: false` the new one is created first"
	}
	return "The new one is created first"
}
