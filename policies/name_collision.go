package policies

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"replaceguard/awsdeps"
	"replaceguard/internal/props"
	"replaceguard/plan"
)

var nameCollision = &Policy{
	Name: "name-collision", Level: Mandatory, Severity: High,
	Description: "A create will meet a name, range or rule that already exists.",
	Why: "Pulumi creates before it deletes, so a resource renamed without an alias meets its former self. So does a fixed name under " +
		"`--replace`, `deleteBeforeReplace: false` or `retainOnDelete`, a subnet whose range overlaps one that still exists, and a rule whose " +
		"permission the group already has. A renamed `ListenerCertificate` does not fail but ends up detached, so that only warns.",
	Remediation:  "Add the alias that the message prints if the resource was renamed. Otherwise let Pulumi generate the name, or choose a free name or range.",
	stopsUpdates: true,
	check: func(r *review) []finding {
		var findings []finding
		for i, c := range r.claimants {
			if found, clashes := r.collision(c, r.claimants[:i]); clashes {
				r.claimed[c.Change] = true
				findings = append(findings, found)
			}
		}
		return slices.Concat(findings, r.ruleCollisions(), r.detachedCertificates())
	},
}

// collision words the first obstacle to a create: something that exists, or an earlier create of this update.
func (r *review) collision(c *claimant, earlier []*claimant) (finding, bool) {
	for _, occupant := range c.occupants {
		var owner *plan.Change
		for _, change := range r.stackIndex().byKey[occupant.ID] {
			if kindOf(change) == c.kind && change.Owned() {
				owner = change
			}
		}
		if freed := r.freedBefore(c, owner); freed != plan.Yes {
			return r.meetsOccupant(c, occupant, owner, freed), true
		}
	}
	for _, other := range earlier {
		if other.kind != c.kind || other.scope != c.scope || c.newScope && c.scope == "" {
			continue
		}
		for _, taken := range other.claims {
			if own := c.clashing(taken.Text()); !own.Absent() && other.where.key() == c.where.key() {
				certain := c.Doubt == "" && other.Doubt == ""
				return finding{
					change: c.Change, certain: certain, fixes: []string{c.pickAnother()}, notes: []string{c.consequence(certain)},
					cause: fmt.Sprintf("%s %s %s, which this update creates too.", c.asksFor(own), c.clashVerb(taken.Display()), label(other.Change)),
				}, true
			}
		}
	}
	return finding{}, false
}

// freedBefore reports whether an occupant of this stack is deleted before the create.
func (r *review) freedBefore(c *claimant, owner *plan.Change) plan.Answer {
	switch {
	case owner == nil:
		return plan.No
	case owner.Op == plan.Undecided:
		return plan.Maybe
	case !owner.Removes() || owner.Order == plan.DeleteLast:
		return plan.No
	case r.leavesInPlace(owner) && !owner.Old.Retain && owner.Old.DeletedWith != "":
		return plan.Maybe
	case r.leavesInPlace(owner):
		return plan.No
	case owner.Order == plan.DeleteFirst && (owner == c.Change || r.plan.Waits(c.Change, cmp.Or(owner.Root, owner))):
		return plan.Yes
	case owner == c.Change && owner.Reason != plan.NoReason && len(owner.Causes) == 0 && !owner.Unexplained:
		return plan.Yes
	}
	return plan.Maybe
}

func (r *review) meetsOccupant(c *claimant, occupant awsdeps.Occupant, owner *plan.Change, freed plan.Answer) finding {
	own := c.clashing(occupant.Claim)
	taken := props.String(occupant.Claim).SecretIf(own.Secret()).Display()
	doubt := c.Doubt
	switch {
	case r.plan.Blind:
		return c.meetsPerhapsItself(own, occupant)
	case !c.confirmed:
		doubt = "AWS did not confirm that it exists"
	case freed == plan.Maybe:
		doubt = "it may be deleted in time"
	case r.updating() && plan.Covers(c.Goal.IgnoreChanges, c.kind.claim.properties[0]):
		doubt = "a replacement does not keep an ignored value"
	}
	found := finding{change: c.Change, certain: doubt == "", doubt: doubt, fixes: []string{c.pickAnother()}}
	switch {
	case owner == c.Change:
		found.cause = fmt.Sprintf("%s %s, and its %s %s %s the old one.",
			r.whyRemoved(c.Change), r.whyBothExist(c.Change), c.claimNoun(), own.Display(), c.clashVerb(taken))
		found.fixes = r.ownCollisionFixes(c)
	case owner == nil:
		found.cause = fmt.Sprintf("%s %s, which this stack does not manage.", c.asksFor(own), c.meets(own, occupant))
	case owner.Op == plan.Delete && !owner.Old.PendingDelete && c.Op == plan.Create:
		found.cause = fmt.Sprintf("%s %s %s, which has left the program but still exists at that point.", c.asksFor(own), c.clashVerb(taken), label(owner))
		found.fixes = append(aliasFixes(c.Change, owner), found.fixes...)
		r.claimed[owner] = found.certain
	default:
		found.cause = fmt.Sprintf("%s %s %s, which still exists at that point.", c.asksFor(own), c.clashVerb(taken), label(owner))
	}
	found.notes = append(found.notes, c.consequence(found.certain))
	return found
}

