package fate

import (
	"cmp"

	"replaceguard/internal/model"
	"replaceguard/internal/props"
	"replaceguard/plan"
)

// Collision is the first obstacle to a create.
type Collision struct {
	*model.Claimant
	Certainty model.Certainty
	// Own is the claim that clashes with Taken.
	Own, Taken props.Value
	// Either Occupant exists now, or Twin is an earlier create of this update.
	Occupant model.Occupant
	Twin     model.Resource
}

// Collisions judges the claimants, which are in the order of the program.
func Collisions(stack model.Stack, claimants []*model.Claimant) (collisions []*Collision) {
	type arena struct {
		kind          *model.Kind
		access, scope string
	}
	type claim struct {
		arena
		text string
	}
	earlier, claimed := map[arena]*model.ClaimTable[*model.Claimant]{}, map[claim]bool{}
	for c := range model.InTime(stack.Deadline, claimants) {
		where := arena{c.Kind(), c.Access, c.Scope}
		if earlier[where] == nil {
			earlier[where] = model.NewClaimTable[*model.Claimant]()
		}
		if found := cmp.Or(withOccupant(stack, c), withTwin(c, earlier[where].Near(c))); found != nil {
			collisions = append(collisions, found)
		}
		for _, own := range c.Claims {
			// Only the first to make a claim is ever named as a twin.
			if made := (claim{where, own.Text()}); !claimed[made] && (!c.NewScope || c.Scope != "") {
				claimed[made] = true
				earlier[where].Add(own.Text(), c)
			}
		}
	}
	return collisions
}

// withOccupant prefers an occupant that is sure to be in the way to one that may not be.
func withOccupant(stack model.Stack, c *model.Claimant) (worst *Collision) {
	for _, occupant := range c.Occupants {
		freed := freedBefore(stack, c, occupant.Owner)
		if freed == plan.Yes {
			continue
		}
		own := c.Clashing(occupant.Claim)
		found := &Collision{
			Claimant: c, Certainty: certainty(stack, c, freed), Occupant: occupant, Own: own, Taken: props.String(occupant.Claim).SecretIf(own.Secret()),
		}
		if worst == nil || found.Certainty.Sure && !worst.Certainty.Sure {
			worst = found
		}
	}
	return worst
}

func certainty(stack model.Stack, c *model.Claimant, freed plan.Answer) model.Certainty {
	switch {
	case stack.Blind:
		return model.Unsure("without the state, that may be the same resource, which a replacement deletes first")
	case !c.Confirmed:
		return model.Unsure("AWS did not confirm that it exists")
	case stack.MayBeImport(c.Resource):
		return model.Unsure("with no preview, an import looks the same, and so does a name that this update frees in time")
	case freed == plan.Maybe:
		return model.Unsure("it may be deleted in time")
	case stack.Mode == plan.Updating && plan.Covers(c.Goal.IgnoreChanges, c.Decl.Delete.Claims()[0]):
		return model.Unsure("a replacement does not keep an ignored value")
	}
	return model.Certain.Unless(c.Doubt)
}

func withTwin(c *model.Claimant, earlier []*model.Claimant) *Collision {
	for _, other := range earlier {
		for _, taken := range other.Claims {
			if own := c.Clashing(taken.Text()); !own.Absent() {
				return &Collision{Claimant: c, Certainty: model.Certain.If(c.Doubt == "" && other.Doubt == ""), Own: own, Taken: taken, Twin: other.Resource}
			}
		}
	}
	return nil
}

// freedBefore reports whether an occupant of this stack is deleted before the create.
func freedBefore(stack model.Stack, c *model.Claimant, owner model.Resource) plan.Answer {
	if !owner.Exists() {
		return plan.No
	}
	itself := owner == c.Resource
	switch {
	case owner.Op == plan.Undecided:
		return plan.Maybe
	case !owner.Removes(), owner.Order == plan.DeleteLast, owner.StaysInAWS():
		return plan.No
	case stack.SkipsDelete(owner.Change):
		return plan.Maybe
	case owner.Order == plan.DeleteFirst && (itself || stack.Waits(c.Change, cmp.Or(owner.Root, owner.Change))):
		return plan.Yes
	case itself && owner.Reason != plan.NoReason && len(owner.Causes) == 0 && !owner.Unexplained:
		return plan.Yes
	}
	return plan.Maybe
}

// MayBeRename reports whether a new resource meets one that has left the program, or that a running update has not met in it.
func (c *Collision) MayBeRename() bool {
	owner := c.Occupant.Owner
	return owner.Exists() && (owner.Op == plan.Delete || owner.Op == plan.Undecided) && !owner.Old.PendingDelete && c.Op == plan.Create
}

// Predecessor returns the change that deletes what the new resource takes over from, if any does.
func (c *Collision) Predecessor() *plan.Change {
	if c.MayBeRename() {
		return c.Occupant.Owner.Change
	}
	return c.Change
}
