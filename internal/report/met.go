package report

import (
	"fmt"

	"replaceguard/internal/fate"
	"replaceguard/internal/fix"
	"replaceguard/internal/model"
	"replaceguard/internal/props"
	"replaceguard/internal/prose"
	"replaceguard/plan"
)

// Met words a create that fails because AWS has the object already. old is the delete of the other resource, or nil.
func Met(stack model.Stack, m *fate.Meeting, old *fate.Delete, fixes []fix.Fix) Finding {
	refusal := m.Identity.Error
	if m.Outside != nil && m.Outside.Deleted || m.IsItself() && m.Identity.Lingers(m.Old) && fate.DeletesFirst(stack, m.Resource) == plan.Yes {
		refusal = m.Identity.WindowError
	}
	fails := fmt.Sprintf("%s fail with %s", m.Certainty.Modal(), refusal)
	found := Finding{
		On: m.Resource, Certainty: m.Certainty, Impact: Failure, Explains: []*plan.Change{m.Change}, Fixes: fixes,
		Notes: []string{"The update " + fails + "."}, Brief: fails,
	}
	asks := fmt.Sprintf("%s %s asks for %s", prose.Capitalize(m.Noun()), m.Quoted(), keyOf(m))
	switch other := m.Other; {
	case !other.Exists() && m.Outside.Deleted:
		found.Cause = fmt.Sprintf("%s, which a deleted %s keeps until its recovery window ends.", asks, m.Noun())
	case !other.Exists() && (m.Outside.ID == "" || stack.Blind):
		found.Cause = asks + ", which is taken."
	case !other.Exists():
		found.Cause = fmt.Sprintf("%s, which is taken by one that this stack does not manage (%s).", asks, props.String(m.Outside.ID).SecretIf(m.Key.Secret).Display())
	case m.IsItself():
		found.Cause = fmt.Sprintf("%s %s is replaced and keeps %s. %s.", prose.Capitalize(m.Noun()), m.Quoted(), keyOf(m), whyStillTaken(stack, m))
	case other == m.Twin:
		found.Cause = fmt.Sprintf("%s, as %s does in this update too.", asks, other.Quoted())
	case m.MayBeRename() && other.Op == plan.Delete:
		found.Cause = fmt.Sprintf("%s, which is taken by %s, which has left the program but still exists at that point.", asks, other.Quoted())
		if m.Certainty.Sure {
			found.Explains = append(found.Explains, other.Change)
		}
	default:
		found.Cause = fmt.Sprintf("%s, which %s still has at that point.", asks, other.Quoted())
	}
	if old != nil && !m.MayBeRename() && len(old.Judged.Obstacles()) > 0 {
		found.Delete, found.Holders = old, old.Judged.Obstacles()
		found.Cause += " The old one has to be deleted too, and these stand in the way:"
	}
	return found
}

func whyStillTaken(stack model.Stack, m *fate.Meeting) string {
	switch {
	case m.Identity.Lingers(m.Old):
		return "A deleted one has its name until its recovery window ends"
	case m.OtherRemains():
		return "The old one is retained (as by `retainOnDelete`)"
	case fate.DeletesFirst(stack, m.Resource) == plan.Maybe:
		return "The new one may be created first"
	}
	return whyBothExist(stack, m.Resource)
}

// Lost words an update that succeeds, and deletes what the program still declares.
func Lost(m *fate.Meeting, fixes []fix.Fix) Finding {
	found := Finding{
		On: m.Resource, Certainty: m.Certainty, Impact: Failure, Fixes: fixes, Brief: m.Certainty.Modal() + " be deleted, with no error",
		Explains: []*plan.Change{m.Other.Change},
	}
	subject, old, goes := prose.Capitalize(m.Noun())+" "+m.Quoted(), m.Other.Quoted(), "has left the program"
	switch {
	case m.Other.Old.PendingDelete:
		goes = "is still to be deleted"
	case m.Other.Op == plan.Replace:
		goes = "is replaced"
	case m.Other.Op == plan.Undecided:
		goes = "may have left the program"
	}
	switch {
	case m.IsItself():
		old, found.Cause = "the old one", fmt.Sprintf("%s is replaced and keeps %s, so the create returns the %s that exists.", subject, keyOf(m), m.Noun())
	case m.Imported:
		found.Cause = fmt.Sprintf("%s imports the same object as %s, which %s.", subject, old, goes)
	case m.Op == plan.Keep:
		found.Cause = fmt.Sprintf("%s is the same object as %s, which %s.", subject, old, goes)
	default:
		found.Cause = fmt.Sprintf("%s asks for %s, so AWS takes it for %s, which %s.", subject, keyOf(m), old, goes)
	}
	found.Notes = []string{fmt.Sprintf("The delete of %s %s then remove the %s that the program declares, and the update reports no error for that.",
		old, m.Certainty.Modal(), m.Noun())}
	return found
}

func keyOf(m *fate.Meeting) string {
	var parts []string
	for _, part := range m.Key.Shown {
		parts = append(parts, fmt.Sprintf("the `%s` %s", part.Name, part.Value.Display()))
	}
	if len(parts) == 0 {
		return "the same `" + m.Identity.Parts[0].Name + "`"
	}
	return prose.Conjoin(parts)
}
