package policies

import (
	"cmp"
	"slices"

	"replaceguard/plan"
)

var notChecked = &Policy{
	Name: "not-checked", Level: Advisory, Severity: Medium,
	Description: "A risky change could not be checked.",
	Why: "Silence from the pack means that it looked. When it has no state or credentials, is denied a call or runs out of time, " +
		"it says so here, once. Make this policy mandatory to fail closed; a gap that can only hide a dangling reference still just warns.",
	Remediation:  "Do what the message says: supply credentials, allow the action it names, or raise `timeoutSeconds`.",
	stopsUpdates: true,
	check: func(r *review) []finding {
		if r.stateErr != nil {
			r.omit(omission{what: "replacements and deletes", cause: "the stack's state could not be read: " + r.stateErr.Error()})
		}
		for _, mistake := range r.config.Mistakes {
			r.omit(omission{what: "the pack's configuration", cause: mistake + ", so that has no effect", minor: true})
		}
		found := finding{cause: "Not checked, so not known to be safe:"}
		for _, group := range r.groupOmissions() {
			found.certain = found.certain || group.serious
			found.rows = append(found.rows, []string{group.what + enumerate(group.labels) + ": " + group.cause})
		}
		if len(found.rows) == 0 {
			return nil
		}
		return []finding{found}
	},
}

// omission is something that the review could not check.
type omission struct {
	// change, if set, is what the phrase in what refers to.
	change      *plan.Change
	what, cause string
	// minor omissions cannot hide a failing update, so they never block.
	minor bool
}

func (r *review) omit(o omission) {
	r.omissionsMu.Lock()
	defer r.omissionsMu.Unlock()
	r.omissions = append(r.omissions, o)
}

type omissionGroup struct {
	what, cause string
	labels      []string
	serious     bool
}

// groupOmissions gives one entry for each cause, however many resources it touches.
func (r *review) groupOmissions() []*omissionGroup {
	var groups []*omissionGroup
	byCause := map[[2]string]*omissionGroup{}
	for _, o := range r.omissions {
		if r.updating() && r.saidUnchecked[o.cause] {
			continue
		}
		group := byCause[[2]string{o.what, o.cause}]
		if group == nil {
			group = &omissionGroup{what: o.what, cause: o.cause}
			groups, byCause[[2]string{o.what, o.cause}] = append(groups, group), group
		}
		if o.change != nil {
			group.what, group.labels = o.what+" ", append(group.labels, label(o.change))
		}
		group.serious = group.serious || !o.minor && (o.change == nil || r.ignoreList("not-checked", o.change) == "")
	}
	for _, group := range groups {
		slices.Sort(group.labels)
		group.labels = slices.Compact(group.labels)
		r.saidUnchecked[group.cause] = group.serious
	}
	slices.SortFunc(groups, func(a, b *omissionGroup) int {
		return cmp.Or(cmp.Compare(b.what, a.what), cmp.Compare(a.cause, b.cause))
	})
	return groups
}
