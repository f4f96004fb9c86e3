package policies

import (
	"slices"

	"replaceguard/awsdeps"
	"replaceguard/internal/report"
	"replaceguard/plan"
)

// Violation is a finding under the configured enforcement, ready to show.
type Violation struct {
	Policy *Policy
	// URN is empty for a violation of the whole stack.
	URN     plan.URN
	Message string
	Certain bool
	Blocks  bool
	// Ignored is set when an ignore list turned a block into a warning.
	Ignored bool
	// ID and Holders are set for a delete that is or may be held up.
	ID      string
	Holders []Holder
}

// Holder is a holder of a violation's resource, for tools.
type Holder struct {
	awsdeps.Holder
	Region string
	// URN is the resource of the stack that controls the holder, if any.
	URN  plan.URN
	Fate string
	Why  string
}

// enforce applies a policy's level and the ignore lists.
func (g *Guard) enforce(policy *Policy, mode plan.Mode, findings []report.Finding) (entries []*report.Entry) {
	level := g.config.levels[policy.Name]
	for _, found := range findings {
		sure := found.Certainty.Sure
		// An update cannot see what is still to register, so it speaks only of what is certain.
		if mode == plan.Updating && !sure {
			continue
		}
		entry := &report.Entry{Finding: found, Policy: policy.Name, Blocks: sure && (level == Mandatory || level == Remediate && !policy.Remediates)}
		if found.On.Exists() && (entry.Blocks || !sure) && g.ignoreList(policy.Name, found.On.Change) != "" {
			entry.Blocks, entry.Overridden = false, true
		}
		entries = append(entries, entry)
	}
	return entries
}

func (g *Guard) violation(entry *report.Entry, mode plan.Mode, clean func(string) string) Violation {
	policy := g.policies[slices.IndexFunc(g.policies, func(policy *Policy) bool { return policy.Name == entry.Policy })]
	v := Violation{Policy: policy, Certain: entry.Certainty.Sure, Blocks: entry.Blocks, Ignored: entry.Overridden}
	var closing string
	if entry.On.Exists() {
		v.URN = entry.On.URN
		if entry.Overridden {
			closing = "This is only a warning, because the resource is in " + g.ignoreList(policy.Name, entry.On.Change) + "."
		} else if entry.Blocks && (mode == plan.Previewing || mode == plan.Updating) {
			closing = g.wayOut(entry.On.Change)
		}
	}
	v.Message = entry.Render(closing, clean)
	for _, hold := range entry.Holds {
		holder := Holder{Holder: report.Shown(hold, clean), Region: entry.Delete.Region, Fate: string(hold.Fate), Why: clean(hold.Why)}
		if hold.Owner.Exists() {
			holder.URN = hold.Owner.URN
		}
		v.ID, v.Holders = clean(entry.Delete.Old.ID), append(v.Holders, holder)
	}
	return v
}

// ignoreList names the list that lets a resource through, or returns "".
func (g *Guard) ignoreList(policy string, change *plan.Change) string {
	switch {
	case listed(g.config.ignored[policy], change), listed(g.config.ignored[everyPolicy], change):
		return "the pack's `ignore` list"
	case g.config.allowStackIgnore && listed(stackIgnores(g.stackConfig[StackIgnoreKey]), change):
		return "the stack's `" + StackIgnoreKey + "` list"
	}
	return ""
}

func listed(list []plan.URN, change *plan.Change) bool {
	return slices.Contains(list, change.URN) || change.Old != nil && slices.Contains(list, change.Old.URN)
}

func (g *Guard) wayOut(change *plan.Change) string {
	switch {
	case g.config.allowStackIgnore:
		return "To override, list it in the stack's `" + StackIgnoreKey + "` config: " + string(change.URN)
	case listed(stackIgnores(g.stackConfig[StackIgnoreKey]), change):
		return "The stack's `" + StackIgnoreKey + "` has no effect, because the pack sets `allowStackIgnore` to false."
	}
	return "To override, list it in the pack's `ignore` setting: " + string(change.URN)
}
