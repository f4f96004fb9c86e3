package fate

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"replaceguard/awsdeps"
	"replaceguard/internal/model"
)

// The target of most tests is the resource named "group".
var (
	removedGroup            = resource{name: "group", before: "size: 1"}
	createFirstGroup        = resource{name: "group", before: "size: 1", after: "size: 2", replaced: true}
	deleteFirstGroup        = resource{name: "group", before: "name: a", after: "name: b", replaced: true}
	deleteFirstWithoutRetry = deleteFirstGroup.ofType("groupWithoutRetry")
	// The catalog does not know `colour`, so the plan cannot tell why this group is replaced, nor in which order.
	eitherOrderGroup = resource{name: "group", before: "name: a", after: "name: a, colour: red", replaced: true}

	createFirstCluster = resource{name: "cluster", before: "size: 1", after: "size: 2", replaced: true}
	deleteFirstCluster = resource{name: "cluster", before: "name: a", after: "name: b", replaced: true}

	serviceUsingOutput  = service("group: $group", "=")
	serviceWithPastedID = service("group: group", "=")
	movingService       = service("group: $group", "group: other")
	removedService      = service("group: $group", "")
	serviceInCluster    = service("group: $group, cluster: $cluster", "=").withReplacement()
)

func service(before, after string) resource {
	return resource{name: "service", before: before, after: after}
}

type ownedHolderCase struct {
	name      string
	resources []resource
	want      Fate
}

// checkOwnedHolders judges the holder that "service" owns, at preview.
func checkOwnedHolders(t *testing.T, grip awsdeps.Grip, cases []ownedHolderCase) {
	for _, c := range cases {
		t.Run(c.name, func(t *testing.T) {
			stack := preview(c.resources...)
			holder := model.LinkedHolder{Holder: awsdeps.Holder{Grip: grip}}
			d := judgeOne(stack, removalHeldBy(stack, "group", "service", holder))
			assert.Equal(t, c.want, d.Judged[0].Fate, d.Judged[0].Why)
			assert.Equal(t, c.want == Stays, d.Refusal().Sure)
		})
	}
}

func TestOwnedHolderWhenTargetIsDeletedLast(t *testing.T) {
	removedWithPastedID := service("group: group", "")
	checkOwnedHolders(t, awsdeps.Firm, []ownedHolderCase{
		{"owner uses the new id", []resource{createFirstGroup, serviceUsingOutput}, Released},
		{"owner has the id pasted", []resource{createFirstGroup, serviceWithPastedID}, Stays},
		{"owner is deleted in an earlier round", []resource{removedGroup, removedService}, Released},
		{"owner is deleted in the same round", []resource{removedGroup, removedWithPastedID}, Released},
		{"same round, and the owner's delete is slow", []resource{removedGroup, removedWithPastedID.ofType("database")}, Unknown},
		{"same round, and there is no retry", []resource{removedGroup.ofType("groupWithoutRetry"), removedWithPastedID}, Unknown},
		{"owner is retained", []resource{removedGroup, removedService.retainOnDelete()}, Stays},
		{"owner has skipDestroy", []resource{removedGroup, service("group: $group, skipDestroy: true", "")}, Stays},
		{"owner gets an empty list", []resource{removedGroup, service("group: $group", "group: []")}, Unknown},
		{"owner never had the reference", []resource{removedGroup, service("size: 1", "=")}, Stays},
		{
			"owner's replacement has the id pasted",
			[]resource{createFirstGroup, service("group: group", "=, size: 2").withReplacement()}, Stays,
		},
	})
}

func TestGripWeakensTheVerdictOnAnOwnedHolder(t *testing.T) {
	pasted := []resource{createFirstGroup, serviceWithPastedID}
	checkOwnedHolders(t, awsdeps.Dangling, []ownedHolderCase{{"holder only names the target", pasted, Dangles}})
	checkOwnedHolders(t, awsdeps.Loose, []ownedHolderCase{{"holder may let go by itself", pasted, Unknown}})
}

