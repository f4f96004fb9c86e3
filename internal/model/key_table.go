package model

import (
	"net/netip"
	"slices"
	"strings"
)

// KeyTable finds the keys that are at odds with a given one, without comparing it with every other.
type KeyTable[T any] struct {
	unique *UniqueKey
	keys   [][]string
	items  []T
	// positions has indexes into keys and items.
	positions map[slot][]int
}

// slot is where a key is filed. A range such as 10.0.1.0/24 is filed under itself, and also as lying inside each wider range,
// so that a search for 10.0.0.0/16 finds it.
type slot struct {
	equalParts string
	prefix     netip.Prefix
	inside     bool
}

// NewKeyTable returns an empty table for the values of one UniqueKey.
func NewKeyTable[T any](unique *UniqueKey) *KeyTable[T] {
	return &KeyTable[T]{unique: unique, positions: map[slot][]int{}}
}

// Add records that an item has a key.
func (t *KeyTable[T]) Add(key []string, item T) {
	position := len(t.items)
	t.keys = append(t.keys, key)
	t.items = append(t.items, item)
	own := t.slotOf(key)
	t.positions[own] = append(t.positions[own], position)
	for _, wider := range own.wider() {
		wider.inside = true
		t.positions[wider] = append(t.positions[wider], position)
	}
}

// AtOdds returns the items whose keys are at odds with a key, in the order in which they were added.
func (t *KeyTable[T]) AtOdds(key []string) []T {
	own := t.slotOf(key)
	positions := slices.Concat(t.positions[own], t.positions[slot{own.equalParts, own.prefix, true}])
	for _, wider := range own.wider() {
		positions = append(positions, t.positions[wider]...)
	}
	slices.Sort(positions)
	return t.choose(positions, func(other []string) bool { return t.unique.AtOdds(key, other) })
}

// Equal returns the items that have exactly this key.
func (t *KeyTable[T]) Equal(key []string) []T {
	return t.choose(t.positions[t.slotOf(key)], func(other []string) bool { return slices.Equal(key, other) })
}

func (t *KeyTable[T]) choose(positions []int, test func(key []string) bool) (items []T) {
	for _, position := range positions {
		if test(t.keys[position]) {
			items = append(items, t.items[position])
		}
	}
	return items
}

func (t *KeyTable[T]) slotOf(key []string) (own slot) {
	if t.unique.IsRange() {
		// A range that does not parse gives the zero prefix, which has no wider ranges.
		prefix, _ := netip.ParsePrefix(key[len(key)-1])
		own.prefix = prefix.Masked()
	}
	if t.unique.Overlap != nil {
		key = key[:t.unique.Overlap.EqualParts]
	}
	own.equalParts = strings.Join(key, "\x00")
	return own
}

func (s slot) wider() (slots []slot) {
	for bits := range s.prefix.Bits() {
		slots = append(slots, slot{equalParts: s.equalParts, prefix: netip.PrefixFrom(s.prefix.Addr(), bits).Masked()})
	}
	return slots
}
