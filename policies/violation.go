package policies

import (
	"slices"
	"strings"

	"replaceguard/awsdeps"
	"replaceguard/internal/model"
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
	// Headline has, in one line, a failure that is foreseen and let through.
	Headline string
	// Cause and Fixes are parts of the message. The fixes are alternatives, the best first.
	Cause string
	Fixes []string

	entry *report.Entry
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
func (g *Guard) enforce(policy *policy, stack model.Stack, findings []report.Finding) (entries []*report.Entry) {
	level := g.config.levels[policy.Name]
	mandatory := level == Mandatory || level == Remediate && !policy.Remediates
	for _, found := range findings {
		sure := found.Certainty.Sure
		stopped := found.Certainty.Likely && !found.Fallback && g.config.stopUnpreviewed && stack.Unpreviewed == plan.Yes
		entry := &report.Entry{Finding: found, Policy: policy.Name, Blocks: mandatory && (sure || stopped)}
		if found.On.Exists() && (entry.Blocks || !sure) && g.ignoreList(policy.Name, found.On.Change) != "" {
			entry.Blocks, entry.Overridden = false, true
		}
		// A preview has seen more than the update does, so what it passed is not said again.
		previewed := stack.Mode == plan.Updating && stack.Unpreviewed == plan.No
		if !previewed || entry.Blocks || sure && (found.Impact == report.Failure || policy == notChecked) {
			entries = append(entries, entry)
		}
	}
	return entries
}

// violation gets all of its text from the printer, which hides the secrets.
func (g *Guard) violation(entry *report.Entry, stack model.Stack, printer *report.Printer) Violation {
	if note := g.stopNote(entry, stack); note != "" {
		entry.Notes = append(entry.Notes, note)
	}
	printed := printer.Print(entry.Finding, g.closingLine(entry, stack.Mode))
	v := Violation{
		Policy:  g.policyNamed(entry.Policy),
		Message: printed.Message,
		Certain: entry.Certainty.Sure,
		Blocks:  entry.Blocks,
		Ignored: entry.Overridden,
		ID:      printed.ID,
		Cause:   printed.Cause,
		Fixes:   printed.Fixes,
		entry:   entry,
	}
	if entry.On.Exists() {
		v.URN = entry.On.URN
	}
	if entry.Impact == report.Failure && !entry.Blocks {
		v.Headline = printed.Headline
	}
	for _, holder := range printed.Holders {
		v.Holders = append(v.Holders, Holder(holder))
	}
	return v
}

func (g *Guard) policyNamed(name string) *Policy {
	i := slices.IndexFunc(g.policies, func(policy *policy) bool { return policy.Name == name })
	return &g.policies[i].Policy
}

// closingLine says how to override a block, or that an ignore list has done so. It returns "" if neither applies.
func (g *Guard) closingLine(entry *report.Entry, mode plan.Mode) string {
	switch {
	case !entry.On.Exists():
		return ""
	case entry.Overridden:
		return "This is only a warning, because the resource is in " + g.ignoreList(entry.Policy, entry.On.Change) + "."
	case entry.Blocks && (mode == plan.Previewing || mode == plan.Updating):
		return g.wayOut(entry)
	}
	return ""
}

// stopNote says what stopUnpreviewed did about a likely failure.
func (g *Guard) stopNote(entry *report.Entry, stack model.Stack) string {
	switch {
	case !entry.Certainty.Likely || !g.config.stopUnpreviewed:
	case entry.Blocks && entry.Policy == silentDelete.Name:
		return "`stopUnpreviewed` has stopped it before the create. If nothing is lost, run `pulumi up` with its preview."
	case entry.Blocks:
		return "`stopUnpreviewed` has stopped it before the delete. If it does move them, run `pulumi up` with its preview."
	case stack.Unpreviewed == plan.Maybe:
		return "`stopUnpreviewed` has no effect, because the pack cannot tell whether this command ran a preview."
	}
	return ""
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

func (g *Guard) wayOut(entry *report.Entry) string {
	change, what, urns := entry.On.Change, "it", string(entry.On.URN)
	if len(entry.Blocked) > 1 {
		var all []string
		for _, blocked := range entry.Blocked {
			all = append(all, string(blocked.URN))
		}
		what, urns = "each", strings.Join(all, ", ")
	}
	switch {
	case g.config.allowStackIgnore:
		return "To override, list " + what + " in the stack's `" + StackIgnoreKey + "` config: " + urns
	case listed(stackIgnores(g.stackConfig[StackIgnoreKey]), change):
		return "The stack's `" + StackIgnoreKey + "` has no effect, because the pack sets `allowStackIgnore` to false."
	}
	return "To override, list " + what + " in the pack's `ignore` setting: " + urns
}
