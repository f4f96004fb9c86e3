// Package fix holds every remedy that the pack can print, as data.
package fix

import (
	"slices"
	"strconv"
	"strings"

	"replaceguard/internal/prose"
)

// Wording is one sort of edit, with %s for each value.
type Wording struct{ text string }

var wordings []Wording

// proven lists a wording. Advice that fails is worse than none, so a test requires
// a lab scenario that applies each of these and sees the update succeed.
func proven(text string) Wording {
	wordings = append(wordings, Wording{text})
	return Wording{text}
}

// Step is one edit. The zero Step is none.
type Step struct {
	Wording Wording
	// Renaming is set for a step that adds an alias.
	Renaming Renaming
	text     string
}

// Renaming has the old and the new URN of a resource, and the option that joins them.
type Renaming struct{ From, To, Option string }

// With fills in the values, which stay text whatever they contain.
func (w Wording) With(values ...string) Step {
	text, rest := "", w.text
	for _, value := range values {
		before, after, _ := strings.Cut(rest, "%s")
		text, rest = text+before+value, after
	}
	return Step{Wording: w, text: text + rest}
}

// Fix is the steps that together get an update through.
type Fix []Step

func (f Fix) String() string {
	texts := make([]string, len(f))
	for i, step := range f {
		texts[i] = step.text
	}
	return strings.Join(texts, "; and ")
}

// Has reports whether the fix makes any of these sorts of edit.
func (f Fix) Has(sorts ...Wording) bool {
	return slices.ContainsFunc(f, func(step Step) bool { return slices.Contains(sorts, step.Wording) })
}

// Capped stands for a long run of like steps with the first few.
func (f Fix) Capped() Fix {
	if len(f) <= prose.MostNames {
		return f
	}
	return append(slices.Clone(f[:prose.MostNames-1]), Likewise.With(strconv.Itoa(len(f)-prose.MostNames+1)))
}

// Only returns a list of alternatives that has one fix.
func Only(steps ...Step) []Fix { return []Fix{steps} }
