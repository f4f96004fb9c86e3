package grouprules

import (
	"context"
	"slices"

	"replaceguard/awsdeps"
	"replaceguard/internal/kinds"
	"replaceguard/internal/model"
	"replaceguard/internal/props"
	"replaceguard/internal/sgrules"
	"replaceguard/internal/survey"
	"replaceguard/plan"
)

// addition is a rule resource about to be created, or a group whose inline list gains permissions.
type addition struct {
	model.Resource
	run   *survey.Run
	lists inlineLists
	// groupID is the group's id, or its URN while the id is unknown. group is none for a group of another stack.
	groupID string
	group   model.Resource
	grants  []sgrules.Grant
	// existing is what the group allows now. confirmed is set when that comes from AWS.
	existing  sgrules.Allowed
	confirmed bool
}

func (a *addition) groupExists() bool { return !a.Inputs().Get("securityGroupId").Unknown() }

// owners returns the standalone rule of the state that has a permission of the group, or those that may.
func (a *addition) owners(grant sgrules.Grant) (rules []model.Resource, sure bool) {
	return a.run.PartsThatAre(awsdeps.Holder{ID: a.groupID, Rule: &grant.Permission})
}

func findAdditions(run *survey.Run) (additions []*addition) {
	groups, lists := &groups{stack: run.Stack}, inlineLists{}
	for subject := range model.InTime(run.Deadline, run.Subjects) {
		a := &addition{Resource: subject, run: run, lists: lists}
		switch {
		case kinds.HasInlineRules(subject.Type):
			a.readInline()
		case kinds.IsStandaloneRule(subject.Type) && subject.Creates() && !subject.Unplanned:
			a.readStandalone(groups.of(subject))
		}
		if a.groupID != "" && len(a.grants) > 0 {
			additions = append(additions, a)
		}
	}
	return additions
}

func (a *addition) readStandalone(group model.Resource) {
	a.group, a.groupID = group, a.Inputs().Get("securityGroupId").Text()
	if !a.groupExists() && group.Exists() {
		a.groupID = string(group.URN)
	}
	for _, grant := range sgrules.Standalone(kinds.DirectionOf(a.Type), a.Inputs(), a.groupID) {
		if grant.Awaiting != "" {
			grant.Source = survey.SoleSource(a.run.Plan, a.Change, grant.Awaiting, kinds.TypeGroup)
		}
		if grant.Source != "" {
			a.grants = append(a.grants, grant)
		}
	}
}

// readInline notes the permissions that the provider will send, which are those that the group's state lacks.
func (a *addition) readInline() {
	// A refresh puts every existing permission into the state.
	if a.Op != plan.Keep || !a.Owned() || a.Unplanned || a.run.Flags.Refreshes() == plan.Yes {
		return
	}
	a.group, a.groupID = a.Resource, a.Old.ID
	for _, direction := range Directions {
		list := ManagedList(a.group, direction)
		if list.Absent() || !Sends(a.group, direction) {
			continue
		}
		outputs := a.Old.Outputs().Get(direction)
		recorded, sealed := sgrules.AllowedBy(sgrules.Inline(direction, outputs, a.groupID)), outputs.Has(props.Value.Sealed)
		for grant := range model.InTime(a.run.Deadline, sgrules.Inline(direction, list, a.groupID)) {
			if grant.Awaiting != "" || recorded[grant.Permission] {
				continue
			}
			_, standalone := a.owners(grant)
			if isNew := !a.wasInline(grant) && !sealed; isNew || standalone {
				a.grants = append(a.grants, grant)
			}
		}
	}
}

func lookUpPermissions(run *survey.Run, additions []*addition) {
	// Nothing can allow a source that does not exist yet.
	risky := slices.DeleteFunc(slices.Clone(additions), func(a *addition) bool {
		return !a.groupExists() || !slices.ContainsFunc(a.grants, func(grant sgrules.Grant) bool { return grant.Awaiting == "" })
	})
	place := func(a *addition) (survey.Access, *model.Kind) { return survey.AccessToNew(a.Change), nil }
	survey.InBatches(run, risky, place, func(ctx context.Context, batch survey.Batch[*addition]) {
		var permissions map[string][]awsdeps.Permission
		err := batch.Err
		if err == nil {
			var ids []string
			for _, a := range batch.Items {
				ids = append(ids, a.groupID)
			}
			permissions, err = batch.Client.Permissions(ctx, ids)
		}
		existing := map[string]sgrules.Allowed{}
		for _, a := range batch.Items {
			if existing[a.groupID] == nil {
				existing[a.groupID] = allowedNow(run, a.groupID, permissions)
			}
			a.existing = existing[a.groupID]
			if _, a.confirmed = permissions[a.groupID]; a.confirmed {
				continue
			}
			cause := "its security group was not found with these credentials"
			if err != nil {
				cause = err.Error()
			}
			run.AddUnchecked(model.Unchecked{Of: a.Resource, What: "collisions of", Cause: cause})
		}
	})
}

// allowedNow goes by the standalone rules of the state for a group that AWS has not listed.
func allowedNow(run *survey.Run, groupID string, listed map[string][]awsdeps.Permission) sgrules.Allowed {
	allowed := sgrules.Allowed{}
	if permissions, confirmed := listed[groupID]; confirmed {
		allowed.Add(permissions)
		return allowed
	}
	for _, rule := range run.PartsOf(groupID) {
		allowed.Add(kinds.Permissions(rule.Old))
	}
	return allowed
}
