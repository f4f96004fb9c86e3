package fate

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"replaceguard/awsdeps"
	"replaceguard/internal/model"
	"replaceguard/internal/props"
	"replaceguard/plan"
)

var (
	removedLock = thing{name: "lock", before: "size: 1"}
	lastLock    = thing{name: "lock", before: "size: 1", after: "size: 2", replaced: true}
	firstLock   = thing{name: "lock", before: "name: a", after: "name: b", replaced: true}
	// A latch is a lock whose delete is not retried.
	firstLatch = thing{name: "lock", typ: "latch", before: "name: a", after: "name: b", replaced: true}
	// Its provider did not say why it is replaced, so it may or may not ask to delete first.
	eitherLock = thing{name: "lock", before: "name: a", after: "name: a, colour: red", replaced: true}

	firstFrame = thing{name: "frame", before: "name: a", after: "name: b", replaced: true}
	framedDoor = thing{name: "door", before: "lock: $lock, frame: $frame", after: "=", replaced: true}
)

func door(before, after string) thing { return thing{name: "door", before: before, after: after} }

func (t thing) as(typ string) thing { t.typ = typ; return t }

func (t thing) kept() thing { t.retained = true; return t }

func TestAMembersFate(t *testing.T) {
	for name, c := range map[string]struct {
		things []thing
		grip   awsdeps.Grip
		want   Fate
	}{
		"last: it follows":                 {things: []thing{lastLock, door("lock: $lock", "=")}, want: Released},
		"last: it has the id pasted":       {things: []thing{lastLock, door("lock: lock", "=")}, want: Stays},
		"last: pasted, but only a name":    {things: []thing{lastLock, door("lock: lock", "=")}, grip: awsdeps.Dangling, want: Dangles},
		"last: pasted, but may let go":     {things: []thing{lastLock, door("lock: lock", "=")}, grip: awsdeps.Loose, want: Unknown},
		"last: it leaves first":            {things: []thing{removedLock, door("lock: $lock", "")}, want: Released},
		"last: it leaves at the same time": {things: []thing{removedLock, door("lock: lock", "")}, want: Released},
		"last: and is slow to go":          {things: []thing{removedLock, door("lock: lock", "").as("gate")}, want: Unknown},
		"last: and there is no retry":      {things: []thing{removedLock.as("latch"), door("lock: lock", "")}, want: Unknown},
		"last: it is retained":             {things: []thing{removedLock, door("lock: $lock", "").kept()}, want: Stays},
		"last: its delete is skipped":      {things: []thing{removedLock, door("lock: $lock, skip: true", "")}, want: Stays},
		"last: it gets an empty list":      {things: []thing{removedLock, door("lock: $lock", "lock: []")}, want: Unknown},
		"last: it never had the reference": {things: []thing{removedLock, door("size: 1", "=")}, want: Stays},
		"last: its successor pastes it":    {things: []thing{lastLock, {name: "door", before: "lock: lock", after: "=, size: 2", replaced: true}}, want: Stays},

		"first: it waits":                       {things: []thing{firstLock, door("lock: $lock", "=")}, want: Stays},
		"first: it is taken along":              {things: []thing{firstLock, {name: "door", typ: "hinge", before: "lock: $lock", after: "=", replaced: true}}, want: Released},
		"first: it leaves at the end":           {things: []thing{firstLock, door("lock: $lock", "")}, want: Stays},
		"first: it moves during the retry":      {things: []thing{firstLock, door("lock: $lock", "lock: other")}, want: Released},
		"first: it moves and there is no retry": {things: []thing{firstLatch, door("lock: $lock", "lock: other")}, want: Unknown},
		"first: another root takes it along":    {things: []thing{firstLock, firstFrame, framedDoor}, want: Released},
		"first: that root races, with no retry": {things: []thing{firstLatch, firstFrame, framedDoor}, want: Unknown},
		"first: that root is done before": {
			things: []thing{firstFrame, {name: "lock", typ: "latch", before: "name: a", after: "name: b, on: $frame", replaced: true}, framedDoor}, want: Released,
		},
		"first: that root waits too": {
			things: []thing{firstLock, {name: "frame", before: "name: a", after: "name: b, on: $lock", replaced: true}, framedDoor}, want: Stays,
		},
		"first: that root creates first": {
			things: []thing{firstLock, {name: "frame", before: "size: 1", after: "size: 2", replaced: true}, framedDoor}, want: Stays,
		},
		"first: that root's order is not known": {things: []thing{firstLock, firstFrame.as("novel"), framedDoor}, want: Unknown},

		"either: the orders differ": {things: []thing{eitherLock, door("lock: $lock", "=")}, want: Unknown},
		"either: both block":        {things: []thing{eitherLock, door("lock: lock", "=")}, want: Stays},
		"either: neither blocks":    {things: []thing{eitherLock, door("lock: $lock", "lock: other")}, want: Released},
	} {
		t.Run(name, func(t *testing.T) {
			stack := preview(c.things...)
			d := Deletes(stack, []*model.Removal{held(stack, "lock", "door", model.LinkedHolder{Holder: awsdeps.Holder{Grip: c.grip}})})[0]
			assert.Equal(t, c.want, d.Judged[0].Fate, d.Judged[0].Why)
			assert.Equal(t, c.want == Stays, d.Refusal().Sure)
		})
	}
}

