package survey

import (
	"cmp"

	"replaceguard/internal/model"
	"replaceguard/plan"
)

// nearest is the closest possible controller among all that depends on some resource.
type nearest struct {
	model.Resource
	// distance is 1 for a controller that depends on that resource itself, and position is its place in the plan.
	distance, position int
}

func (n nearest) controller() model.PossibleController {
	return model.PossibleController{Resource: n.Resource, Direct: n.distance == 1}
}

func (n nearest) compare(other nearest) int {
	return cmp.Or(cmp.Compare(n.distance, other.distance), cmp.Compare(n.position, other.position))
}

// nearestOfType is what a walk from the controllers with one declaration has found.
type nearestOfType struct {
	// self has those controllers, each at a distance of 0.
	self map[*plan.Change]nearest
	// dependent has the nearest of them for each old URN on which any depends.
	dependent map[plan.URN]nearest
}

// findNearestControllers walks the dependencies once for each declaration of a controller that the update may change.
// Thousands of targets can share their dependents, as buckets do that one script fills, and none of them then has to walk.
func (x *index) findNearestControllers() map[*model.Type]nearestOfType {
	starts := map[*model.Type][]nearest{}
	dependencies := map[*plan.Change][]plan.URN{}
	owned := map[plan.URN][]*plan.Change{}
	for position, change := range x.Changes {
		if !change.Owned() {
			continue
		}
		dependencies[change] = x.dependenciesOf(change)
		owned[change.Old.URN] = append(owned[change.Old.URN], change)
		if r := x.Of(change); r.Decl.Controls.Scope != model.ControlsNothing && mayChange(r) {
			starts[r.Decl] = append(starts[r.Decl], nearest{Resource: r, position: position})
		}
	}
	type step struct {
		from *plan.Change
		nearest
	}
	byType := map[*model.Type]nearestOfType{}
	for decl, controllers := range starts {
		found := nearestOfType{map[*plan.Change]nearest{}, map[plan.URN]nearest{}}
		var queue []step
		for _, controller := range controllers {
			found.self[controller.Change] = controller
			queue = append(queue, step{controller.Change, controller})
		}
		for ; len(queue) > 0; queue = queue[1:] {
			farther := queue[0].nearest
			farther.distance++
			for _, urn := range dependencies[queue[0].from] {
				if _, seen := found.dependent[urn]; seen {
					continue
				}
				found.dependent[urn] = farther
				// An old resource whose delete is pending has the URN of its replacement.
				for _, change := range owned[urn] {
					queue = append(queue, step{change, farther})
				}
			}
		}
		byType[decl] = found
	}
	return byType
}

// from returns the nearest controller for a target, given the URNs whose dependents are the target's own, and the resources
// that name the target. It returns the zero value if there is none.
func (n nearestOfType) from(urns []plan.URN, naming []model.Resource) (best nearest) {
	consider := func(candidate nearest, extraDistance int) {
		candidate.distance += extraDistance
		if candidate.Exists() && (!best.Exists() || candidate.compare(best) < 0) {
			best = candidate
		}
	}
	for _, urn := range urns {
		consider(n.dependent[urn], 0)
	}
	for _, r := range naming {
		consider(n.self[r.Change], 1)
		consider(n.dependent[r.Old.URN], 1)
	}
	return best
}

// leadsToController reports whether a resource is a controller that the update may change, or one depends on it.
func (x *index) leadsToController(r model.Resource) bool {
	for _, found := range x.nearestControllers() {
		if found.self[r.Change].Exists() || found.dependent[r.Old.URN].Exists() {
			return true
		}
	}
	return false
}

// mayChange is the part of mayLetGo that is the same for every target. In a running update it can only turn false, so
// an answer from an earlier step loses no controller.
func mayChange(controller model.Resource) bool {
	switch {
	case controller.Op == plan.Undecided:
		return true
	// A replaced script runs again, even if the old one is retained.
	case controller.Op == plan.Replace && controller.Decl.Controls.Scope == model.ControlsAnything:
		return true
	case controller.Removes():
		return !controller.StaysInAWS()
	}
	return controller.Edited()
}
