package plan

// markSpared marks the resources that the engine does not delete at the end of an update with --exclude: the excluded
// resources and everything that they depend on. Excluding an instance spares its security group, for example.
// With --exclude-dependents the engine also spares the dependents of each spared resource, which is most of a stack.
func (p *Plan) markSpared() {
	line := p.Flags.line()
	if !line.ExcludesAny() {
		return
	}
	alsoSpares := map[*Change][]*Change{}
	var queue []*Change
	for _, change := range p.Changes {
		if change.Old != nil && line.Excludes(string(change.Old.URN)) {
			queue = append(queue, change)
		}
		for _, dependency := range p.allOldDependencies(change) {
			alsoSpares[change] = append(alsoSpares[change], dependency)
			if line.ExcludesDependents() {
				alsoSpares[dependency] = append(alsoSpares[dependency], change)
			}
		}
	}
	for ; len(queue) > 0; queue = queue[1:] {
		change := queue[0]
		if !change.Spared {
			change.Spared = true
			queue = append(queue, alsoSpares[change]...)
		}
	}
}
