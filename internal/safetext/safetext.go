// Package safetext makes text from AWS or from a program safe to print.
//
// Anyone who can create a network interface chooses its description, and the pack prints that description. It could
// have a line break followed by "Fix: ...", a terminal escape sequence, a command for the CI runner, or the stack's
// database password. [Line] escapes the first three, and [Secrets] hides the last.
package safetext

import (
	"regexp"
	"strconv"
	"strings"
	"unicode"
)

// colourTags breaks up markers such as <{%fg 1%}>, which the Pulumi CLI would turn into colours.
var colourTags = strings.NewReplacer("<{%", `<{\%`, "%}>", `%\}>`)

var (
	// logCommand matches the start of a command such as ##[error] or ##vso[task.complete]. The runners of GitHub Actions
	// and Azure Pipelines act on one anywhere in a line of output.
	logCommand = regexp.MustCompile(`(##\w*)\[`)
	// workflowCommand matches the start of a command such as ::error::, on which GitHub's runner acts if only space comes
	// before it. An IPv6 range such as ::/0 or ::ffff:0:0/96 does not match.
	workflowCommand = regexp.MustCompile(`^(\pZ*:)(:[A-Za-z][\w-]*(\pZ|::|$))`)
)

// RespellLogCommands puts bracket in place of the "[" of each command such as ##[error]. The caller chooses a spelling
// that its reader takes for the same text, as a JSON parser takes \u005b.
func RespellLogCommands(text, bracket string) string {
	if !strings.Contains(text, "##") {
		return text
	}
	return logCommand.ReplaceAllString(text, "${1}"+bracket)
}

// Line escapes control and formatting characters, line breaks included, Pulumi's colour tags, and commands for a CI runner.
func Line(text string) string {
	var out strings.Builder
	for _, r := range text {
		if unicode.IsGraphic(r) {
			out.WriteRune(r)
		} else {
			out.WriteString(strings.Trim(strconv.QuoteRuneToASCII(r), "'"))
		}
	}
	line := RespellLogCommands(colourTags.Replace(out.String()), `\[`)
	if !strings.HasPrefix(strings.TrimSpace(line), "::") {
		return line
	}
	return workflowCommand.ReplaceAllString(line, `$1\$2`)
}
