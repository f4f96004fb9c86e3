package plan

// spareExcluded marks what the engine does not delete at the end: the excluded resources and all that they stand on.
// With --exclude-dependents it follows each link both ways, so little of a stack is left.
func (p *Plan) spareExcluded() {
	if !p.Flags.line().ExcludesAny() {
		return
	}
	linked := map[*Change][]*Change{}
	var frontier []*Change
	for _, change := range p.Changes {
		if change.Old != nil && p.Flags.line().Excludes(string(change.Old.URN)) {
			frontier = append(frontier, change)
		}
		for _, source := range p.foundations(change) {
			if linked[change] = append(linked[change], source); p.Flags.line().ExcludesDependents() {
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