func TestOwnedHolderWhenTargetIsDeletedFirst(t *testing.T) {
	checkOwnedHolders(t, awsdeps.Firm, []ownedHolderCase{
		{"owner waits for the new target", []resource{deleteFirstGroup, serviceUsingOutput}, Stays},
		{"owner is deleted ahead", []resource{deleteFirstGroup, serviceUsingOutput.ofType("rule").withReplacement()}, Released},
		{"owner is deleted at the end", []resource{deleteFirstGroup, removedService}, Stays},
		{"owner moves during the retry", []resource{deleteFirstGroup, movingService}, Released},
		{"owner moves, and there is no retry", []resource{deleteFirstWithoutRetry, movingService}, Unknown},
	})
}

func TestOwnerThatIsReplacedWithAnotherResource(t *testing.T) {
	groupAfterCluster := deleteFirstWithoutRetry
	groupAfterCluster.after += ", on: $cluster"
	clusterAfterGroup := deleteFirstCluster
	clusterAfterGroup.after += ", on: $group"
	checkOwnedHolders(t, awsdeps.Firm, []ownedHolderCase{
		{"cluster is deleted during the retry", []resource{deleteFirstGroup, deleteFirstCluster, serviceInCluster}, Released},
		{"there is no retry", []resource{deleteFirstWithoutRetry, deleteFirstCluster, serviceInCluster}, Unknown},
		{"target waits for the cluster", []resource{deleteFirstCluster, groupAfterCluster, serviceInCluster}, Released},
		{"cluster waits for the target", []resource{deleteFirstGroup, clusterAfterGroup, serviceInCluster}, Stays},
		{"cluster is created first", []resource{deleteFirstGroup, createFirstCluster, serviceInCluster}, Stays},
		{
			"cluster's order is not known",
			[]resource{deleteFirstGroup, deleteFirstCluster.ofType("undeclared"), serviceInCluster}, Unknown,
		},
	})
}

func TestOwnedHolderWhenTheOrderIsNotKnown(t *testing.T) {
	checkOwnedHolders(t, awsdeps.Firm, []ownedHolderCase{
		{"only one order blocks", []resource{eitherOrderGroup, serviceUsingOutput}, Unknown},
		{"both orders block", []resource{eitherOrderGroup, serviceWithPastedID}, Stays},
		{"neither order blocks", []resource{eitherOrderGroup, movingService}, Released},
	})
}

func TestHolderOutsideTheStack(t *testing.T) {
	for _, c := range []struct {
		name   string
		target resource
		grip   awsdeps.Grip
		want   Fate
	}{
		{"firm", removedGroup, awsdeps.Firm, Stays},
		{"loose", removedGroup, awsdeps.Loose, Unknown},
		{"only names the target", removedGroup, awsdeps.Dangling, Dangles},
		{"untraced", removedGroup, awsdeps.Untraced, Unknown},
		{"untraced, and nothing in the stack lets go in time", deleteFirstGroup, awsdeps.Untraced, Stays},
	} {
		t.Run(c.name, func(t *testing.T) {
			stack := preview(c.target)
			holder := model.LinkedHolder{Holder: awsdeps.Holder{Grip: c.grip}}
			assert.Equal(t, c.want, judgeOne(stack, removalHeldBy(stack, "group", "", holder)).Judged[0].Fate)
		})
	}
}

