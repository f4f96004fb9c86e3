package fate

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"replaceguard/awsdeps"
	"replaceguard/internal/model"
	"replaceguard/internal/props"
	"replaceguard/plan"
)

func TestCreateThatAsksForATakenName(t *testing.T) {
	groupKind.Claim = &model.Claim{Clash: strings.EqualFold}
	t.Cleanup(func() { groupKind.Claim = nil })
	unordered := resource{name: "new", typ: "group", after: "name: a"}
	waiting := resource{name: "new", typ: "group", after: "name: a, on: $group"}
	for name, c := range map[string]struct {
		resources   []resource
		unconfirmed bool
		want        plan.Answer
	}{
		"name is taken outside the stack":       {resources: []resource{unordered}, want: plan.Yes},
		"AWS did not confirm that":              {resources: []resource{unordered}, unconfirmed: true, want: plan.Maybe},
		"old group is deleted at the end":       {resources: []resource{{name: "group", before: "name: a"}, unordered}, want: plan.Yes},
		"old group is deleted at the same time": {resources: []resource{deleteFirstGroup, unordered}, want: plan.Maybe},
		"old group is deleted beforehand":       {resources: []resource{deleteFirstGroup, waiting}, want: plan.No},
		"old group is retained":                 {resources: []resource{deleteFirstGroup.retainOnDelete(), waiting}, want: plan.Yes},
		"old group's order is not known":        {resources: []resource{eitherOrderGroup, waiting}, want: plan.Maybe},
	} {
		t.Run(name, func(t *testing.T) {
			stack := preview(c.resources...)
			got := plan.No
			for _, collision := range Collisions(stack, []*model.Claimant{{
				Resource: find(stack, "new"), Claims: []props.Value{props.String("a")}, Confirmed: !c.unconfirmed,
				Occupants: []model.Occupant{{Occupant: awsdeps.Occupant{Claim: "A"}, Owner: find(stack, "group")}},
			}}) {
				got = plan.Maybe
				if collision.Certainty.Sure {
					got = plan.Yes
				}
			}
			assert.Equal(t, c.want, got)
		})
	}
}
