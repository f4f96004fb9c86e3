package plan

import "slices"

// Answer is a yes or no that may be uncertain. The values are ordered, so min and max combine them.
type Answer int

// The answers.
const (
	No Answer = iota
	Maybe
	Yes
)

// DeletedAhead reports whether the engine deletes a dependent before it deletes root first.
func (p *Plan) DeletedAhead(dependent, root *Change) Answer {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.ahead == nil {
		p.ahead, p.ties = map[[2]*Change]Answer{}, map[*Change][]tie{}
	}
	return p.deletedAhead(dependent, root)
}

func (p *Plan) deletedAhead(dependent, root *Change) Answer {
	if dependent == root {
		return Yes
	}
	pair := [2]*Change{dependent, root}
	answer, known := p.ahead[pair]
	if known || p.depth(dependent) <= p.depth(root) {
		return answer
	}
	p.ahead[pair] = No
	for _, tie := range p.tiesOf(dependent) {
		answer = max(answer, min(tie.takesAlong, p.deletedAhead(tie.source, root)))
	}
	p.ahead[pair] = answer
	return answer
}

// tie is a source whose delete-first may take a dependent along.
type tie struct {
	source     *Change
	takesAlong Answer
}

func (p *Plan) tiesOf(dependent *Change) []tie {
	ties, known := p.ties[dependent]
	if known {
		return ties
	}
	for _, source := range p.sources(dependent) {
		if link := p.takenAlong(dependent, source); link != No {
			ties = append(ties, tie{source, link})
		}
	}
	p.ties[dependent] = ties
	return ties
}

// depth is greater for a resource than for any that the old state has it depend on.
func (p *Plan) depth(change *Change) int {
	depth, known := p.depths[change]
	if known {
		return depth
	}
	p.depths[change] = 0
	for _, source := range p.sources(change) {
		depth = max(depth, p.depth(source)+1)
	}
	p.depths[change] = depth
	return depth
}

// sources returns the resources that the old state says a resource depends on.
func (p *Plan) sources(change *Change) []*Change {
	if change.Old == nil {
		return nil
	}
	var sources []*Change
	for _, urn := range slices.Concat(change.Old.Dependencies, change.Old.ReplaceWith, []URN{change.Old.DeletedWith}) {
		if source := p.byURN[urn]; source != nil && source.Old != nil {
			sources = append(sources, source)
		}
	}
	return sources
}

// foundations returns a resource's sources, parent and provider.
func (p *Plan) foundations(change *Change) []*Change {
	if change.Old == nil {
		return nil
	}
	all := append(p.sources(change), p.byURN[change.Old.Parent], p.byURN[change.Old.ProviderURN()])
	return slices.DeleteFunc(all, func(source *Change) bool { return source == nil })
}

// takenAlong mirrors the engine: it asks the provider whether an unknown value from source replaces the dependent.
func (p *Plan) takenAlong(dependent, source *Change) Answer {
	// The engine goes by the old state alone, so this holds for a resource that has yet to register.
	if !dependent.Owned() || !dependent.Removes() && dependent.Op != Undecided {
		return No
	}
	old := dependent.Old
	if old.DeletedWith == source.Old.URN || slices.Contains(old.ReplaceWith, source.Old.URN) {
		return Yes
	}
	answer := No
	for name, urns := range old.PropertyDependencies {
		if !slices.Contains(urns, source.Old.URN) || Covers(old.IgnoreChanges, name) {
			continue
		}
		if dependent.Traits == nil || Covers(old.ReplaceOnChanges, name) {
			answer = Maybe
		}
		if dependent.Traits != nil {
			if property, replaces := dependent.Traits.replacing(name); replaces && !property.OnlyWhenKnown {
				return Yes
			}
		}
	}
	return answer
}

// cascade gives the order of a delete-first to the dependents that it takes along.
func (p *Plan) cascade() {
	for _, change := range p.Changes {
		if !change.Removes() || change.Old == nil {
			continue
		}
		for _, source := range p.sources(change) {
			if !source.Removes() || source.Order == DeleteLast || source.Order == EitherOrder && source.Reason == NoReason {
				continue
			}
			root := source
			if source.Root != nil {
				root = source.Root
			}
			switch link := p.takenAlong(change, source); {
			case link == Yes && source.Order == DeleteFirst && root.Doubt == "":
				change.Order, change.Reason, change.Root, change.Doubt = DeleteFirst, Upstream, root, ""
			case link != No && change.Order == DeleteLast:
				change.Order, change.Reason, change.Root = EitherOrder, Upstream, root
			}
		}
	}
}

// DeleteRound returns a resource's place among the deletes at the end of an update.
// Higher rounds go first, and the deletes of one round run at the same time.
func (p *Plan) DeleteRound(change *Change) int {
	if round, known := p.rounds[change]; known {
		return round
	}
	p.rounds[change] = 0
	for _, source := range p.foundations(change) {
		if source.Removes() && source.Order != DeleteFirst {
			p.rounds[change] = max(p.rounds[change], p.DeleteRound(source)+1)
		}
	}
	return p.rounds[change]
}
