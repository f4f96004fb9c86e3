package policies

import (
	"fmt"
	"slices"
	"strings"

	"replaceguard/awsdeps"
	"replaceguard/plan"
)

// fix is the wording of one remedy. Advice that fails is worse than none, so a test
// requires a lab scenario that applies each of these and sees the update succeed.
type fix string

var allFixes []fix

func proven(wording string) fix {
	allFixes = append(allFixes, fix(wording))
	return fix(wording)
}

func (f fix) with(values ...string) string {
	text, rest := "", string(f)
	for _, value := range values {
		before, after, _ := strings.Cut(rest, "%s")
		text, rest = text+before+value, after
	}
	return text + rest
}

var (
	fixDropName          = proven("remove `name` (or use `namePrefix`)")
	fixDropNameShort     = proven("remove `name` (or use a `namePrefix` of at most %s characters)")
	fixShortPrefix       = proven("replace `name` with a `namePrefix` of at most %s characters")
	fixDropOption        = proven("remove `deleteBeforeReplace` from %s")
	fixAutonaming        = proven("set `pulumi:autonaming` to mode `default` for %s, with no `deleteBeforeReplace` option")
	fixCreateFirst       = proven("since the name changes too, set `deleteBeforeReplace: false`")
	fixDeleteFirst       = proven("set `deleteBeforeReplace: true`, which works while nothing else uses the old one")
	fixKeep              = proven("keep the %s as it is: ignoreChanges: [%s]")
	fixKeepDeclared      = proven("keep the %s in the program")
	fixTakeOff           = proven("first take %s off it")
	fixRevokeReference   = proven("first remove the %s that names it")
	fixUseOutput         = proven("in `%s` of %s, use the output of %s")
	fixSetProperty       = proven("set `%s` of %s to a value without it")
	fixUnignore          = proven("remove `%s` from the `ignoreChanges` of %s")
	fixTarget            = proven("include %s in the update's targets")
	fixCycleFleet        = proven("use two updates: move %s to a second, new one and replace its instances, then remove this one")
	fixAlias             = proven(`if %s is %s renamed, add aliases: ["%s"]`)
	fixAliasAndKeep      = proven(`if %s is %s renamed, add aliases: ["%s"] and ignoreChanges: [%s]`)
	fixOtherName         = proven("give it another `name`")
	fixOtherRange        = proven("choose a range that overlaps no other subnet, old or new")
	fixDropRule          = proven("remove the permission from %s, which repeats it")
	fixListOnce          = proven("list each source of %s once")
	fixRevokeFirst       = proven("revoke the existing rule first")
	fixRemoveFirst       = proven("use two updates: take it out of %s, then add %s")
	fixEmptyInline       = proven("set `%s: []` on %s for this update, and drop it after")
	fixRewrite           = proven("in place of %s, write %s")
	fixMergeSecret       = proven("merge %s into one entry that has each source once (it is secret, so not shown)")
	fixDropEntries       = proven("remove %s, which allows nothing")
	fixGroupID           = proven("in %s, give the group's id")
	fixOneDescription    = proven("keep the shared source in only one of %s")
	fixRuleDeleteFirst   = proven("set `deleteBeforeReplace: true` on %s")
	fixRemediate         = proven("set this policy to `remediate`, which rewrites them on every run")
	fixInline            = proven("instead of adding %s, put it in `%s` of %s")
	fixIgnoreInline      = proven(`leave the list alone from now on: ignoreChanges: ["%s"] on %s`)
	fixIgnoreInlineLater = proven(`after this update, leave the list alone: ignoreChanges: ["%s"] on %s`)
	fixDropEmptyInline   = proven("remove the empty `%s` from %s")
	fixZeroPorts         = proven("set `fromPort` and `toPort` to 0, or name a protocol such as `tcp`")
)

// generatedName is the fix that lets the provider choose a name.
func (k *Kind) generatedName(change *plan.Change) string {
	limit := fmt.Sprint(k.longestPrefix)
	drop := fixDropNameShort.with(limit)
	if k.longestPrefix == 0 {
		drop = fixDropName.with()
	} else if len(change.URN.Name()) > k.longestLogicalName {
		drop = fixShortPrefix.with(limit)
	}
	// An ignored name is copied from the state, and then counts as chosen.
	if change.Old != nil && slices.Contains(change.Goal.IgnoreChanges, "name") {
		return together([]string{fixUnignore.with("name", quoted(change)), drop})
	}
	return drop
}

