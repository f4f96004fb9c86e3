package grouprules

import (
	"replaceguard/awsdeps"
	"replaceguard/internal/fix"
	"replaceguard/internal/kinds"
	"replaceguard/internal/model"
	"replaceguard/internal/sgrules"
	"replaceguard/internal/survey"
	"replaceguard/plan"
)

// Duplicate is a permission that will, or may, be there already when a resource adds it.
type Duplicate struct {
	// By is a standalone rule, or the Group itself. Group is none if it is not in the stack.
	By, Group model.Resource
	Grant     sgrules.Grant
	Obstacle
}

// Obstacle is the other copy.
type Obstacle struct {
	// What is a clause that says where the copy is.
	What      string
	Certainty model.Certainty
	Fix       fix.Step
}

const unconfirmed = "AWS did not confirm that it exists"

// Duplicates asks AWS what the groups allow, and returns the worst duplicate of each resource that adds a permission.
func Duplicates(run *survey.Run) (duplicates []Duplicate) {
	// An update cannot tell a create from an import.
	if run.Mode != plan.Previewing {
		return nil
	}
	additions := findAdditions(run)
	lookUpPermissions(run, additions)
	declared := declarations{}
	for a := range model.InTime(run.Deadline, additions) {
		var worst *Duplicate
		for _, grant := range a.grants {
			found := declared.obstacleTo(a, grant)
			if found != nil && (worst == nil || found.Certainty.Sure && !worst.Certainty.Sure) {
				worst = &Duplicate{By: a.Resource, Group: a.group, Grant: grant, Obstacle: *found}
			}
		}
		if worst != nil {
			worst.Certainty = worst.Certainty.Unless(a.Doubt)
			duplicates = append(duplicates, *worst)
		}
	}
	return duplicates
}

// declarations has the first new rule that asks for each permission.
type declarations map[declaration]*addition

type declaration struct {
	group      string
	permission awsdeps.Permission
}

func (d declarations) obstacleTo(a *addition, grant sgrules.Grant) *Obstacle {
	if kinds.HasInlineRules(a.Type) {
		return a.inlineObstacle(grant)
	}
	key := declaration{a.groupID, grant.Permission}
	found, twin := a.standaloneObstacle(grant), d[key]
	switch {
	case twin == nil:
		d[key] = a
	case found != nil:
	case twin == a:
		return &Obstacle{"it lists that source twice", model.Certain, fix.ListOnce.With(a.Quoted())}
	default:
		return &Obstacle{twin.Label() + " adds it too", model.Certain.Unless(twin.Doubt), fix.DropRule.With(a.Quoted())}
	}
	return found
}

func (a *addition) inlineObstacle(grant sgrules.Grant) *Obstacle {
	if !a.existing[grant.Permission] {
		return nil
	}
	found := &Obstacle{"it is already there, added outside this stack", model.Certain, fix.RevokeFirst.With()}
	if !a.confirmed {
		found.Certainty = model.Unsure(unconfirmed)
	} else if a.run.Flags.Refreshes() != plan.No {
		found.Certainty = model.Unsure("after a refresh the provider does not add it again")
	}
	owners, sure := a.owners(grant)
	if len(owners) == 0 {
		return found
	}
	owner, list := owners[0], "`"+grant.Direction+"`"
	found.What, found.Fix = "rule "+owner.Quoted()+" still has it at that point", fix.RemoveFirst.With(owner.Quoted(), "it to "+list)
	if owner.Old.Retain {
		found.Fix = fix.DropRule.With(list)
	}
	if !sure {
		found.Certainty = found.Certainty.Unless("the inputs of " + owner.Quoted() + " are secret")
	} else if owner.Op != plan.Delete && !a.run.Waits(owner.Change, a.Change) {
		found.Certainty = found.Certainty.Unless(owner.Quoted() + " may give it up in time")
	}
	return found
}
