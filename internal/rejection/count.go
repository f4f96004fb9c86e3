package rejection

import (
	"cmp"
	"maps"
	"slices"

	"replaceguard/internal/model"
	"replaceguard/plan"
)

// Effect is by how much one resource raises or lowers a count.
type Effect struct {
	*model.TallyStep
	Amount int
}

// count is the peak that a count reaches during an update, under one assumption about the order of its steps.
type count struct {
	before, total int
	// adding has the steps that raise the count. The other two have the steps that lower it, before and after the peak.
	adding, freedInTime, freedTooLate []Effect
}

// peakCount returns the count at the moment when the last item is added. Steps that do not depend on each other run
// at the same time, so an item that one of them removes may or may not be gone by then. withLuck assumes that it is
// gone, so a peak that is too high even then is certain to be refused.
func peakCount(stack model.Stack, t *model.Tally, withLuck bool) count {
	c := newCounter(t)
	removesFirst := func(step *model.TallyStep) bool {
		return step.RemovesFirst == plan.Yes || withLuck && step.RemovesFirst == plan.Maybe
	}
	result := count{before: sum(c.before)}
	for _, step := range t.Steps {
		if amount := c.changeBy(step, removesFirst(step)); amount > 0 {
			result.adding = append(result.adding, Effect{step, amount})
		}
	}
	for step := range model.InTime(stack.Deadline, t.Steps) {
		// A step that removes first and then adds more has its removal in the amount above, and frees nothing further.
		freed := max(c.changeBy(step, removesFirst(step)), 0) - c.changeBy(step, true)
		switch {
		case freed <= 0:
		case isInTime(stack, step, result.adding, withLuck):
			result.freedInTime = append(result.freedInTime, Effect{step, freed})
		default:
			result.freedTooLate = append(result.freedTooLate, Effect{step, freed})
		}
	}

	items := maps.Clone(c.before)
	for _, effect := range result.adding {
		if removesFirst(effect.TallyStep) {
			c.remove(items, effect.TallyStep)
		}
	}
	for _, effect := range result.freedInTime {
		c.remove(items, effect.TallyStep)
	}
	for _, effect := range slices.Concat(result.freedInTime, result.adding) {
		maps.Copy(items, c.sent(effect.TallyStep))
	}
	result.total = sum(items)
	return result
}

// isInTime reports whether a step removes its items before the last of the additions.
func isInTime(stack model.Stack, step *model.TallyStep, adding []Effect, withLuck bool) bool {
	if step.RemovesAtEnd {
		return false
	}
	// A resource that a delete-first replacement takes along is deleted in the step of that replacement.
	remover := cmp.Or(step.Root, step.Change)
	if withLuck {
		mayComeLater := func(added Effect) bool { return added.TallyStep != step && !stack.Waits(remover, added.Change) }
		return slices.ContainsFunc(adding, mayComeLater)
	}
	mayComeEarlier := func(added Effect) bool { return !stack.Waits(added.Change, remover) }
	return step.RemovesFirst != plan.Maybe && !slices.ContainsFunc(adding, mayComeEarlier)
}

// counter applies steps to the items of one tally. It keeps items as sizes by key, so an item that two resources
// send counts once.
type counter struct {
	before map[string]int
	sizes  map[string]int
}

func newCounter(t *model.Tally) counter {
	c := counter{before: map[string]int{}, sizes: t.Sizes}
	for _, item := range t.Before {
		c.before[item.Key] = item.Size + c.sizes[item.SizedBy]
	}
	return c
}

func (c counter) sent(step *model.TallyStep) map[string]int {
	sent := map[string]int{}
	for _, item := range step.Sends {
		sent[item.Key] = item.Size + c.sizes[item.SizedBy]
	}
	return sent
}

// removed returns the items that a step takes away, of those that the parent has before the update.
func (c counter) removed(step *model.TallyStep) map[string]int {
	removed := map[string]int{}
	if step.RemovesOthers {
		removed = maps.Clone(c.before)
		for _, item := range step.Has {
			delete(removed, item.Key)
		}
	}
	for _, key := range step.Removes {
		removed[key] = c.before[key]
	}
	return removed
}

func (c counter) remove(items map[string]int, step *model.TallyStep) {
	for key := range c.removed(step) {
		delete(items, key)
	}
}

// changeBy returns by how much one step has changed the count once it has sent its items.
func (c counter) changeBy(step *model.TallyStep, hasRemoved bool) (change int) {
	var removed map[string]int
	if hasRemoved {
		removed = c.removed(step)
	}
	for key, size := range c.sent(step) {
		change += size - c.before[key] + removed[key]
	}
	return change - sum(removed)
}

func sum(items map[string]int) (total int) {
	for _, size := range items {
		total += size
	}
	return total
}