func (c *claimant) meets(own props.Value, occupant awsdeps.Occupant) string {
	taken := props.String(occupant.Claim).SecretIf(own.Secret()).Display()
	id := props.String(occupant.ID).SecretIf(own.Secret() && !strings.HasPrefix(occupant.ID, "sg-")).Display()
	return c.clashVerb(taken) + " " + c.kind.Noun + " " + id
}

// meetsPerhapsItself words a clash when there is no state to tell a replacement from a create.
func (c *claimant) meetsPerhapsItself(own props.Value, occupant awsdeps.Occupant) finding {
	return finding{
		change: c.Change, cause: fmt.Sprintf("%s %s.", c.asksFor(own), c.meets(own, occupant)),
		doubt: "without the state, that may be the same resource, which a replacement deletes first",
		notes: []string{fmt.Sprintf("The update may fail with %s, or with %s if something still uses it.", c.kind.CollisionCode, c.kind.ErrorCode)},
	}
}

func (r *review) whyBothExist(change *plan.Change) string {
	switch option := change.Goal.DeleteBeforeReplace; {
	case r.leavesInPlace(change):
		return "The old one is retained (as by `retainOnDelete`)"
	case option != nil && !*option:
		return "With `deleteBeforeReplace: false` the new one is created first"
	}
	return "The new one is created first"
}

func (r *review) ownCollisionFixes(c *claimant) []string {
	steps := []string{c.pickAnother()}
	if c.HasFixedName() && !c.Predictable && c.kind.immovable == "" {
		steps = []string{c.kind.generatedName(c.Change)}
		if option := c.Goal.DeleteBeforeReplace; option != nil && *option {
			steps = append(steps, fixDropOption.with(quoted(c.Change)))
		}
	}
	rm := r.removalOf[c.Change]
	if rm == nil {
		return append([]string{together(steps)}, keepAsItIs(c.Change)...)
	}
	var fixes []string
	if rm.complete && !c.Traits.Named && len(rm.holds(plan.DeleteFirst, stays, unknown)) == 0 {
		fixes = append(fixes, fixDeleteFirst.with())
	}
	if c.kind.immovable == "" || len(rm.links) == 0 {
		fixes = append(fixes, together(append(releaseSteps(rm.holds(plan.DeleteLast, stays, unknown)), steps...)))
	}
	return append(fixes, keepAsItIs(c.Change)...)
}

// aliasFixes offers an alias only in a form that leaves the resource in place.
func aliasFixes(renamed, old *plan.Change) []string {
	switch differing := renamed.Traits.Differing(old.Old, renamed.Inputs()); {
	case len(differing) == 0:
		return []string{fixAlias.with(quoted(renamed), quoted(old), string(old.URN))}
	case renamed.Traits.Named:
		return []string{fixAliasAndKeep.with(quoted(renamed), quoted(old), string(old.URN), strings.Join(wrapped(`"%s"`, differing), ", "))}
	}
	return nil
}

// successors returns the resources of the same type that the update creates.
func (r *review) successors(old *plan.Change) []*plan.Change {
	return r.stackIndex().created[canonical(old.Type)]
}

// withoutName drops a generated name, which an alias would replace with the old one.
func withoutName(change *plan.Change) props.Value {
	if change.HasFixedName() {
		return change.Inputs()
	}
	return change.Inputs().With("name", props.Value{})
}

func (c *claimant) claimNoun() string {
	if c.Traits.Named {
		return "name"
	}
	return "range"
}

func (c *claimant) asksFor(own props.Value) string {
	return fmt.Sprintf("%s is created with the %s %s, which", capitalize(c.kind.Noun+" "+quoted(c.Change)), c.claimNoun(), own.Display())
}

func (c *claimant) clashVerb(taken string) string {
	if c.Traits.Named {
		return "is taken by"
	}
	return "overlaps " + taken + " of"
}

func (c *claimant) pickAnother() string {
	if c.Traits.Named {
		return fixOtherName.with()
	}
	return fixOtherRange.with()
}

func (c *claimant) consequence(certain bool) string {
	return fmt.Sprintf("The update %s fail with %s.", willOrMay(certain), c.kind.CollisionCode)
}
