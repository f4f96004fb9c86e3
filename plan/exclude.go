package plan

// spareExcluded marks what the engine does not delete at the end: the excluded resources and all that they stand on.
// With --exclude-dependents it follows each link both ways, so little of a stack is left.
func (p *Plan) spareExcluded() {
	if len(p.Flags.excluded) == 0 {
		return
	}
	linked := map[*Change][]*Change{}
	var frontier []*Change
	for _, change := range p.Changes {
		if change.Old != nil && matches(p.Flags.excluded, change.Old.URN) {
			frontier = append(frontier, change)
		}
		for _, source := range p.foundations(change) {
			if linked[change] = append(linked[change], source); p.Flags.excludesDependents {
				linked[source] = append(linked[source], change)
			}
		}
	}
	for i := 0; i < len(frontier); i++ {
		if change := frontier[i]; !change.Spared {
			change.Spared, frontier = true, append(frontier, linked[change]...)
		}
	}
}
