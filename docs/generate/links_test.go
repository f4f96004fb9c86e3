package main

import (
	"fmt"
	"io/fs"
	"net/url"
	"os"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/text"
)

func TestEveryRelativeLinkResolves(t *testing.T) {
	for _, link := range brokenLinks(t, os.DirFS("../..")) {
		t.Error(link)
	}
}

func TestABrokenLinkWouldBeCaught(t *testing.T) {
	files := fstest.MapFS{
		"README.md": {Data: []byte("# Top\n[a](docs/a.md#1-run-make-docs) [b](docs/a.md#limits-1) [c](#top) [d](docs) " +
			"[e](https://example.com/#x) `[f](in-code.md)`\n\n| Links |\n|---|\n| [g](gone.md) [h](docs/a.md#comment) |\n")},
		"docs/a.md": {Data: []byte("# 1. Run `make docs`\n## Limits\n## Limits\n[i](../README.md) [j](#top)\n```sh\n# comment\n```\n")},
	}
	assert.Equal(t, []string{
		"README.md: gone.md: there is no such file",
		"README.md: docs/a.md#comment: there is no such heading",
		"docs/a.md: #top: there is no such heading",
	}, brokenLinks(t, files))
}

// brokenLinks describes each relative link in the Markdown files that leads to no file, or to no heading.
func brokenLinks(t *testing.T, files fs.FS) (broken []string) {
	names := markdownFiles(t, files)
	require.Contains(t, names, "README.md")
	links, anchors := map[string][]string{}, map[string][]string{}
	for _, name := range names {
		source, err := fs.ReadFile(files, name)
		require.NoError(t, err)
		links[name], anchors[name] = linksAndAnchors(t, source)
	}
	for _, name := range names {
		for _, link := range links[name] {
			address, err := url.Parse(link)
			require.NoError(t, err, name)
			if address.IsAbs() {
				continue
			}
			target := name
			if address.Path != "" {
				target = path.Join(path.Dir(name), address.Path)
			}
			if _, err := fs.Stat(files, target); err != nil {
				broken = append(broken, fmt.Sprintf("%s: %s: there is no such file", name, link))
			} else if address.Fragment != "" && !slices.Contains(anchors[target], address.Fragment) {
				broken = append(broken, fmt.Sprintf("%s: %s: there is no such heading", name, link))
			}
		}
	}
	return broken
}

// markdownFiles leaves out the folders that a build or a tool fills.
func markdownFiles(t *testing.T, files fs.FS) (names []string) {
	require.NoError(t, fs.WalkDir(files, ".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case entry.IsDir() && (name == ".git" || name == "dist" || entry.Name() == "node_modules"):
			return fs.SkipDir
		case path.Ext(name) == ".md":
			names = append(names, name)
		}
		return nil
	}))
	return names
}

// notInAnchor matches what GitHub drops when it turns a heading into an anchor.
var notInAnchor = regexp.MustCompile(`[^\pL\pN _-]`)

func linksAndAnchors(t *testing.T, source []byte) (links, anchors []string) {
	document := goldmark.New(goldmark.WithExtensions(extension.Table)).Parser().Parse(text.NewReader(source))
	seen := map[string]int{}
	require.NoError(t, ast.Walk(document, func(node ast.Node, entering bool) (ast.WalkStatus, error) {
		if !entering {
			return ast.WalkContinue, nil
		}
		switch node := node.(type) {
		case *ast.Link:
			links = append(links, string(node.Destination))
		case *ast.Image:
			links = append(links, string(node.Destination))
		case *ast.Heading:
			anchor := strings.ReplaceAll(notInAnchor.ReplaceAllString(strings.ToLower(textOf(node, source)), ""), " ", "-")
			// GitHub numbers a repeated heading: limits, limits-1.
			if seen[anchor]++; seen[anchor] > 1 {
				anchor = fmt.Sprint(anchor, "-", seen[anchor]-1)
			}
			anchors = append(anchors, anchor)
		}
		return ast.WalkContinue, nil
	}))
	return links, anchors
}

func textOf(node ast.Node, source []byte) string {
	if leaf, isText := node.(*ast.Text); isText {
		return string(leaf.Segment.Value(source))
	}
	var all strings.Builder
	for child := node.FirstChild(); child != nil; child = child.NextSibling() {
		all.WriteString(textOf(child, source))
	}
	return all.String()
}