// createFirstSteps returns the edits that make a replacement create first, or nil if none is known to work.
func (rm *removal) createFirstSteps() []string {
	var steps []string
	switch {
	case rm.kind.immovable != "", rm.Reason == plan.Upstream, rm.Op != plan.Replace:
		return nil
	case rm.Reason == plan.Autonaming:
		steps = append(steps, fixAutonaming.with(rm.Type))
	case rm.Reason == plan.Option:
		steps = append(steps, fixDropOption.with(quoted(rm.Change)))
	}
	if rm.HasFixedName() {
		steps = append(steps, rm.kind.generatedName(rm.Change))
	} else if !rm.Traits.Named && rm.clashesWithOld() {
		steps = append(steps, fixOtherRange.with())
	}
	return steps
}

func (rm *removal) clashesWithOld() bool {
	claim := rm.kind.claim
	return claim != nil && slices.ContainsFunc(claim.properties, func(property string) bool {
		value, old := rm.Planned(property), rm.Old.Property(property)
		return (value.Unknown() || old.Sealed()) && property == claim.properties[0] || claim.clash(value.Text(), old.Text())
	})
}

// releaseSteps returns the edits that release holders.
func releaseSteps(holds []hold) []string {
	var steps, others []string
	for _, h := range holds {
		switch {
		case h.remedy != "":
			steps = append(steps, h.remedy)
		case h.Type == awsdeps.SecurityGroupRule:
			steps = append(steps, fixRevokeReference.with(h.title()))
		default:
			others = append(others, h.title())
		}
	}
	steps = slices.Compact(steps)
	if len(steps) > mostNames {
		steps = append(steps[:mostNames-1], fmt.Sprintf("do likewise for %d more", len(steps)-mostNames+1))
	}
	if len(others) > 0 {
		steps = append([]string{fixTakeOff.with(enumerate(slices.Compact(others)))}, steps...)
	}
	return steps
}

// fixes returns the ways to get a held delete through, each complete by itself.
func (r *review) fixes(rm *removal) []string {
	var fixes []string
	release := releaseSteps(rm.holds(plan.DeleteLast, stays, unknown))
	reorder := rm.createFirstSteps()
	switch {
	case rm.Order == plan.DeleteLast && rm.kind.immovable == "":
		fixes = append(fixes, together(release))
	case len(reorder) > 0:
		fixes = append(fixes, together(slices.Concat(release, reorder)))
		if rm.Reason == plan.FixedName && len(release) == 0 && !rm.clashesWithOld() {
			fixes = append(fixes, fixCreateFirst.with())
		}
	case rm.Reason == plan.Upstream && rm.Root.Reason == plan.Option && len(release) == 0 && !rm.Root.HasFixedName() && kindOf(rm.Root) == nil:
		fixes = append(fixes, fixDropOption.with(quoted(rm.Root)))
	}
	fixes = append(fixes, r.keepFixes(rm)...)
	fixes = slices.DeleteFunc(fixes, func(fix string) bool { return fix == "" })
	if len(fixes) == 0 {
		var titles []string
		for _, h := range rm.holds(rm.Order, stays, unknown) {
			titles = append(titles, h.title())
		}
		if len(titles) > 0 {
			fixes = append(fixes, fixTakeOff.with(enumerate(slices.Compact(titles))))
		}
	}
	return fixes
}

// keepFixes returns the ways to avoid the delete.
func (r *review) keepFixes(rm *removal) []string {
	switch {
	case r.plan.Mode == plan.Destroying, rm.Old.PendingDelete, rm.Reason == plan.Upstream:
		return nil
	case rm.Op == plan.Replace:
		return keepAsItIs(rm.Change)
	}
	if twins := r.successors(rm.Change); len(twins) == 1 && len(rm.Traits.Differing(rm.Old, withoutName(twins[0]))) == 0 {
		return []string{fixAlias.with(quoted(twins[0]), quoted(rm.Change), string(rm.URN))}
	}
	// What it stands on may be leaving too, and would then be held in turn.
	if slices.ContainsFunc(rm.Old.Dependencies, func(urn plan.URN) bool { return r.plan.Find(urn) != nil && r.plan.Find(urn).Removes() }) {
		return nil
	}
	return []string{fixKeepDeclared.with(rm.kind.Noun)}
}

// keepAsItIs offers ignoreChanges, except for a move: what stays behind cannot serve the rest of the stack.
func keepAsItIs(change *plan.Change) []string {
	if len(change.Causes) == 0 || slices.Contains(change.Causes, "vpcId") || slices.Contains(change.Causes, "region") {
		return nil
	}
	return []string{fixKeep.with(kindOf(change).Noun, strings.Join(wrapped(`"%s"`, change.Causes), ", "))}
}

func together(steps []string) string { return strings.Join(steps, "; and ") }
