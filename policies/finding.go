package policies

import (
	"fmt"
	"slices"
	"strings"
	"text/tabwriter"
	"time"

	"replaceguard/plan"
)

// finding is one problem as data: cause, holders, consequence, fix.
type finding struct {
	// change is nil for a finding about the whole stack.
	change *plan.Change
	// certain findings say "will" and may block; the others say "may" and never do.
	certain bool
	cause   string
	rows    [][]string
	// doubt says why the finding is not certain, where the rows do not.
	doubt string
	notes []string
	// fixes are alternatives, the best first.
	fixes []string
	holds []hold
}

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

const (
	mostRows  = 12
	mostNames = 4
)

func (r *review) enforce(policy *Policy, found finding, clean func(string) string) Violation {
	level := r.config.levels[policy.Name]
	v := Violation{Policy: policy, Certain: found.certain}
	v.Blocks = found.certain && (level == Mandatory || level == Remediate && !policy.Remediates)
	var closing string
	if found.change != nil {
		v.URN = found.change.URN
		if found.holds != nil {
			v.ID, v.Holders = clean(found.change.Old.ID), r.removalOf[found.change].report(found.holds, clean)
		}
		if list := r.ignoreList(policy.Name, found.change); list != "" && (v.Blocks || !found.certain) {
			v.Blocks, v.Ignored, closing = false, true, "This is only a warning, because the resource is in "+list+"."
		} else if v.Blocks {
			closing = r.wayOut(found.change)
		}
	}
	v.Message = found.render(closing, clean)
	return v
}

// ignoreList names the list that lets a resource through, or returns "".
func (r *review) ignoreList(policy string, change *plan.Change) string {
	switch {
	case listed(r.config.ignored[policy], change), listed(r.config.ignored[everyPolicy], change):
		return "the pack's `ignore` list"
	case r.config.allowStackIgnore && listed(stackIgnores(r.stackConfig[StackIgnoreKey]), change):
		return "the stack's `" + StackIgnoreKey + "` list"
	}
	return ""
}

func listed(list []plan.URN, change *plan.Change) bool {
	return slices.Contains(list, change.URN) || change.Old != nil && slices.Contains(list, change.Old.URN)
}

func (r *review) wayOut(change *plan.Change) string {
	switch {
	case r.plan.Mode == plan.Destroying || r.plan.Mode == plan.Auditing:
		return ""
	case r.config.allowStackIgnore:
		return "To override, list it in the stack's `" + StackIgnoreKey + "` config: " + string(change.URN)
	case listed(stackIgnores(r.stackConfig[StackIgnoreKey]), change):
		return "The stack's `" + StackIgnoreKey + "` has no effect, because the pack sets `allowStackIgnore` to false."
	}
	return "To override, list it in the pack's `ignore` setting: " + string(change.URN)
}

// render is the one place where a finding becomes text, so every piece passes through clean.
func (f finding) render(closing string, clean func(string) string) string {
	var table strings.Builder
	columns := tabwriter.NewWriter(&table, 0, 0, 3, ' ', tabwriter.DiscardEmptyColumns)
	for _, row := range f.rows[:min(len(f.rows), mostRows)] {
		cells := make([]string, len(row))
		for i, cell := range row {
			cells[i] = clean(cell)
		}
		_, _ = fmt.Fprintln(columns, "  "+strings.Join(cells, "\v"))
	}
	_ = columns.Flush()

	lines := []string{clean(f.cause)}
	for line := range strings.Lines(table.String()) {
		lines = append(lines, strings.TrimRight(line, " \n"))
	}
	if more := len(f.rows) - mostRows; more > 0 {
		lines = append(lines, fmt.Sprintf("  and %d more", more))
	}
	if f.doubt != "" {
		lines = append(lines, clean("This is not certain: "+f.doubt+"."))
	}
	for _, note := range f.notes {
		lines = append(lines, clean(note))
	}
	for i, fix := range f.fixes {
		lead := "Or "
		if i == 0 {
			lead = "Fix: "
		}
		lines = append(lines, lead+clean(fix)+".")
	}
	if closing != "" {
		lines = append(lines, clean(closing))
	}
	return strings.Join(lines, "\n")
}

// enumerate joins names for a sentence, capping a long list with a count.
func enumerate(names []string) string {
	if len(names) > mostNames {
		names = append(slices.Clone(names[:mostNames-1]), fmt.Sprintf("%d more", len(names)-mostNames+1))
	}
	return conjoin(names)
}

func conjoin(parts []string) string {
	if len(parts) < 2 {
		return strings.Join(parts, "")
	}
	return strings.Join(parts[:len(parts)-1], ", ") + " and " + parts[len(parts)-1]
}

func wrapped(format string, names []string) []string {
	list := make([]string, len(names))
	for i, name := range names {
		list[i] = fmt.Sprintf(format, name)
	}
	return list
}

func count(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}

func duration(d time.Duration) string {
	if d < time.Minute {
		return count(int(d.Seconds()), "second")
	}
	return count(int(d.Minutes()), "minute")
}

func willOrMay(certain bool) string {
	if certain {
		return "will"
	}
	return "may"
}

func capitalize(text string) string {
	if text == "" || text[0] < 'a' || text[0] > 'z' {
		return text
	}
	return strings.ToUpper(text[:1]) + text[1:]
}

func quoted(change *plan.Change) string { return `"` + change.URN.Name() + `"` }

// label names a resource as the program and AWS know it.
func label(change *plan.Change) string {
	noun := "resource"
	if kind := kindOf(change); kind != nil {
		noun = kind.Noun
	} else if hasInlineRules(change) {
		noun = securityGroup.Noun
	} else if isStandaloneRule(change) {
		noun = "rule"
	}
	if change.Old == nil || change.Old.ID == "" || change.Op == plan.Create {
		return noun + " " + quoted(change)
	}
	id := change.Old.ID
	if name := change.Old.Property("name"); name.Secret() && !strings.HasPrefix(id, "sg-") {
		id = name.Display()
	} else if strings.HasPrefix(id, "arn:") {
		_, id, _ = strings.Cut(id, "/")
	}
	return fmt.Sprintf("%s %s (%s)", noun, quoted(change), id)
}
