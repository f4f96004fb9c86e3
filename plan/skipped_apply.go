package plan

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"replaceguard/internal/props"
)

// doubtDeletesByIDUse looks at what became of the values that held the id of a resource that is missing from a preview.
//
// Suppose that a security group is missing, and that an instance had the group's id in `vpcSecurityGroupIds`. If that
// input is now unknown and no new group could supply it, the group is probably declared inside an `apply` that the
// preview skipped. If instead a stack output still has the group's id, the program may now read the group with `get`.
// In both cases the update would not delete the group.
func (p *Plan) doubtDeletesByIDUse() {
	t := idTracer{
		plan:            p,
		missingByID:     map[string]*Change{},
		createdCount:    map[*Traits]int{},
		createdChildren: map[parentAndType][]*Change{},
	}
	for _, change := range p.Changes {
		switch {
		case change.Traits == nil:
		case change.Creates():
			t.createdCount[change.Traits]++
			key := parentAndType{change.After.Parent, change.Traits}
			t.createdChildren[key] = append(t.createdChildren[key], change)
		case isMissing(change):
			for _, id := range idAndARN(change) {
				t.missingByID[id] = change
			}
		}
	}
	if len(t.missingByID) == 0 {
		return
	}
	for _, user := range p.Changes {
		if user.Old != nil && user.Goal != nil && user.After != nil {
			t.traceInputs(user)
			t.traceOutputs(user)
		}
	}
	t.doubtConnected()
}

// isMissing reports whether the state has a live resource that the preview does not.
func isMissing(change *Change) bool {
	return change.Op == Delete && change.Owned() && !change.Old.PendingDelete
}

func idAndARN(change *Change) []string {
	ids := []string{change.Old.ID, change.Old.Property("arn").Text()}
	return slices.DeleteFunc(ids, func(id string) bool { return id == "" })
}

// idTracer is the working state of doubtDeletesByIDUse. It identifies a resource type by its *Traits, because one type
// can have several tokens, such as aws:lb and aws:alb.
type idTracer struct {
	plan            *Plan
	missingByID     map[string]*Change
	createdCount    map[*Traits]int
	createdChildren map[parentAndType][]*Change
	// insideApply has the missing resources that seem to be declared inside a skipped `apply`.
	insideApply []*Change
}

type parentAndType struct {
	parent URN
	traits *Traits
}

// traceInputs looks for inputs of user that had the id of a missing resource and are now unknown.
func (t *idTracer) traceInputs(user *Change) {
	for _, property := range slices.Sorted(maps.Keys(user.Old.PropertyDependencies)) {
		var missing []*Change
		for _, urn := range user.Old.PropertyDependencies[property] {
			if change := t.plan.byURN[urn]; change != nil && change.Traits != nil && isMissing(change) {
				missing = append(missing, change)
			}
		}
		if len(missing) == 0 || !user.Inputs().Get(property).Has(props.Value.Unknown) {
			continue
		}
		before, after := user.Old.Inputs().Get(property), user.Inputs().Get(property)
		for _, change := range missing {
			unknowns := unknownsInPlaceOf(idAndARN(change), before, after)
			if unknowns > 0 && !t.hasSuccessors(unknowns, change, user.After.PropertyDependencies[property]) {
				t.markInsideApply(change, fmt.Sprintf("`%s` of %q", property, user.URN.Name()))
			}
		}
	}
}

// traceOutputs looks for the ids of missing resources in the outputs of a stack or a component. Unlike inputs, those
// outputs do not say what they depend on, so any new resource of the same type could supply an unknown output.
func (t *idTracer) traceOutputs(user *Change) {
	if user.Old.Custom {
		return
	}
	for _, key := range user.Old.Outputs().Keys() {
		before, after := user.Old.Outputs().Get(key), user.After.Outputs.Get(key)
		output := fmt.Sprintf("the output `%s` of %q", key, user.URN.Name())
		textsAfter := after.Texts()
		hasUnknowns := after.Has(props.Value.Unknown)
		for _, id := range before.Texts() {
			missing := t.missingByID[id]
			if missing == nil {
				continue
			}
			if _, kept := slices.BinarySearch(textsAfter, id); kept {
				missing.Doubt = cmp.Or(missing.Doubt, output+" still has its id, so it may now be read with `get`")
				continue
			}
			if !hasUnknowns || t.createdCount[missing.Traits] > 0 {
				continue
			}
			if after.Unknown() || unknownsInPlaceOf([]string{id}, before, after) > 0 {
				t.markInsideApply(missing, output)
			}
		}
	}
}

