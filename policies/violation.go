package policies

import (
	"slices"
	"strings"

	"replaceguard/awsdeps"
	"replaceguard/internal/model"
	"replaceguard/internal/report"
	"replaceguard/plan"
)

// Violation is a finding with the user's enforcement levels and ignore lists applied. Its secrets are hidden.
type Violation struct {
	Policy *Policy
	// URN is empty for a violation of the whole stack.
	URN     plan.URN
	Message string
	// Certain is set when the message says "will", and not "may".
	Certain bool
	Blocks  bool
	// Ignored is set when an ignore list turned a block into a warning.
	Ignored bool
	// ID and Holders are set for a delete that has holders. ID is the resource's id in AWS.
	ID      string
	Holders []Holder
	// Headline is the message in one line. It is set when the pack expects a failure or a loss, and still lets the update go on.
	Headline string
	// Cause and Fixes are parts of the message. The fixes are alternatives, the best first.
	Cause string
	Fixes []string
}

// Holder is a thing in AWS that keeps a violation's resource from being deleted.
type Holder struct {
	awsdeps.Holder
	Region string
	// URN is the resource of the stack that controls the holder, if any.
	URN plan.URN
	// Fate says what becomes of the holder in this update, such as "stays". Why gives the reason.
	Fate string
	Why  string
}

// outcome is a violation with the entry that it was printed from. JudgeDestroy needs the entries to merge them.
type outcome struct {
	violation Violation
	entry     *report.Entry
}

func (g *Guard) outcomeOf(entry *report.Entry, stack model.Stack, printer *report.Printer) outcome {
	return outcome{g.violation(entry, stack, printer), entry}
}

func violationsOf(outcomes []outcome) (violations []Violation) {
	for _, o := range outcomes {
		violations = append(violations, o.violation)
	}
	return violations
}

func (g *Guard) isMandatory(policy *policy, stack model.Stack) bool {
	var anyURN plan.URN
	if len(stack.Changes) > 0 {
		anyURN = stack.Changes[0].URN
	}
	return g.config.isMandatory(policy, anyURN)
}

// enforce applies a policy's level and the ignore lists to its findings.
func (g *Guard) enforce(policy *policy, stack model.Stack, findings []report.Finding) (entries []*report.Entry) {
	mandatory := g.isMandatory(policy, stack)
	stopsLikelyFailures := g.config.stopUnpreviewed && stack.Unpreviewed == plan.Yes
	followsPreview := stack.Mode == plan.Updating && stack.Unpreviewed == plan.No

	for _, found := range findings {
		sure := found.Certainty.Sure
		stopped := stopsLikelyFailures && found.Certainty.Likely && !found.Fallback
		blocks := mandatory && !found.OnlyWarns && (sure || stopped)
		entry := &report.Entry{Finding: found, Policy: policy.Name, Blocks: blocks}

		// Ignoring a "may" matters too, because the report's status is then no longer "not-checked".
		canBeIgnored := found.On.Exists() && (entry.Blocks || !sure)
		if canBeIgnored && g.ignoreList(policy.Name, found.On.Change) != "" {
			entry.Blocks = false
			entry.Overridden = true
		}

		// A preview knows more than its update and has shown its warnings, so the update repeats only serious findings.
		serious := entry.Blocks || sure && (found.Impact == report.Failure || policy == notChecked)
		if serious || !followsPreview {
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
	}
	if entry.On.Exists() {
		v.URN = entry.On.URN
	}
	if entry.Impact >= report.Loss && !entry.Blocks {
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
		return g.howToOverride(entry)
	}
	return ""
}

// stopNote says what the `stopUnpreviewed` setting did about a likely failure, or returns "".
func (g *Guard) stopNote(entry *report.Entry, stack model.Stack) string {
	if !entry.Certainty.Likely || !g.config.stopUnpreviewed {
		return ""
	}
	switch {
	case entry.Blocks && entry.Policy == silentDelete.Name:
		return "`stopUnpreviewed` has stopped it before the create. If nothing is lost, run `pulumi up` with its preview."
	case entry.Blocks:
		return "`stopUnpreviewed` has stopped it before the delete. If it does move them, run `pulumi up` with its preview."
	case stack.Unpreviewed == plan.Maybe:
		return "`stopUnpreviewed` has no effect, because the pack cannot tell whether this command ran a preview."
	}
	return ""
}

// ignoreList names the ignore list that has the resource, or returns "" if none has it.
func (g *Guard) ignoreList(policy string, change *plan.Change) string {
	switch {
	case listed(g.config.ignored[policy], change), listed(g.config.ignored[everyPolicy], change):
		return "the pack's `ignore` list"
	case g.config.allowStackIgnore && listed(stackIgnores(g.stackConfig[StackIgnoreKey]), change):
		return "the stack's `" + StackIgnoreKey + "` list"
	}
	return ""
}

// listed also accepts the URN that a resource had before an alias renamed it.
func listed(list []plan.URN, change *plan.Change) bool {
	return slices.Contains(list, change.URN) || change.Old != nil && slices.Contains(list, change.Old.URN)
}

func (g *Guard) howToOverride(entry *report.Entry) string {
	what := "it"
	urns := string(entry.On.URN)
	if len(entry.Blocked) > 1 {
		var all []string
		for _, blocked := range entry.Blocked {
			all = append(all, string(blocked.URN))
		}
		what = "each"
		urns = strings.Join(all, ", ")
	}
	switch {
	case g.config.allowStackIgnore:
		return "To override, list " + what + " in the stack's `" + StackIgnoreKey + "` config: " + urns
	case listed(stackIgnores(g.stackConfig[StackIgnoreKey]), entry.On.Change):
		return "The stack's `" + StackIgnoreKey + "` has no effect, because the pack sets `allowStackIgnore` to false."
	}
	return "To override, list " + what + " in the pack's `ignore` setting: " + urns
}
