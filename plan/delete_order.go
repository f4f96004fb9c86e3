package plan

import (
	"slices"

	"replaceguard/internal/props"
)

// DeletedAhead reports whether the engine deletes dependent before root, where root is a delete-first replacement.
// The engine deletes a security group's rule resources before the group, for example, but not the group's instances.
func (p *Plan) DeletedAhead(dependent, root *Change) Answer {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.deletedAheadCache == nil {
		p.deletedAheadCache = map[dependentAndRoot]Answer{}
		p.cascadeEdgeCache = map[*Change][]cascadeEdge{}
	}
	return p.deletedAhead(dependent, root)
}

type dependentAndRoot struct{ dependent, root *Change }

func (p *Plan) deletedAhead(dependent, root *Change) Answer {
	if dependent == root {
		return Yes
	}
	pair := dependentAndRoot{dependent, root}
	if answer, cached := p.deletedAheadCache[pair]; cached {
		return answer
	}
	if p.depth(dependent) <= p.depth(root) {
		return No
	}
	// This provisional entry ends the recursion if the dependencies form a cycle.
	p.deletedAheadCache[pair] = No
	answer := No
	for _, edge := range p.cascadeEdges(dependent) {
		throughEdge := min(edge.cascades, p.deletedAhead(edge.dependency, root))
		answer = max(answer, throughEdge)
	}
	p.deletedAheadCache[pair] = answer
	return answer
}

// cascadeEdge leads from a resource to a dependency whose delete-first replacement may delete that resource too.
type cascadeEdge struct {
	dependency *Change
	cascades   Answer
}

func (p *Plan) cascadeEdges(dependent *Change) []cascadeEdge {
	edges, cached := p.cascadeEdgeCache[dependent]
	if cached {
		return edges
	}
	for _, dependency := range p.oldDependencies(dependent) {
		if cascades := deleteCascades(dependent, dependency); cascades != No {
			edges = append(edges, cascadeEdge{dependency, cascades})
		}
	}
	p.cascadeEdgeCache[dependent] = edges
	return edges
}

// depth returns the length of a resource's longest chain of dependencies in the old state. A resource can only depend
// on resources of lower depth, which lets deletedAhead stop early.
func (p *Plan) depth(change *Change) int {
	depth, cached := p.depthCache[change]
	if cached {
		return depth
	}
	p.depthCache[change] = 0
	for _, dependency := range p.oldDependencies(change) {
		depth = max(depth, p.depth(dependency)+1)
	}
	p.depthCache[change] = depth
	return depth
}

// oldDependencies returns the resources that a resource depends on in the old state, including those that its
// `replaceWith` and `deletedWith` options name.
func (p *Plan) oldDependencies(change *Change) []*Change {
	old := change.Old
	if old == nil {
		return nil
	}
	var dependencies []*Change
	for _, urn := range slices.Concat(old.Dependencies, old.ReplaceWith, []URN{old.DeletedWith}) {
		if dependency := p.byURN[urn]; dependency != nil && dependency.Old != nil {
			dependencies = append(dependencies, dependency)
		}
	}
	return dependencies
}

// allOldDependencies adds a resource's parent and provider to its oldDependencies.
func (p *Plan) allOldDependencies(change *Change) []*Change {
	if change.Old == nil {
		return nil
	}
	all := append(p.oldDependencies(change), p.byURN[change.Old.Parent], p.byURN[change.Old.ProviderURN()])
	return slices.DeleteFunc(all, func(dependency *Change) bool { return dependency == nil })
}

// deleteCascades reports whether a delete-first replacement of dependency deletes dependent beforehand. The engine
// decides that by asking the provider whether an unknown value from dependency would replace dependent. The pack cannot
// ask the provider, so it consults the traits.
func deleteCascades(dependent, dependency *Change) Answer {
	// The engine goes by the old state alone, so the delete also reaches a resource that has yet to register.
	mayBeRemoved := dependent.Removes() || dependent.Op == Undecided
	if !dependent.Owned() || !mayBeRemoved {
		return No
	}
	old := dependent.Old
	if old.DeletedWith == dependency.Old.URN || slices.Contains(old.ReplaceWith, dependency.Old.URN) {
		return Yes
	}
	answer := No
	for name, urns := range old.PropertyDependencies {
		if !slices.Contains(urns, dependency.Old.URN) || Covers(old.IgnoreChanges, name) {
			continue
		}
		if dependent.Traits == nil {
			answer = Maybe
			continue
		}
		property, replaces := dependent.Traits.replacing(name)
		replaces = replaces && !property.OnlyWhenKnown
		// The provider may ignore the unknown value, as it does the port of a rule that allows every protocol.
		if replaces && (property.Ignored == nil || !property.Ignored(old, old.Inputs().With(name, props.UnknownValue()))) {
			return Yes
		}
		if replaces || Covers(old.ReplaceOnChanges, name) {
			answer = Maybe
		}
	}
	return answer
}

// cascadeDeleteFirst passes the order of each delete-first replacement on to the dependents that are deleted with it.
func (p *Plan) cascadeDeleteFirst() {
	for _, change := range p.Changes {
		if !change.Removes() || change.Old == nil {
			continue
		}
		for _, dependency := range p.oldDependencies(change) {
			if !hasReasonToDeleteFirst(dependency) {
				continue
			}
			root := dependency
			if dependency.Root != nil {
				root = dependency.Root
			}
			cascades := deleteCascades(change, dependency)
			switch {
			case cascades == Yes && dependency.Order == DeleteFirst && root.Doubt == "":
				change.Order, change.Reason = DeleteFirst, Upstream
				change.Root = root
				change.Doubt = ""
			case cascades != No && change.Order == DeleteLast:
				change.Order, change.Reason = EitherOrder, Upstream
				change.Root = root
			}
		}
	}
}

// hasReasonToDeleteFirst is false for a replacement whose order is open only because its traits or defaults are unknown.
func hasReasonToDeleteFirst(change *Change) bool {
	if !change.Removes() {
		return false
	}
	return change.Order == DeleteFirst || change.Order == EitherOrder && change.Reason != NoReason
}

// DeleteRound returns a resource's position among the deletes at the end of an update. Higher rounds go first, and
// the deletes of one round run at the same time. A VPC is in round 0, its subnet in 1 and the subnet's instance in 2.
func (p *Plan) DeleteRound(change *Change) int {
	if round, cached := p.roundCache[change]; cached {
		return round
	}
	p.roundCache[change] = 0
	for _, dependency := range p.allOldDependencies(change) {
		if dependency.Removes() && dependency.Order != DeleteFirst {
			p.roundCache[change] = max(p.roundCache[change], p.DeleteRound(dependency)+1)
		}
	}
	return p.roundCache[change]
}
