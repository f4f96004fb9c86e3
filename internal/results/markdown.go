package results

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"replaceguard/internal/prose"
	"replaceguard/internal/safetext"
	"replaceguard/policies"
)

// Text from AWS or a program stands only in code spans and blocks. Escaping would not stop a host from linking an @name or a URL.

const (
	// mostBytes keeps the findings of a run within the 65,536 characters of a comment on GitHub.
	mostBytes = 55_000
	mostLinks = 12
	mostTypes = 30
)

// Heading names a run, such as a "preview", and the stack if that is known.
func Heading(run, stack string) string {
	if stack != "" {
		run += " of " + code(stack)
	}
	return "\n### replaceguard: " + run + "\n\n"
}

// Verdict is the report's status in words, with its limits.
func (r Report) Verdict() string {
	verdict := map[Status]string{
		Clear: "✅ **Clear.** Nothing that was checked stands in the way.", Blocked: "❌ **Blocked.**", NotChecked: "⚠️ **Not known to be clear.**",
	}[r.Status]
	switch isBlock := func(f Finding) bool { return f.Level == policies.Mandatory }; {
	case r.Status == Clear && len(r.Findings) > 0:
		verdict = "⚠️ **Only warnings,** under this configuration."
	case r.Status == NotChecked && slices.ContainsFunc(r.Findings, isBlock):
		verdict = "❌ **Blocked,** because it is not known to be clear."
	case r.Status == NotChecked && len(r.Findings) == 0:
		verdict += " Something was not checked, and the pack has not said what."
	}
	verdict += fmt.Sprintf(" Deletes of a covered kind: %d.", r.Checked)
	var types []string
	for _, each := range r.UncheckedTypes[:min(len(r.UncheckedTypes), mostTypes)] {
		types = append(types, fmt.Sprintf("%s (%d)", code(each.Type), each.Count))
	}
	if more := len(r.UncheckedTypes) - mostTypes; more > 0 {
		types = append(types, "and "+prose.Count(more, "other type"))
	}
	if len(types) > 0 {
		verdict += " There is no check for the deletes of " + strings.Join(types, ", ") + "."
	}
	return verdict + "\n\n"
}

// Listing has the findings, those that block first.
func Listing(findings []Finding) string {
	var out strings.Builder
	left := 0
	for _, level := range []policies.Level{policies.Mandatory, policies.Advisory} {
		for _, f := range findings {
			if f.Level != level {
				continue
			}
			if text := f.markdown(); out.Len()+len(text) > mostBytes {
				left++
			} else {
				out.WriteString(text)
			}
		}
	}
	if left > 0 {
		fmt.Fprintf(&out, "Left out for length: %s. The log has all.\n\n", prose.Count(left, "finding"))
	}
	return out.String()
}

func (f Finding) markdown() string {
	lead := map[policies.Level]string{policies.Mandatory: "Blocks", policies.Advisory: "Warning"}[f.Level]
	fence := fenceFor(f.Message, 3)
	text := fmt.Sprintf("**%s:** %s\n\n%stext\n%s\n%s\n\n", lead, code(f.Policy), fence, f.Message, fence)
	var links []string
	for _, h := range f.Holders {
		if link := "[" + code(h.Type+" "+h.Name) + "](" + h.ConsoleURL + ")"; h.ConsoleURL != "" && len(links) < mostLinks && !slices.Contains(links, link) {
			links = append(links, link)
		}
	}
	if len(links) > 0 {
		text += "In the AWS console: " + strings.Join(links, ", ") + "\n\n"
	}
	return text
}

func code(text string) string {
	text = safetext.Line(text)
	if !strings.Contains(text, "`") {
		return "`" + text + "`"
	}
	return fenceFor(text, 1) + " " + text + " " + fenceFor(text, 1)
}

var backticks = regexp.MustCompile("`+")

// fenceFor returns more backticks than the text has in a row.
func fenceFor(text string, least int) string {
	for _, run := range backticks.FindAllString(text, -1) {
		least = max(least, len(run)+1)
	}
	return strings.Repeat("`", least)
}
