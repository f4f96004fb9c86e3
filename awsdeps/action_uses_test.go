package awsdeps

import (
	"maps"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"

	"replaceguard/internal/awsterms"
)

func TestEveryReadAndEveryActionHasItsUses(t *testing.T) {
	declared := actionsOfReads()
	namesOf := func(purpose awsterms.Purpose) []string { return slices.Sorted(maps.Keys(declared[purpose])) }
	assert.Equal(t, slices.Sorted(maps.Keys(lookups)), namesOf(awsterms.Holders))
	assert.Equal(t, slices.Sorted(maps.Keys(probes)), namesOf(awsterms.TakenKeys))
	assert.Equal(t, slices.Sorted(maps.Keys(inventories)), namesOf(awsterms.Contents))
	assert.Equal(t, slices.Sorted(maps.Keys(listers)), namesOf(awsterms.Items))
	assert.Equal(t, slices.Sorted(maps.Keys(describers)), namesOf(awsterms.Setup))
	for _, use := range ActionUses() {
		assert.NotEmpty(t, use.Reads, use.Action)
	}
}

func TestAReadCallsOnlyTheActionsThatAreListedForIt(t *testing.T) {
	world := busyWorld()
	taken, stores, readings := addTaken(world), addStoreExamples(world), addReadings(world)
	declared := actionsOfReads()
	check := func(name string, listed []Action, read func(*Client)) {
		server := serve(t, world)
		read(connect(t, server, everything))
		assert.NotEmpty(t, server.Calls(), name)
		for _, action := range server.Calls().Actions() {
			assert.Contains(t, append(listed, "sts:GetCallerIdentity"), Action(action), name)
		}
	}
	// The first subject is a second target group.
	for _, s := range subjects[1:] {
		hint := Hint{FinalSnapshot: "last", IsExpected: func(Holder) bool { return true }, IncludeNested: true}
		check(s.name, declared[awsterms.Holders][s.name], func(c *Client) {
			c.HoldersWithHints(t.Context(), s.lookup, map[string]Hint{s.id: hint})
		})
	}
	for _, p := range taken {
		check(p.name, declared[awsterms.TakenKeys][p.name], func(c *Client) { p.ask(t, c) })
	}
	for _, e := range stores {
		check(e.Inventory, declared[awsterms.Contents][e.Inventory], func(c *Client) { e.ask(t.Context(), c) })
	}
	for _, r := range readings {
		listed := slices.Concat(declared[awsterms.Items][r.name], declared[awsterms.Setup][r.name])
		if listed == nil {
			listed = slices.Concat(slices.Collect(maps.Values(declared[awsterms.QuotaValue]))...)
		}
		check(r.name, listed, func(c *Client) { r.ask(t.Context(), c) })
	}
}
