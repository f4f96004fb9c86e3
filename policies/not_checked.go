package policies

import (
	"cmp"
	"maps"
	"slices"
	"strings"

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
			found.rows = append(found.rows, []string{group.String()})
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

// omissionGroup is everything that one cause left unchecked.
type omissionGroup struct {
	cause string
	// labels lists the resources under each phrase.
	labels  map[string][]string
	serious bool
}

func (g *omissionGroup) String() string {
	var subjects []string
	for _, what := range slices.Backward(slices.Sorted(maps.Keys(g.labels))) {
		labels := slices.Compact(slices.Sorted(slices.Values(g.labels[what])))
		subjects = append(subjects, strings.TrimSpace(what+" "+enumerate(labels)))
	}
	return strings.Join(subjects, "; ") + ": " + g.cause
}

// groupOmissions gives one entry for each cause, however many resources it touches.
func (r *review) groupOmissions() []*omissionGroup {
	byCause := map[string]*omissionGroup{}
	for _, o := range r.omissions {
		if r.updating() && r.saidUnchecked[o.cause] {
			continue
		}
		group := byCause[o.cause]
		if group == nil {
			group = &omissionGroup{cause: o.cause, labels: map[string][]string{}}
			byCause[o.cause] = group
		}
		labels := group.labels[o.what]
		if o.change != nil {
			labels = append(labels, label(o.change))
		}
		group.labels[o.what] = labels
		group.serious = group.serious || !o.minor && (o.change == nil || r.ignoreList("not-checked", o.change) == "")
	}
	for cause, group := range byCause {
		r.saidUnchecked[cause] = group.serious
	}
	return slices.SortedFunc(maps.Values(byCause), func(a, b *omissionGroup) int { return cmp.Compare(b.String(), a.String()) })
}
