package policies

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"replaceguard/internal/model"
	"replaceguard/internal/props"
	"replaceguard/internal/report"
	"replaceguard/plan"
)

// reportUselessIgnores warns of each ignore list with an entry that can match no resource, such as a pattern. Whoever
// wrote the entry would otherwise learn that only from a block.
//
// The warning is not one of not-checked, because everything is still checked and the run's status must not change.
func (g *Guard) reportUselessIgnores(given *approvals) []outcome {
	stack := given.stack
	var findings []report.Finding
	check := func(list string, entries []plan.URN, isSecret bool) {
		i := slices.IndexFunc(entries, func(entry plan.URN) bool { return canMatchNothing(stack, entry) })
		if i < 0 {
			return
		}
		entry := props.String(string(entries[i])).SecretIf(isSecret).Display()
		findings = append(findings, report.Finding{
			Certainty: model.Certain, Impact: report.Hint, OnlyWarns: true,
			Cause: fmt.Sprintf("An entry of %s has no effect: %s", list, entry),
			Notes: []string{"The list takes whole URNs and no patterns. `pulumi stack --show-urns` prints the URNs."},
		})
	}
	for _, policy := range slices.Sorted(maps.Keys(g.config.ignored)) {
		check("the `"+packIgnores+"` setting of `"+policy+"`", g.config.ignored[policy], false)
	}
	check("the stack's `"+StackIgnoreKey+"`", g.stackIgnoreEntries(), g.stackConfig[StackIgnoreKey].Has(props.Value.Secret))
	running := slices.DeleteFunc(g.running(stack.Mode), func(policy *policy) bool { return policy == notChecked })
	switch {
	case len(findings) == 0, len(running) == 0:
		return nil
	case slices.Contains(running, deleteBlocked):
		return g.printAll(deleteBlocked, given, findings)
	}
	return g.printAll(running[0], given, findings)
}

// stackIgnoreEntries returns the stack's own list, if that counts. Unlike stackIgnores, it keeps plain text that is no URN.
func (g *Guard) stackIgnoreEntries() []plan.URN {
	if !g.config.allowStackIgnore {
		return nil
	}
	value := g.stackConfig[StackIgnoreKey]
	entries := stackIgnores(value)
	beforeFirstURN, _, _ := strings.Cut(value.Text(), "urn:pulumi:")
	if !value.Expand().IsList() && strings.TrimSpace(beforeFirstURN) != "" {
		return slices.Insert(entries, 0, plan.URN(beforeFirstURN))
	}
	return entries
}

// canMatchNothing reports whether an entry is a pattern, or only a part of a URN. The URN of a resource that is not in this
// stack is neither, since an organization has one list for all of its stacks.
func canMatchNothing(stack model.Stack, entry plan.URN) bool {
	rest, isURN := strings.CutPrefix(string(entry), "urn:pulumi:")
	// The parts are the stack, the project, the type and the name.
	parts := strings.SplitN(rest, "::", 4)
	if !isURN || len(parts) < 4 || strings.Contains(parts[0]+parts[1]+parts[2], "*") {
		return true
	}
	// A name can have a star of its own, as in "*.example.com". Only a run that sees every resource can rule that out.
	project, name := model.ProjectAndStack(stack.AnyURN())
	seesEveryResource := parts[0] == name && parts[1] == project && stack.Mode != plan.Updating && !stack.Blind
	if !strings.Contains(parts[3], "*") || !seesEveryResource {
		return false
	}
	return !slices.ContainsFunc(stack.Changes, func(change *plan.Change) bool { return listed([]plan.URN{entry}, change) })
}
