// Package fix has the text of every fix that the pack can print. Package advice chooses among them.
//
// For example, the [Wording] DropDeleteFirst is "remove `deleteBeforeReplace` from %s". DropDeleteFirst.With(`"web"`) is a [Step],
// and a [Fix] is a list of steps that together get an update through. The wordings are values, and not text spread over
// the policies, so that a test can check that the lab has tried each of them.
package fix

import (
	"slices"
	"strconv"
	"strings"

	"replaceguard/internal/prose"
)

// Wording is the text of one edit, with %s in place of each value.
type Wording struct {
	text string
	// isHeading is set for the first step of a fix whose other steps are numbered, because their order matters.
	isHeading bool
}

// wordings has each wording that was declared with proven.
var wordings []Wording

// proven declares a wording. A fix that fails is worse than none, so for each such wording a test requires
// a lab scenario that applies the fix and sees the update succeed.
func proven(text string) Wording {
	wordings = append(wordings, Wording{text: text})
	return Wording{text: text}
}

// heading declares a proven wording that numbered steps follow.
func heading(text string) Wording { return Wording{text: proven(text).text, isHeading: true} }

// Step is a wording with its values filled in. The zero value means no step.
type Step struct {
	Wording Wording
	// Renaming is set for a step that adds an alias.
	Renaming Renaming
	text     string
}

// Renaming has the old and the new URN of a resource, and the option that joins them.
type Renaming struct{ From, To, Option string }

// With fills in the values. A %s inside a value, as a resource's name may have, is left as it is.
func (w Wording) With(values ...string) Step {
	text, rest := "", w.text
	for _, value := range values {
		before, after, _ := strings.Cut(rest, "%s")
		text += before + value
		rest = after
	}
	return Step{Wording: w, text: text + rest}
}

// Fix is the steps that together get an update through.
type Fix []Step

// Lines returns the fix as one line, or as a heading and a line for each numbered step. The last has no full stop.
func (f Fix) Lines() []string {
	texts := make([]string, len(f))
	for i, step := range f {
		texts[i] = step.text
	}
	if len(f) == 0 || !f[0].Wording.isHeading {
		return []string{strings.Join(texts, "; and ")}
	}
	texts[0] += ":"
	for i := 1; i < len(texts); i++ {
		texts[i] = "  " + strconv.Itoa(i) + ". " + texts[i]
	}
	return texts
}

func (f Fix) String() string { return strings.Join(f.Lines(), "\n") }

// Has reports whether any step of the fix uses one of these wordings.
func (f Fix) Has(wanted ...Wording) bool {
	return slices.ContainsFunc(f, func(step Step) bool { return slices.Contains(wanted, step.Wording) })
}

// Capped shortens a long list of similar steps to the first few, followed by "do likewise for N more".
func (f Fix) Capped() Fix {
	if len(f) <= prose.MostNames {
		return f
	}
	shown := prose.MostNames - 1
	return append(slices.Clone(f[:shown]), Likewise.With(strconv.Itoa(len(f)-shown)))
}

// Only makes one fix of the steps, and returns it as a list with no alternatives.
func Only(steps ...Step) []Fix { return []Fix{steps} }
