package fate

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"replaceguard/internal/model"
)

// During an update no owned holder is sure to stay. Likely is the strongest fate, and stopUnpreviewed stops on it.
func TestOwnedHolderDuringAnUpdate(t *testing.T) {
	rule := serviceUsingOutput.ofType("rule")
	for name, c := range map[string]struct {
		resources []resource
		// registeredEarlier is the resource, if any, that the update came to before the group.
		registeredEarlier string
		// wantIfLast is the fate under a fix that makes the replacement create first.
		want, wantIfLast Fate
	}{
		"owner depended on the target": {
			resources: []resource{deleteFirstGroup, serviceUsingOutput},
			want:      Likely, wantIfLast: Released,
		},
		"owner did not depend on the target": {
			resources: []resource{deleteFirstGroup, serviceWithPastedID},
			want:      Unknown, wantIfLast: Unknown,
		},
		"owner is deleted ahead": {
			resources: []resource{deleteFirstGroup, rule},
			want:      Released, wantIfLast: Released,
		},
		"owner would be deleted ahead, but is retained": {
			resources: []resource{deleteFirstGroup, rule.retainOnDelete()},
			want:      Likely, wantIfLast: Unknown,
		},
		"owner is deleted with its cluster": {
			resources:         []resource{deleteFirstGroup, deleteFirstCluster, serviceInCluster},
			registeredEarlier: "cluster", want: Released, wantIfLast: Released,
		},
		"owner is deleted with its cluster, and there is no retry": {
			resources:         []resource{deleteFirstWithoutRetry, deleteFirstCluster, serviceInCluster},
			registeredEarlier: "cluster", want: Unknown, wantIfLast: Released,
		},
		"owner's cluster is created first": {
			resources:         []resource{deleteFirstGroup, createFirstCluster, serviceInCluster},
			registeredEarlier: "cluster", want: Likely, wantIfLast: Released,
		},
		"owner has moved": {
			resources:         []resource{deleteFirstGroup, movingService},
			registeredEarlier: "service", want: Released, wantIfLast: Released,
		},
		"owner has moved, and there is no retry": {
			resources:         []resource{deleteFirstWithoutRetry, movingService},
			registeredEarlier: "service", want: Unknown, wantIfLast: Released,
		},
		"owner has kept the old id": {
			resources:         []resource{deleteFirstGroup, serviceWithPastedID},
			registeredEarlier: "service", want: Likely, wantIfLast: Unknown,
		},
		"owner is replaced create-first": {
			resources:         []resource{deleteFirstGroup, service("group: $group, size: 1", "group: other, size: 2")},
			registeredEarlier: "service", want: Likely, wantIfLast: Released,
		},
		"owner is new and yet holds, so it is an import": {
			resources:         []resource{deleteFirstGroup, service("", "group: group")},
			registeredEarlier: "service", want: Unknown, wantIfLast: Unknown,
		},
	} {
		t.Run(name, func(t *testing.T) {
			registered := []string{"group"}
			if c.registeredEarlier != "" {
				registered = []string{c.registeredEarlier, "group"}
			}
			stack := runningUpdate(c.resources, registered...)
			d := judgeOne(stack, removalHeldBy(stack, "group", "service", model.LinkedHolder{}))
			assert.Equal(t, c.want, d.Judged[0].Fate, d.Judged[0].Why)
			assert.Equal(t, c.want == Likely, d.Refusal().Likely)
			assert.False(t, d.Refusal().Sure)
			assert.Equal(t, c.wantIfLast, d.IfLast[0].Fate)
		})
	}
}
