package survey

import (
	"slices"

	"replaceguard/internal/model"
	"replaceguard/plan"
)

// controllerSearch finds the changing resources that depend on a target and that can control things which the stack does
// not list. A CloudFormation stack that is given a security group's id is an example: deleting it may terminate the
// instances that hold the group.
type controllerSearch struct {
	*index
	target model.Resource
	// The dependents of urns depend on the target directly, and so do the resources in naming.
	urns   []plan.URN
	naming []model.Resource
}

func (x *index) controllersOf(removal *model.Removal) *controllerSearch {
	target := removal.Resource
	s := &controllerSearch{index: x, target: target, urns: []plan.URN{target.Old.URN}, naming: removal.Referrers}
	// A script that takes an output of a component is recorded as depending on that component, and not on its bucket.
	for _, ancestor := range x.ancestorsOf(target.Change) {
		if !ancestor.Custom {
			s.urns = append(s.urns, ancestor.URN)
		}
	}
	// A template or a script can have the id pasted into its text. A name would match too much other text.
	if !target.Kind().KnownByName {
		s.naming = slices.Concat(s.naming, x.pasted.resourcesWith(target.Old.ID))
	}
	return s
}

// Nearest implements model.ControllerSearch.
func (s *controllerSearch) Nearest(couldControl, changesInTime func(model.PossibleController) bool) model.Resource {
	passes := func(candidate model.PossibleController) bool {
		return couldControl(candidate) && mayLetGo(candidate, s.target) && changesInTime(candidate)
	}
	for _, resource := range s.controllersFromAnywhere {
		if passes(model.PossibleController{Resource: resource, Direct: true}) {
			return resource
		}
	}
	if s.target.Kind().IsUsedIndirectly() {
		return s.walk(passes)
	}
	// If the nearest resource of a type could not control the holder, then no farther one could.
	var best nearest
	for _, ofType := range s.nearestControllers() {
		found := ofType.from(s.urns, s.naming)
		if found.Exists() && couldControl(found.controller()) && (!best.Exists() || found.compare(best) < 0) {
			best = found
		}
	}
	if !best.Exists() || best.Resource != s.target && passes(best.controller()) {
		return best.Resource
	}
	// The nearest one is of no use to this target, as when it waits for the target's replacement. Another may be.
	return s.walk(passes)
}

// walk returns the nearest possible controller that passes, after a look at every dependent that leads to one.
func (s *controllerSearch) walk(passes func(model.PossibleController) bool) model.Resource {
	var queue []model.Resource
	for _, urn := range s.urns {
		queue = append(queue, s.dependents[urn]...)
	}
	queue = append(queue, s.naming...)
	directCount := len(queue)
	// Nothing names an internet gateway, so any resource of the stack may depend on it without saying so.
	if s.target.Kind().IsUsedIndirectly() {
		for _, change := range s.Changes {
			if change.Owned() {
				queue = append(queue, s.Of(change))
			}
		}
	}
	seen := map[model.Resource]bool{s.target: true}
	for i := 0; i < len(queue); i++ {
		candidate := model.PossibleController{Resource: queue[i], Direct: i < directCount}
		if seen[candidate.Resource] || !s.leadsToController(candidate.Resource) {
			continue
		}
		if candidate.Decl.Controls.Scope != model.ControlsNothing && passes(candidate) {
			return candidate.Resource
		}
		seen[candidate.Resource] = true
		queue = append(queue, s.dependents[candidate.Old.URN]...)
	}
	return model.Resource{}
}

// dependenciesOf returns what a resource depended on, its provider included. What can control other things also counts as
// depending on its parents, and on what the components among them depended on. In awsx.ecr.Image, for example, it is the
// component that depends on the repository, and its child that pushes and removes the image.
func (x *index) dependenciesOf(change *plan.Change) []plan.URN {
	urns := append(slices.Clip(change.Old.Dependencies), change.Old.ProviderURN())
	if x.Of(change).Decl.Controls.Scope == model.ControlsNothing {
		return urns
	}
	for _, ancestor := range x.ancestorsOf(change) {
		if ancestor.Custom {
			urns = append(urns, ancestor.URN)
		} else {
			urns = append(urns, ancestor.Dependencies...)
		}
	}
	return urns
}

// ancestorsOf returns a resource's parent in the state, that one's parent, and so on.
func (x *index) ancestorsOf(change *plan.Change) (ancestors []*plan.Record) {
	// A state that was edited by hand can have a cycle of parents.
	for parent := x.Find(change.Old.Parent); parent != nil && parent.Old != nil && !slices.Contains(ancestors, parent.Old); {
		ancestors = append(ancestors, parent.Old)
		parent = x.Find(parent.Old.Parent)
	}
	return ancestors
}

// mayLetGo reports whether the update does something to a possible controller that could release the target.
func mayLetGo(controller model.PossibleController, target model.Resource) bool {
	scope := controller.Decl.Controls.Scope
	switch {
	case !mayChange(controller.Resource):
		return false
	case controller.Op == plan.Undecided, controller.Removes(), scope == model.ControlsAnything:
		return true
	}
	stillNamesTarget := controller.ReferenceTo(target.Kind()).PropertyNaming(controller.Inputs(), target) != ""
	return !stillNamesTarget && (controller.Direct || scope == model.ControlsUnknown)
}
