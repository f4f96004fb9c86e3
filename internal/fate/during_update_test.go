package fate

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"replaceguard/internal/model"
)

// Only a likely failure can be stopped by stopUnpreviewed, and no holder of the stack is certain in an update.
func TestAMembersFateInAnUpdate(t *testing.T) {
	waiting, pasted, moving := door("lock: $lock", "="), door("lock: lock", "="), door("lock: $lock", "lock: other")
	lastFrame := thing{name: "frame", before: "size: 1", after: "size: 2"}
	for name, c := range map[string]struct {
		things []thing
		// earlier is registered before the lock.
		earlier string
		// createFirst is the fate under a fix that makes the replacement create first.
		want, createFirst Fate
	}{
		"it waited":                         {things: []thing{firstLock, waiting}, want: Likely, createFirst: Released},
		"it did not wait":                   {things: []thing{firstLock, pasted}, want: Unknown, createFirst: Unknown},
		"it is taken along":                 {things: []thing{firstLock, waiting.as("hinge")}, want: Released, createFirst: Released},
		"it is taken along, but retained":   {things: []thing{firstLock, waiting.as("hinge").kept()}, want: Likely, createFirst: Unknown},
		"another root has taken it along":   {things: []thing{firstLock, firstFrame, framedDoor}, earlier: "frame", want: Released, createFirst: Released},
		"that root races, with no retry":    {things: []thing{firstLatch, firstFrame, framedDoor}, earlier: "frame", want: Unknown, createFirst: Released},
		"that root creates first":           {things: []thing{firstLock, lastFrame, framedDoor}, earlier: "frame", want: Likely, createFirst: Released},
		"it has moved":                      {things: []thing{firstLock, moving}, earlier: "door", want: Released, createFirst: Released},
		"it has moved, with no retry":       {things: []thing{firstLatch, moving}, earlier: "door", want: Unknown, createFirst: Released},
		"it has kept the id":                {things: []thing{firstLock, pasted}, earlier: "door", want: Likely, createFirst: Unknown},
		"its old self goes only at the end": {things: []thing{firstLock, door("lock: $lock, size: 1", "lock: other, size: 2")}, earlier: "door", want: Likely, createFirst: Released},
		"it is new, so it is an import":     {things: []thing{firstLock, door("", "lock: lock")}, earlier: "door", want: Unknown, createFirst: Unknown},
	} {
		t.Run(name, func(t *testing.T) {
			registered := []string{"lock"}
			if c.earlier != "" {
				registered = []string{c.earlier, "lock"}
			}
			stack := update(c.things, registered...)
			d := Deletes(stack, []*model.Removal{held(stack, "lock", "door", model.LinkedHolder{})})[0]
			assert.Equal(t, c.want, d.Judged[0].Fate, d.Judged[0].Why)
			assert.Equal(t, c.want == Likely, d.Refusal().Likely)
			assert.False(t, d.Refusal().Sure)
			assert.Equal(t, c.createFirst, d.IfLast[0].Fate)
		})
	}
}
