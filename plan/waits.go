package plan

import "slices"

// Waits reports whether the program registers a resource only after another one is done.
func (p *Plan) Waits(change, on *Change) bool {
	if change == nil || change.After == nil {
		return false
	}
	// Most holders refer to what they hold, and a long list is cheaper to look up than to read each time.
	const shortList = 16
	if direct := change.After.Dependencies; len(direct) <= shortList && slices.ContainsFunc(direct, func(urn URN) bool { return p.byURN[urn] == on }) {
		return true
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.waiting == nil {
		p.waiting = newReach(p.Changes, p.prerequisites)
	}
	return p.waiting.leads(change, on)
}

// prerequisites returns the dependencies and the parent that a resource has after the update.
func (p *Plan) prerequisites(change *Change) (found []*Change) {
	if change.After == nil {
		return nil
	}
	for _, urn := range append(slices.Clip(change.After.Dependencies), change.After.Parent) {
		if source := p.byURN[urn]; source != nil {
			found = append(found, source)
		}
	}
	return found
}