// markInsideApply records that a missing resource seems to be inside an `apply`. where names the value that shows it.
func (t *idTracer) markInsideApply(missing *Change, where string) {
	missing.Doubt = cmp.Or(missing.Doubt, where+" had its id and is now unknown, so it may be declared inside an `apply`")
	t.insideApply = append(t.insideApply, missing)
}

// hasSuccessors reports whether an input with the given dependencies could get its unknown ids from at least wanted
// new resources of the missing resource's type. The program has then moved on to those, and the delete is real.
// A dependency can supply its own id, an id that it was given, or the id of one of its children.
func (t *idTracer) hasSuccessors(wanted int, missing *Change, dependencies []URN) bool {
	if t.createdCount[missing.Traits] < wanted {
		return false
	}
	successors := map[*Change]bool{}
	var queue []*Change
	for _, urn := range dependencies {
		dependency := t.plan.byURN[urn]
		if dependency == nil {
			continue
		}
		children := t.createdChildren[parentAndType{dependency.URN, missing.Traits}]
		for _, child := range children[:min(len(children), wanted)] {
			successors[child] = true
		}
		queue = append(queue, dependency)
	}
	seen := map[*Change]bool{}
	for ; len(queue) > 0 && len(successors) < wanted; queue = queue[1:] {
		change := queue[0]
		if seen[change] {
			continue
		}
		seen[change] = true
		if change.Traits == missing.Traits && change.Creates() {
			successors[change] = true
		}
		queue = append(queue, t.plan.newDependencies(change)...)
	}
	return len(successors) >= wanted
}

// doubtConnected extends the doubt to the missing resources that dependencies connect with a resource inside an
// `apply`, because one `apply` can declare several resources, such as a security group and its rules.
func (t *idTracer) doubtConnected() {
	if len(t.insideApply) == 0 {
		return
	}
	neighbors := map[*Change][]*Change{}
	for _, change := range t.plan.Changes {
		for _, dependency := range t.plan.oldDependencies(change) {
			if isMissing(change) && isMissing(dependency) {
				neighbors[change] = append(neighbors[change], dependency)
				neighbors[dependency] = append(neighbors[dependency], change)
			}
		}
	}
	seen := map[*Change]bool{}
	for _, start := range t.insideApply {
		doubt := fmt.Sprintf("it may be declared inside an `apply`, as %q seems to be", start.URN.Name())
		for queue := []*Change{start}; len(queue) > 0; queue = queue[1:] {
			change := queue[0]
			if seen[change] {
				continue
			}
			seen[change] = true
			change.Doubt = cmp.Or(change.Doubt, doubt)
			queue = append(queue, neighbors[change]...)
		}
	}
}

// unknownsInPlaceOf counts the unknown values in after that stand where before had one of the ids. An encrypted value
// may be one of the ids. Lists are compared as sets, so each new item is matched with the old item that fits it best.
func unknownsInPlaceOf(ids []string, before, after props.Value) (count int) {
	mayBeID := func(leaf props.Value) bool { return leaf.Sealed() || slices.Contains(ids, leaf.Text()) }
	lacksIDs := func(value props.Value) bool { return !value.Has(mayBeID) }
	if lacksIDs(before) {
		return 0
	}
	if after.Unknown() {
		return 1
	}
	for _, key := range before.Keys() {
		count += unknownsInPlaceOf(ids, before.Get(key), after.Get(key))
	}
	oldItems := slices.DeleteFunc(before.Items(), lacksIDs)
	for _, item := range after.Items() {
		best := 0
		for _, oldItem := range oldItems {
			best = max(best, unknownsInPlaceOf(ids, oldItem, item))
		}
		count += best
	}
	return count
}