func TestAnOutsidersFate(t *testing.T) {
	leaves, waits := thing{name: "maker", before: "lock: $lock"}, thing{name: "maker", before: "lock: $lock", after: "="}
	for name, c := range map[string]struct {
		target, maker thing
		afar          bool
		grip          awsdeps.Grip
		origin        model.Origin
		want          Fate
	}{
		"firm":                         {target: removedLock, want: Stays},
		"loose":                        {target: removedLock, grip: awsdeps.Loose, want: Unknown},
		"only a name":                  {target: removedLock, grip: awsdeps.Dangling, want: Dangles},
		"untraced":                     {target: removedLock, grip: awsdeps.Untraced, want: Unknown},
		"untraced, and nothing leaves": {target: firstLock, grip: awsdeps.Untraced, want: Stays},

		"a script explains anything":          {target: removedLock, maker: leaves.as("script"), origin: model.MadeDirectly, want: Unknown},
		"from afar, anything with no sign":    {target: removedLock, maker: leaves.as("script"), afar: true, want: Unknown},
		"from afar, nothing plain":            {target: removedLock, maker: leaves.as("script"), afar: true, origin: model.MadeDirectly, want: Stays},
		"an unknown type explains anything":   {target: removedLock, maker: leaves.as("novel"), origin: model.MadeDirectly, want: Unknown},
		"from afar, what is managed":          {target: removedLock, maker: leaves.as("novel"), afar: true, origin: model.MadeByService, want: Unknown},
		"from afar, nothing else":             {target: removedLock, maker: leaves.as("novel"), afar: true, want: Stays},
		"a service explains its own parts":    {target: removedLock, maker: leaves.as("smith"), origin: model.MadeByService, want: Unknown},
		"but nothing plain":                   {target: removedLock, maker: leaves.as("smith"), origin: model.MadeDirectly, want: Stays},
		"a maker that waits comes too late":   {target: firstLock, maker: waits.as("script"), want: Stays},
		"one that may be taken along may not": {target: firstLock, maker: leaves.as("script"), want: Unknown},
	} {
		t.Run(name, func(t *testing.T) {
			stack := preview(c.target, c.maker)
			sort := model.HolderBehavior{Origin: func(awsdeps.Holder) model.Origin { return c.origin }}
			rm := held(stack, "lock", "", model.LinkedHolder{Holder: awsdeps.Holder{Grip: c.grip}, Behavior: sort})
			if maker := find(stack, "maker"); maker.Exists() {
				rm.PossibleControllers = []model.PossibleController{{Resource: maker, Direct: !c.afar}}
			}
			assert.Equal(t, c.want, Deletes(stack, []*model.Removal{rm})[0].Judged[0].Fate)
		})
	}
}

