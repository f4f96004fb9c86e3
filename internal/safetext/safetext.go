// Package safetext keeps text from AWS or a program inert and free of secrets on its way to a terminal.
package safetext

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"
	"sync"
	"unicode"

	"replaceguard/internal/props"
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

// shortestSecret keeps values such as "80" or "tcp" from blanking ordinary words. Code that prints
// a property uses props.Value.Display, which hides a secret of any length.
const shortestSecret = 4

// Secrets remembers secret values, because AWS can hand them back as a name or a description.
type Secrets struct {
	mu    sync.Mutex
	known map[string]bool
}

// Collect remembers every secret inside a value.
func (s *Secrets) Collect(value props.Value) {
	for leaf := range value.Secrets() {
		if text := leaf.Text(); len(text) >= shortestSecret && text != "true" && text != "false" {
			s.mu.Lock()
			if s.known == nil {
				s.known = map[string]bool{}
			}
			// RDS hands names back in lower case.
			s.known[text], s.known[strings.ToLower(text)] = true, true
			s.mu.Unlock()
		}
	}
}

// Cleaner returns a function that hides the secrets collected so far and then applies Line.
func (s *Secrets) Cleaner() func(string) string {
	s.mu.Lock()
	defer s.mu.Unlock()
	longestFirst := func(a, b string) int { return cmp.Or(len(b)-len(a), strings.Compare(a, b)) }
	var pairs []string
	for _, secret := range slices.SortedFunc(maps.Keys(s.known), longestFirst) {
		pairs = append(pairs, secret, props.Redacted)
	}
	hide := strings.NewReplacer(pairs...)
	return func(text string) string { return Line(hide.Replace(text)) }
}
