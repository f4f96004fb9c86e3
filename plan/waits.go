package plan

import "slices"

// Waits reports whether the program registers change only after the step of on has finished, because change depends
// on it directly or through others. An instance that is given a new security group's id waits for that group.
func (p *Plan) Waits(change, on *Change) bool {
	if change == nil || change.After == nil {
		return false
	}
	// Most holders depend directly on what they hold, so a scan of a short list usually spares building the index.
	const shortList = 16
	direct := change.After.Dependencies
	if len(direct) <= shortList && slices.ContainsFunc(direct, func(urn URN) bool { return p.byURN[urn] == on }) {
		return true
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.reachability == nil {
		p.reachability = newReachability(p.Changes, p.newDependencies)
	}
	return p.reachability.reaches(change, on)
}

// newDependencies returns the dependencies and the parent that a resource has after the update.
func (p *Plan) newDependencies(change *Change) (found []*Change) {
	if change.After == nil {
		return nil
	}
	for _, urn := range append(slices.Clip(change.After.Dependencies), change.After.Parent) {
		if dependency := p.byURN[urn]; dependency != nil {
			found = append(found, dependency)
		}
	}
	return found
}
