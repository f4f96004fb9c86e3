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

// This file puts text from AWS or a program only in code spans and code blocks. Escaping it would not be enough,
// because GitHub would still turn an @name into a mention and a URL into a link.

const (
	// mostBytes keeps the findings of a run within the 65,536 characters of a comment on GitHub.
	mostBytes = 55_000
	// mostLinks limits the console links of one finding.
	mostLinks = 12
	// mostTypes limits the unchecked types that the verdict names.
	mostTypes = 30
)

// Heading names a run, such as a "preview", and the stack if that is known.
func Heading(run, stack string) string {
	if stack != "" {
		run += " of " + code(stack)
	}
	return "\n### replaceguard: " + run + "\n\n"
}

// Verdict returns a paragraph with the report's status, and with what the status does not cover.
func (r Report) Verdict() string {
	verdict := r.statusSentence() + fmt.Sprintf(" Deletes of a covered kind: %d.", r.Checked)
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

func (r Report) statusSentence() string {
	blocks := func(f Finding) bool { return f.Level == policies.Mandatory }
	switch {
	case r.Status == Blocked:
		return "❌ **Blocked.**"
	case r.Status == Clear && len(r.Findings) == 0:
		return "✅ **Clear.** Nothing that was checked stands in the way."
	case r.Status == Clear:
		return "⚠️ **Only warnings,** under this configuration."
	case slices.ContainsFunc(r.Findings, blocks):
		return "❌ **Blocked,** because it is not known to be clear."
	case len(r.Findings) == 0:
		return "⚠️ **Not known to be clear.** Something was not checked, and the pack has not said what."
	}
	return "⚠️ **Not known to be clear.**"
}

// Listing returns the findings as Markdown. The findings that block come first, so they are the last to be left out.
func Listing(findings []Finding) string {
	var out strings.Builder
	leftOut := 0
	for _, level := range []policies.Level{policies.Mandatory, policies.Advisory} {
		for _, f := range findings {
			if f.Level != level {
				continue
			}
			text := f.markdown()
			if out.Len()+len(text) > mostBytes {
				leftOut++
				continue
			}
			out.WriteString(text)
		}
	}
	if leftOut > 0 {
		fmt.Fprintf(&out, "Left out for length: %s. The log has all.\n\n", prose.Count(leftOut, "finding"))
	}
	return out.String()
}

func (f Finding) markdown() string {
	lead := "Warning"
	if f.Level == policies.Mandatory {
		lead = "Blocks"
	}
	fence := fenceFor(f.Message, 3)
	text := fmt.Sprintf("**%s:** %s\n\n%stext\n%s\n%s\n\n", lead, code(f.Policy), fence, f.Message, fence)
	if links := f.consoleLinks(); len(links) > 0 {
		text += "In the AWS console: " + strings.Join(links, ", ") + "\n\n"
	}
	return text
}

func (f Finding) consoleLinks() (links []string) {
	for _, holder := range f.Holders {
		if holder.ConsoleURL == "" || len(links) == mostLinks {
			continue
		}
		link := "[" + code(holder.Type+" "+holder.Name) + "](" + holder.ConsoleURL + ")"
		if !slices.Contains(links, link) {
			links = append(links, link)
		}
	}
	return links
}

// Block returns text as a code block, cut at a line's end if it is too long to share a comment with the findings.
func Block(text string) string {
	const mostBlockBytes = 8_000
	if text == "" {
		return ""
	}
	if len(text) > mostBlockBytes {
		text = text[:strings.LastIndex(text[:mostBlockBytes], "\n")+1] + "The rest is left out for length. The log has all."
	}
	fence := fenceFor(text, 3)
	return fence + "text\n" + strings.TrimSpace(text) + "\n" + fence + "\n\n"
}

// code returns the text as a code span, even if the text has backticks of its own.
func code(text string) string {
	text = safetext.Line(text)
	if !strings.Contains(text, "`") {
		return "`" + text + "`"
	}
	return fenceFor(text, 1) + " " + text + " " + fenceFor(text, 1)
}

var backticks = regexp.MustCompile("`+")

// fenceFor returns more backticks than the text has in a row, so that the text cannot end its own code block.
func fenceFor(text string, least int) string {
	for _, run := range backticks.FindAllString(text, -1) {
		least = max(least, len(run)+1)
	}
	return strings.Repeat("`", least)
}
