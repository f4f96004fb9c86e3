// Package safetext keeps text from AWS or a program inert and free of secrets on its way to a terminal.
package safetext

import (
	"strconv"
	"strings"
	"unicode"
)

// colourTags breaks the markers that the Pulumi CLI would turn into colours.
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
