package model

import (
	"net/netip"
	"slices"
	"strings"
)

// ClaimTable finds what may clash with a claim without comparing it with every other. Claim.Clash has the last word.
type ClaimTable[T any] struct {
	items []T
	// byName and byRange have positions in items. inside has them under each wider range too.
	byName          map[string][]int
	byRange, inside map[netip.Prefix][]int
}

// NewClaimTable returns an empty table.
func NewClaimTable[T any]() *ClaimTable[T] {
	return &ClaimTable[T]{byName: map[string][]int{}, byRange: map[netip.Prefix][]int{}, inside: map[netip.Prefix][]int{}}
}

// Add records that an item has a name or a range.
func (t *ClaimTable[T]) Add(claim string, item T) {
	position := len(t.items)
	t.items = append(t.items, item)
	own, err := netip.ParsePrefix(claim)
	if err != nil {
		t.byName[foldCase(claim)] = append(t.byName[foldCase(claim)], position)
		return
	}
	t.byRange[own.Masked()] = append(t.byRange[own.Masked()], position)
	for bits := range own.Bits() {
		wider := widened(own, bits)
		t.inside[wider] = append(t.inside[wider], position)
	}
}

// Near returns the items with the same name in any case, or an overlapping range, in the order in which they were added.
func (t *ClaimTable[T]) Near(c *Claimant) (items []T) {
	var positions []int
	for _, claim := range c.Claims {
		own, err := netip.ParsePrefix(claim.Text())
		if err != nil {
			positions = append(positions, t.byName[foldCase(claim.Text())]...)
			continue
		}
		positions = append(positions, t.inside[own.Masked()]...)
		for bits := range own.Bits() + 1 {
			positions = append(positions, t.byRange[widened(own, bits)]...)
		}
	}
	slices.Sort(positions)
	for _, position := range slices.Compact(positions) {
		items = append(items, t.items[position])
	}
	return items
}

func widened(own netip.Prefix, bits int) netip.Prefix {
	return netip.PrefixFrom(own.Addr(), bits).Masked()
}

// foldCase goes through upper case, since some letters have two lower-case forms.
func foldCase(name string) string { return strings.ToLower(strings.ToUpper(name)) }
