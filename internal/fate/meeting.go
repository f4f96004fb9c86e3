package fate

import (
	"slices"

	"replaceguard/internal/model"
	"replaceguard/internal/props"
	"replaceguard/plan"
)

// Meeting is a resource that AWS takes for another, and what comes of it.
type Meeting struct {
	*model.Arrival
	Certainty model.Certainty
	// Other is the namesake or the twin. It is none for an object outside the stack.
	Other model.Resource
	// Loses is set when the update succeeds and the delete of Other removes the object. Otherwise the create fails.
	Loses bool
}

// Meetings returns the worst that happens to each arrival, where anything does.
func Meetings(stack model.Stack, arrivals []*model.Arrival) (meetings []*Meeting) {
	shared := newUpstream(stack)
	for a := range model.InTime(stack.Deadline, arrivals) {
		var worst *Meeting
		consider := func(m *Meeting) {
			if m != nil && (worst == nil || m.Certainty.Sure && !worst.Certainty.Sure) {
				worst = m
			}
		}
		for _, namesake := range a.Namesakes {
			consider(withNamesake(shared, a, namesake))
		}
		consider(withNewTwin(a))
		consider(withOutsider(shared, a))
		if worst == nil {
			continue
		}
		if a.Identity == nil && a.Kind() == nil {
			worst.Certainty = worst.Certainty.Unless("the pack does not know what the delete of this type does")
		} else if a.Identity != nil && a.Identity.Unconfirmed {
			worst.Certainty = worst.Certainty.Unless("for this type it is known only from documentation")
		}
		meetings = append(meetings, worst)
	}
	return meetings
}

// IsItself reports a replacement that meets the resource which it replaces.
func (m *Meeting) IsItself() bool { return m.Other == m.Resource }

// MayBeRename reports a new resource that meets one which has left the program, or which a running update has not met in it.
func (m *Meeting) MayBeRename() bool {
	return m.Other.Exists() && (m.Other.Op == plan.Delete || m.Other.Op == plan.Undecided) && !m.Other.Old.PendingDelete && m.Op == plan.Create
}

// OtherRemains reports whether the object stays in AWS when the other resource leaves the state.
func (m *Meeting) OtherRemains() bool {
	return m.Other.StaysInAWS() || m.Identity != nil && m.Identity.SkipDelete != "" && m.Other.Old.Property(m.Identity.SkipDelete).True()
}

func withNamesake(stack upstream, a *model.Arrival, other model.Namesake) *Meeting {
	m := &Meeting{Arrival: a, Other: other.Resource, Certainty: model.Certain.Unless(a.Doubt)}
	adopts := a.Imported || a.Op == plan.Keep && !m.IsItself() && !m.takesKey()
	m.Loses = adopts || !a.Identity.CanFail(a.Inputs()) || stack.WillCreate(a.Resource) && sameSettings(a, other.Old.Inputs)
	deleted := (other.Removes() || other.Op == plan.Undecided || m.IsItself()) && !m.OtherRemains() && !stack.SkipsDelete(other.Change)
	freed := plan.No
	if !adopts {
		freed = m.freed(stack)
	}
	// Namesakes in two accounts are common, and so is a refresh that brings back what was deleted by hand.
	restores := m.IsItself() && m.Unexplained && !m.Edited() && !m.Old.HasTrigger && stack.Flags.Refreshes() == plan.Yes
	if freed == plan.Yes || m.Loses && !deleted || other.Elsewhere && a.Op == plan.Keep || restores {
		return nil
	}
	m.Certainty = m.Certainty.Unless(m.doubt(stack.Stack, other, freed, deleted))
	if stack.Mode == plan.Updating && m.Loses {
		likely := m.Certainty.Sure || other.Op == plan.Undecided && !other.Elsewhere && stack.CoversEverything()
		m.Certainty.Sure, m.Certainty.Likely = false, likely
	}
	return m
}

// takesKey reports an update in place to a key that the resource did not have.
func (m *Meeting) takesKey() bool {
	return m.Key.Known() && !hadKey(m.Identity, m.Old, m.Key)
}