func TestPossibleControllerOfAHolderOutsideTheStack(t *testing.T) {
	removed := func(typ string) resource { return resource{name: "controller", typ: typ, before: "group: $group"} }
	waitingScript := resource{name: "controller", typ: "script", before: "group: $group", after: "="}
	const direct, indirect = true, false
	for _, c := range []struct {
		name               string
		target, controller resource
		direct             bool
		origin             model.Origin
		want               Fate
	}{
		{"script, holder made directly", removedGroup, removed("script"), direct, model.MadeDirectly, Unknown},
		{"indirect script, origin unknown", removedGroup, removed("script"), indirect, model.OriginUnknown, Unknown},
		{"indirect script, holder made directly", removedGroup, removed("script"), indirect, model.MadeDirectly, Stays},
		{"undeclared type, holder made directly", removedGroup, removed("undeclared"), direct, model.MadeDirectly, Unknown},
		{"indirect undeclared type, made by a service", removedGroup, removed("undeclared"), indirect, model.MadeByService, Unknown},
		{"indirect undeclared type, origin unknown", removedGroup, removed("undeclared"), indirect, model.OriginUnknown, Stays},
		{"managed service, made by a service", removedGroup, removed("managedService"), direct, model.MadeByService, Unknown},
		{"managed service, holder made directly", removedGroup, removed("managedService"), direct, model.MadeDirectly, Stays},
		{"script waits for the new target", deleteFirstGroup, waitingScript, direct, model.OriginUnknown, Stays},
		{"script may be deleted ahead of the target", deleteFirstGroup, removed("script"), direct, model.OriginUnknown, Unknown},
	} {
		t.Run(c.name, func(t *testing.T) {
			stack := preview(c.target, c.controller)
			behavior := model.HolderBehavior{Origin: func(awsdeps.Holder) model.Origin { return c.origin }}
			removal := removalHeldBy(stack, "group", "", model.LinkedHolder{Behavior: behavior})
			removal.Controllers = onlyController{Resource: find(stack, "controller"), Direct: c.direct}
			assert.Equal(t, c.want, judgeOne(stack, removal).Judged[0].Fate)
		})
	}
}

// onlyController is a model.ControllerSearch with one resource to find.
type onlyController model.PossibleController

func (c onlyController) Nearest(couldControl, changesInTime func(model.PossibleController) bool) model.Resource {
	if candidate := model.PossibleController(c); couldControl(candidate) && changesInTime(candidate) {
		return c.Resource
	}
	return model.Resource{}
}

// The holder's owner is retained in most cases, so only the cluster's delete can release the group.
func TestHolderGoesWithItsContainer(t *testing.T) {
	owner := removedService.retainOnDelete()
	removedCluster := resource{name: "cluster", before: "size: 1"}
	keptCluster := resource{name: "cluster", before: "size: 1", after: "="}
	replacedOwner := service("group: group, cluster: $cluster", "=").withReplacement()
	for _, c := range []ownedHolderCase{
		{"container is deleted", []resource{removedGroup, removedCluster, owner}, Released},
		{"container is retained", []resource{removedGroup, removedCluster.retainOnDelete(), owner}, Stays},
		{"container is kept", []resource{removedGroup, keptCluster, owner}, Stays},
		{"container is deleted too late", []resource{deleteFirstGroup, removedCluster, owner}, Stays},
		{"holder is added to the new container", []resource{removedGroup, deleteFirstCluster, replacedOwner}, Stays},
	} {
		t.Run(c.name, func(t *testing.T) {
			stack := preview(c.resources...)
			removal := removalHeldBy(stack, "group", "service", model.LinkedHolder{}, "cluster")
			assert.Equal(t, c.want, judgeOne(stack, removal).Judged[0].Fate)
		})
	}
}

// Three groups are removed, and some are held by a rule that was added by hand to another of them.
func TestCycleBlocksOnlyOneOfItsDeletes(t *testing.T) {
	for _, c := range []struct {
		name        string
		heldBy      map[string]string
		wantBlocked []string
	}{
		{"a chain", map[string]string{"a": "b", "b": "c"}, nil},
		{"a cycle of two", map[string]string{"a": "b", "b": "a"}, []string{"a"}},
		{"a cycle of three", map[string]string{"a": "b", "b": "c", "c": "a"}, []string{"a"}},
		{"a chain that ends in a cycle", map[string]string{"a": "b", "b": "c", "c": "b"}, []string{"b"}},
	} {
		t.Run(c.name, func(t *testing.T) {
			group := func(name string) resource { return resource{name: name, typ: "group", before: "size: 1"} }
			stack := preview(group("a"), group("b"), group("c"))
			var removals []*model.Removal
			for _, name := range []string{"a", "b", "c"} {
				other, isHeld := c.heldBy[name]
				removal := removalHeldBy(stack, name, other, model.LinkedHolder{}, other)
				if !isHeld {
					removal.Holders = nil
				}
				removals = append(removals, removal)
			}
			var blocked []string
			for _, d := range Deletes(stack, removals) {
				if d.Refusal().Sure {
					blocked = append(blocked, string(d.URN))
				}
			}
			assert.Equal(t, c.wantBlocked, blocked)
		})
	}
}
