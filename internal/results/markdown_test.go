package results

import (
	"encoding/json"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"unicode"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/text"

	"replaceguard/awsdeps"
	"replaceguard/internal/awsterms"
	"replaceguard/internal/safetext"
	"replaceguard/policies"
)

var markup = []string{
	"`", "``", "```", "~~~", "\n", "\r", " ", "\\", "[", "]", "(", ")", "![a](b)", "<img src=a>", "</code>", "<!--", "*", "_", "|", "# ", "&lt;", "\"",
	"@team", "www.example.com", "\u202e", "\u009b", "\x7f", "\U000e0041", "é",
}

func hostileNames() (names []string) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 500 {
		name := ""
		for range 1 + random.IntN(6) {
			name += markup[random.IntN(len(markup))]
		}
		names = append(names, name)
	}
	return names
}

func reportOn(name string) Report {
	holder := NewHolder(awsdeps.Holder{Type: awsterms.AutoScalingGroup, ID: name, Name: name}, "us-east-1")
	found := Finding{Policy: "delete-blocked", Level: policies.Mandatory, Message: "Held by\n" + safetext.Line(name), Holders: []Holder{holder}}
	return Report{Status: Blocked, Findings: []Finding{found}, UncheckedTypes: []TypeCount{{name, 1}}}
}

// outline has the elements of a document and its prose, without what stands in code.
func outline(t *testing.T, name string) (parts []string) {
	report := reportOn(name)
	source := []byte(Heading("preview", name) + report.Verdict() + Listing(report.Findings))
	document := goldmark.New(goldmark.WithExtensions(extension.GFM)).Parser().Parse(text.NewReader(source))
	require.NoError(t, ast.Walk(document, func(node ast.Node, entering bool) (ast.WalkStatus, error) {
		if prose, isText := node.(*ast.Text); isText && entering {
			parts = append(parts, string(prose.Value(source)))
		} else if link, isLink := node.(*ast.Link); isLink {
			assert.Equal(t, report.Findings[0].Holders[0].ConsoleURL, string(link.Destination))
		}
		if parts = append(parts, node.Kind().String()); node.Kind() == ast.KindCodeSpan {
			return ast.WalkSkipChildren, nil
		}
		return ast.WalkContinue, nil
	}))
	return parts
}

func TestNoNameChangesHowMarkdownRenders(t *testing.T) {
	plain := outline(t, "web")
	require.Subset(t, plain, []string{"Heading", "FencedCodeBlock", "Link"})
	for _, name := range hostileNames() {
		require.Equal(t, plain, outline(t, name), "%q", name)
	}
}

func TestJSONKeepsEveryNameAndShowsNoneRaw(t *testing.T) {
	for _, name := range hostileNames() {
		encoded, err := JSON(reportOn(name))
		require.NoError(t, err)
		var decoded Report
		require.NoError(t, json.Unmarshal(encoded, &decoded))
		require.Equal(t, reportOn(name), decoded)
		require.False(t, strings.ContainsFunc(string(encoded), func(r rune) bool { return r != '\n' && !unicode.IsGraphic(r) }), "%q", name)
	}
}

func TestALongListingFitsACommentAndKeepsWhatBlocks(t *testing.T) {
	warnings := slices.Repeat([]Finding{{Policy: "fixed-name", Level: policies.Advisory, Message: strings.Repeat("x", 1000)}}, 200)

	listing := Listing(append(warnings, reportOn("web").Findings...))

	assert.Less(t, len(listing), 60_000)
	assert.True(t, strings.HasPrefix(listing, "**Blocks:**"))
	assert.Regexp(t, `Left out for length: 1\d\d findings`, listing)
}
