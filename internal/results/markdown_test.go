package results

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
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
	"replaceguard/internal/model"
	"replaceguard/internal/safetext"
	"replaceguard/plan"
	"replaceguard/policies"
)

var markup = []string{
	"`", "``", "```", "~~~", "\n", "\r", " ", "\\", "[", "]", "(", ")", "![a](b)", "<img src=a>", "</code>", "<!--", "*", "_", "|", "# ", "&lt;", "\"",
	"@team", "www.example.com", "\u202e", "\u009b", "\x7f", "\U000e0041", "é", "##[error]", "##vso[", "#",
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
	change := model.ChangeRow{
		URN: plan.URN("urn:pulumi:dev::shop::a:b:C::" + name), Type: "a" + name, Name: name, Op: model.Replace, Because: []string{name},
		Data: model.DataUnknown, DataDetail: name,
	}
	return Report{
		Status: Blocked, Finished: true, Subject: Subject{Preview, name, name}, Accounts: []string{name}, Regions: []string{name},
		Findings: []Finding{found}, Changes: []model.ChangeRow{change}, UncheckedTypes: []TypeCount{{change.Type, 1}},
	}
}

// outline has the elements of a document and its prose, without what stands in code.
func outline(t *testing.T, name string) (parts []string) {
	report := reportOn(name)
	report.Shown = report.Findings
	source := []byte(report.Markdown())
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
	require.Subset(t, plain, []string{"Heading", "FencedCodeBlock", "Link", "TableCell"})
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
		require.NotRegexp(t, `##(vso)?\[`, string(encoded))
		require.False(t, strings.ContainsFunc(string(encoded), func(r rune) bool { return r != '\n' && !unicode.IsGraphic(r) }), "%q", name)
	}
}

func TestALargeReportFitsACommentAndKeepsWhatMattersMost(t *testing.T) {
	report := reportOn("web")
	long := strings.Repeat("a row of a table\n", 5000)
	report.Shown = slices.Concat(
		slices.Repeat([]Finding{{Policy: "name-collision", Level: policies.Mandatory, Message: strings.Repeat("x", 1000)}}, 200),
		[]Finding{{Policy: "data-loss", Level: policies.Advisory, Message: "The first line\n" + long + "The last line"}},
	)
	report.Changes = slices.Repeat(report.Changes, 2000)

	markdown := report.Markdown()

	assert.Less(t, len(markdown), 65_536)
	assert.Regexp(t, `(?s)The first line.*left out for length.*The last line`, markdown)
	assert.Regexp(t, "Left out for length: 1\\d\\d findings of `name-collision`", markdown)
	assert.Regexp(t, `Left out for length: 1\d{3} changes`, markdown)
	assert.Contains(t, markdown, "0 deletes and 2000 replacements")
}

func TestRunsThatShareAFileKeepTheirOwnSections(t *testing.T) {
	path := filepath.Join(t.TempDir(), "report.md")
	t.Setenv(jsonVariable, "")
	t.Setenv(markdownVariable, path)
	var runs sync.WaitGroup
	for i := range 20 {
		runs.Go(func() {
			files := FromEnvironment("", func(message string) { t.Error(message) })
			report := Unfinished(Subject{Run: Preview, Stack: fmt.Sprint("stack", i)})
			files.Write(report)
			report.Finished, report.Status = true, []Status{Clear, Blocked}[i%2]
			files.Write(report)
		})
	}
	runs.Wait()

	written, err := os.ReadFile(path)
	require.NoError(t, err)
	assert.Equal(t, 20, strings.Count(string(written), "### "))
	for i := range 20 {
		assert.Contains(t, string(written), fmt.Sprintf("`stack%d`\n\n%s", i, []string{"✅", "❌"}[i%2]))
	}
}
