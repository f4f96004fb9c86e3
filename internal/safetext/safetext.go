// Package safetext makes text from AWS or from a program safe to print.
//
// Anyone who can create a network interface chooses its description, and the pack prints that description. It could
// have a line break followed by "Fix: ...", a terminal escape sequence, or the stack's database password.
// [Line] escapes the first two, and [Secrets] hides the third.
package safetext

import (
	"strconv"
	"strings"
	"unicode"
)

// colourTags breaks up markers such as <{%fg 1%}>, which the Pulumi CLI would turn into colours.
var colourTags = strings.NewReplacer("<{%", `<{\%`, "%}>", `%\}>`)

// Line escapes control and formatting characters, line breaks included, and Pulumi's colour tags.
func Line(text string) string {
	var out strings.Builder
	for _, r := range text {
		if unicode.IsGraphic(r) {
			out.WriteRune(r)
		} else {
			out.WriteString(strings.Trim(strconv.QuoteRuneToASCII(r), "'"))
		}
	}
	return colourTags.Replace(out.String())
}