func TestAHolderGoesWithItsContainer(t *testing.T) {
	retained := door("lock: $lock", "").kept()
	for name, c := range map[string]struct {
		things []thing
		want   Fate
	}{
		"which is deleted":         {[]thing{removedLock, {name: "frame", before: "size: 1"}, retained}, Released},
		"unless that is retained":  {[]thing{removedLock, {name: "frame", before: "size: 1", retained: true}, retained}, Stays},
		"unless that stays":        {[]thing{removedLock, {name: "frame", before: "size: 1", after: "="}, retained}, Stays},
		"unless that is too late":  {[]thing{firstLock, {name: "frame", before: "size: 1"}, retained}, Stays},
		"unless it is added again": {[]thing{removedLock, firstFrame, {name: "door", before: "lock: lock, frame: $frame", after: "=", replaced: true}}, Stays},
	} {
		t.Run(name, func(t *testing.T) {
			stack := preview(c.things...)
			assert.Equal(t, c.want, Deletes(stack, []*model.Removal{held(stack, "lock", "door", model.LinkedHolder{}, "frame")})[0].Judged[0].Fate)
		})
	}
}

func TestARingBlocksOnce(t *testing.T) {
	for name, c := range map[string]struct {
		heldBy []string
		want   []bool
	}{
		"a chain":           {[]string{"b", "c", ""}, []bool{false, false, false}},
		"a pair":            {[]string{"b", "a", ""}, []bool{true, false, false}},
		"three":             {[]string{"b", "c", "a"}, []bool{true, false, false}},
		"a tail and a pair": {[]string{"b", "c", "b"}, []bool{false, true, false}},
	} {
		t.Run(name, func(t *testing.T) {
			stack := preview(thing{name: "a", typ: "lock", before: "size: 1"}, thing{name: "b", typ: "lock", before: "size: 1"}, thing{name: "c", typ: "lock", before: "size: 1"})
			var removals []*model.Removal
			for i, name := range []string{"a", "b", "c"} {
				rm := held(stack, name, c.heldBy[i], model.LinkedHolder{}, c.heldBy[i])
				if removals = append(removals, rm); c.heldBy[i] == "" {
					rm.Holders = nil
				}
			}
			var blocked []bool
			for _, d := range Deletes(stack, removals) {
				blocked = append(blocked, d.Refusal().Sure)
			}
			assert.Equal(t, c.want, blocked)
		})
	}
}

func TestACreatesOutcome(t *testing.T) {
	asker := func(inputs string) thing { return thing{name: "new", typ: "lock", after: inputs} }
	for name, c := range map[string]struct {
		things      []thing
		unconfirmed bool
		want        plan.Answer
	}{
		"the occupant is outside":       {things: []thing{asker("name: a")}, want: plan.Yes},
		"AWS did not confirm it":        {things: []thing{asker("name: a")}, unconfirmed: true, want: plan.Maybe},
		"it leaves at the end":          {things: []thing{{name: "lock", before: "name: a"}, asker("name: a")}, want: plan.Yes},
		"it deletes first, meanwhile":   {things: []thing{firstLock, asker("name: a")}, want: plan.Maybe},
		"it deletes first, before":      {things: []thing{firstLock, asker("name: a, on: $lock")}, want: plan.No},
		"it would, but it is retained":  {things: []thing{firstLock.kept(), asker("name: a, on: $lock")}, want: plan.Yes},
		"its order is not known at all": {things: []thing{eitherLock, asker("name: a, on: $lock")}, want: plan.Maybe},
	} {
		t.Run(name, func(t *testing.T) {
			stack := preview(c.things...)
			got := plan.No
			for _, collision := range Collisions(stack, []*model.Claimant{{
				Resource: find(stack, "new"), Claims: []props.Value{props.String("a")}, Confirmed: !c.unconfirmed,
				Occupants: []model.Occupant{{Occupant: awsdeps.Occupant{Claim: "A"}, Owner: find(stack, "lock")}},
			}}) {
				got = map[bool]plan.Answer{true: plan.Yes, false: plan.Maybe}[collision.Certainty.Sure]
			}
			assert.Equal(t, c.want, got)
		})
	}
}