func hadKey(identity *model.UniqueKey, old *plan.Record, key model.Key) bool {
	keys := identity.OldKeys(old)
	return key.Text() == keys[0].Text() || key.Text() == keys[1].Text()
}

func (m *Meeting) doubt(stack model.Stack, other model.Namesake, freed plan.Answer, deleted bool) string {
	switch {
	case other.Elsewhere:
		return "the two may be in different accounts or regions"
	case other.Op == plan.Undecided && m.Loses:
		return "with no preview, the pack cannot tell whether the program still declares " + other.Quoted()
	case stack.MayBeImport(m.Resource) && !m.Loses:
		return "with no preview, an import looks the same, and so does a name that this update frees in time"
	case freed == plan.Maybe && other.Op == plan.Keep && !m.IsItself():
		return other.Quoted() + " gives it up in this update, perhaps in time"
	case freed == plan.Maybe:
		return "the old one may be deleted in time"
	case m.IsItself() && (stack.Flags.Refreshes() == plan.Yes || m.Unexplained && stack.Flags.Refreshes() == plan.Maybe):
		return "a refresh that finds the old one gone looks the same"
	case m.IsItself() && stack.Mode == plan.Updating && slices.ContainsFunc(m.Identity.Parts, m.ignores):
		return "a replacement does not keep an ignored value"
	case m.Loses && other.Old.PendingDelete:
		return "that delete is left over from an earlier update"
	case m.Loses && (other.Lingers || other.Op == plan.Replace):
		return other.Doubt
	case !m.Loses && m.Identity.Settings != nil && !deleted && m.Op != plan.Keep:
		return sameSettingsDoubt
	}
	return ""
}

func (m *Meeting) ignores(part model.KeyPart) bool {
	return plan.Covers(m.Goal.IgnoreChanges, part.Name)
}

const sameSettingsDoubt = "AWS returns the one that exists if it finds their settings equal"

func sameSettings(a *model.Arrival, others props.Lazy) bool {
	return a.Identity.Settings != nil && !slices.ContainsFunc(a.Identity.Settings, func(name string) bool {
		return !a.Inputs().Get(name).Equal(others().Get(name))
	})
}

func withNewTwin(a *model.Arrival) *Meeting {
	if !a.Twin.Exists() || !a.Identity.CanFail(a.Inputs()) || sameSettings(a, a.Twin.Inputs) {
		return nil
	}
	m := &Meeting{Arrival: a, Other: a.Twin, Certainty: model.Certain.Unless(a.Doubt).Unless(a.Twin.Doubt)}
	if !a.Identity.CanFail(a.Twin.Inputs()) {
		m.Certainty = m.Certainty.Unless("it may be created before " + a.Twin.Quoted())
	} else if a.Identity.Settings != nil {
		m.Certainty = m.Certainty.Unless(sameSettingsDoubt)
	}
	return m
}

func withOutsider(stack upstream, a *model.Arrival) *Meeting {
	if a.Outside == nil || slices.ContainsFunc(a.Namesakes, func(n model.Namesake) bool { return !n.Elsewhere }) {
		return nil
	}
	if a.Masked && a.Op == plan.Replace && DeletesFirst(stack.Stack, a.Resource) == plan.Yes && !a.StaysInAWS() && !a.Identity.Lingers(a.Old) {
		return nil
	}
	sure := model.Certain.Unless(a.Doubt).Unless(a.Outside.Doubt)
	switch {
	case stack.Blind:
		sure = sure.Unless("without the state, that may be the same resource")
	case a.Masked:
		sure = sure.Unless("it may be one of this stack after all, which may give it up in time")
	case a.Identity.Sketch != nil && a.Op != plan.Keep && a.Identity.Sketch(a.Inputs()) == a.Outside.Sketch:
		sure = sure.Unless(sameSettingsDoubt)
	}
	if remover := stack.mayRemoveOutsider(a); remover.Exists() {
		sure = sure.Unless("the change to " + remover.Quoted() + " comes first, and may remove it")
	}
	return &Meeting{Arrival: a, Certainty: sure}
}
