package plan

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"replaceguard/internal/props"
)

// readSigns doubts a delete by what became of the values that held the resource's id. A preview skips an apply on an
// unknown value, so what the apply declares is missing and its id is unknown. One that is read with get keeps its id.
func (p *Plan) readSigns() {
	s := signs{plan: p, missing: map[string]*Change{}, created: map[*Traits]int{}, children: map[brood][]*Change{}}
	for _, change := range p.Changes {
		switch {
		case change.Traits == nil:
		case change.Creates():
			s.created[change.Traits]++
			siblings := brood{change.After.Parent, change.Traits}
			s.children[siblings] = append(s.children[siblings], change)
		case isMissing(change):
			for _, id := range idsOf(change) {
				s.missing[id] = change
			}
		}
	}
	if len(s.missing) == 0 {
		return
	}
	for _, user := range p.Changes {
		if user.Old != nil && user.Goal != nil && user.After != nil {
			s.readInputs(user)
			s.readOutputs(user)
		}
	}
	s.spread()
}

func isMissing(change *Change) bool {
	return change.Op == Delete && change.Owned() && !change.Old.PendingDelete
}

func idsOf(change *Change) []string {
	return slices.DeleteFunc([]string{change.Old.ID, change.Old.Property("arn").Text()}, func(id string) bool { return id == "" })
}

type signs struct {
	plan    *Plan
	missing map[string]*Change
	// created is keyed by traits, which the tokens of one type share.
	created  map[*Traits]int
	children map[brood][]*Change
	// skipped are the resources that an apply is seen to declare.
	skipped []*Change
}

// brood is the new resources of one type under one parent.
type brood struct {
	parent URN
	traits *Traits
}

func (s *signs) readInputs(user *Change) {
	for _, property := range slices.Sorted(maps.Keys(user.Old.PropertyDependencies)) {
		var missing []*Change
		for _, urn := range user.Old.PropertyDependencies[property] {
			if change := s.plan.byURN[urn]; change != nil && change.Traits != nil && isMissing(change) {
				missing = append(missing, change)
			}
		}
		if len(missing) == 0 || !user.Inputs().Get(property).Has(props.Value.Unknown) {
			continue
		}
		before, after := user.Old.Inputs().Get(property), user.Inputs().Get(property)
		for _, change := range missing {
			unknowns := unknownsInPlaceOf(idsOf(change), before, after)
			if unknowns > 0 && !s.hasSuccessors(unknowns, change, user.After.PropertyDependencies[property]) {
				s.markSkipped(change, fmt.Sprintf("`%s` of %q", property, user.URN.Name()))
			}
		}
	}
}

// readOutputs reads a stack or a component, whose outputs do not say what they depend on.
func (s *signs) readOutputs(user *Change) {
	if user.Old.Custom {
		return
	}
	for _, key := range user.Old.Outputs().Keys() {
		before, after := user.Old.Outputs().Get(key), user.After.Outputs.Get(key)
		output := fmt.Sprintf("the output `%s` of %q", key, user.URN.Name())
		kept, hasUnknowns := after.Texts(), after.Has(props.Value.Unknown)
		for _, text := range before.Texts() {
			_, isKept := slices.BinarySearch(kept, text)
			switch change := s.missing[text]; {
			case change == nil:
			case isKept:
				change.Doubt = cmp.Or(change.Doubt, output+" still has its id, so it may now be read with `get`")
			case hasUnknowns && s.created[change.Traits] == 0 && (after.Unknown() || unknownsInPlaceOf([]string{text}, before, after) > 0):
				s.markSkipped(change, output)
			}
		}
	}
}

func (s *signs) markSkipped(change *Change, value string) {
	change.Doubt = cmp.Or(change.Doubt, value+" had its id and is now unknown, so it may be declared inside an `apply`")
	s.skipped = append(s.skipped, change)
}

// hasSuccessors reports whether a value with these sources can hold the ids of so many new resources of a missing one's type.
// An output of a source can be its own id, one that it was given, or its child's.
func (s *signs) hasSuccessors(wanted int, missing *Change, sources []URN) bool {
	if s.created[missing.Traits] < wanted {
		return false
	}
	successors, seen := map[*Change]bool{}, map[*Change]bool{}
	var frontier []*Change
	for _, urn := range sources {
		if source := s.plan.byURN[urn]; source != nil {
			children := s.children[brood{source.URN, missing.Traits}]
			for _, child := range children[:min(len(children), wanted)] {
				successors[child] = true
			}
			frontier = append(frontier, source)
		}
	}
	for ; len(frontier) > 0 && len(successors) < wanted; frontier = frontier[1:] {
		if change := frontier[0]; !seen[change] {
			if change.Traits == missing.Traits && change.Creates() {
				successors[change] = true
			}
			seen[change], frontier = true, append(frontier, s.plan.prerequisites(change)...)
		}
	}
	return len(successors) >= wanted
}

// spread doubts the missing resources that are tied to a skipped one, since one apply can declare several.
func (s *signs) spread() {
	if len(s.skipped) == 0 {
		return
	}
	tied := map[*Change][]*Change{}
	for _, change := range s.plan.Changes {
		for _, source := range s.plan.sources(change) {
			if isMissing(change) && isMissing(source) {
				tied[change], tied[source] = append(tied[change], source), append(tied[source], change)
			}
		}
	}
	seen := map[*Change]bool{}
	for _, skipped := range s.skipped {
		for frontier := []*Change{skipped}; len(frontier) > 0; frontier = frontier[1:] {
			if change := frontier[0]; !seen[change] {
				change.Doubt = cmp.Or(change.Doubt, fmt.Sprintf("it may be declared inside an `apply`, as %q seems to be", skipped.URN.Name()))
				seen[change], frontier = true, append(frontier, tied[change]...)
			}
		}
	}
}

// unknownsInPlaceOf counts the unknown values of after that stand where before had one of the ids. A list has no order.
func unknownsInPlaceOf(ids []string, before, after props.Value) (n int) {
	lacksThem := func(value props.Value) bool {
		return !value.Has(func(leaf props.Value) bool { return leaf.Sealed() || slices.Contains(ids, leaf.Text()) })
	}
	if lacksThem(before) {
		return 0
	}
	if after.Unknown() {
		return 1
	}
	for _, key := range before.Keys() {
		n += unknownsInPlaceOf(ids, before.Get(key), after.Get(key))
	}
	olds := slices.DeleteFunc(before.Items(), lacksThem)
	for _, item := range after.Items() {
		most := 0
		for _, old := range olds {
			most = max(most, unknownsInPlaceOf(ids, old, item))
		}
		n += most
	}
	return n
}
