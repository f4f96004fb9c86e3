package main

import (
	"errors"
	"slices"
	"strconv"
	"strings"

	"gopkg.in/yaml.v3"
)

// This file edits and prints an example's YAML as nodes, which keep the order and the style that the scenario has.

// field returns the value under a key of a mapping, or an empty node.
func field(mapping *yaml.Node, key string) *yaml.Node {
	for entry := range slices.Chunk(mapping.Content, 2) {
		if entry[0].Value == key {
			return entry[1]
		}
	}
	return &yaml.Node{}
}

// merged applies a merge patch as the lab does: mappings merge, null removes a key, and anything else replaces.
func merged(base, patch *yaml.Node) *yaml.Node {
	if patch.IsZero() {
		return base
	}
	if base.Kind != yaml.MappingNode || patch.Kind != yaml.MappingNode {
		return patch
	}
	result := &yaml.Node{Kind: yaml.MappingNode, Style: base.Style}
	for entry := range slices.Chunk(base.Content, 2) {
		if change := field(patch, entry[0].Value); change.Tag != "!!null" {
			result.Content = append(result.Content, entry[0], merged(entry[1], change))
		}
	}
	for entry := range slices.Chunk(patch.Content, 2) {
		if field(base, entry[0].Value).IsZero() && entry[1].Tag != "!!null" {
			result.Content = append(result.Content, entry...)
		}
	}
	return result
}

// resourcesText prints resources as they stand under `resources:` in a program.
func resourcesText(resources *yaml.Node) (string, error) {
	if len(resources.Content) == 0 {
		return "", nil
	}
	var text strings.Builder
	encoder := yaml.NewEncoder(&text)
	encoder.SetIndent(2)
	err := errors.Join(encoder.Encode(resources), encoder.Close())
	return prefixed("  ", slices.Collect(strings.Lines(text.String()))), err
}

// diffOfResources shows each changed resource whole, so that the reader sees which resource a changed line is in.
// It marks everything from the first line that differs to the last, which suits an edit in one place.
func diffOfResources(before, after *yaml.Node) (string, error) {
	oldText, oldErr := resourcesText(differing(before, after))
	newText, newErr := resourcesText(differing(after, before))
	removed, added := slices.Collect(strings.Lines(oldText)), slices.Collect(strings.Lines(newText))
	var head, tail []string
	for len(removed) > 0 && len(added) > 0 && removed[0] == added[0] {
		head = append(head, added[0])
		removed, added = removed[1:], added[1:]
	}
	for len(removed) > 0 && len(added) > 0 && removed[len(removed)-1] == added[len(added)-1] {
		tail = slices.Insert(tail, 0, added[len(added)-1])
		removed, added = removed[:len(removed)-1], added[:len(added)-1]
	}
	return prefixed(" ", head) + prefixed("-", removed) + prefixed("+", added) + prefixed(" ", tail), errors.Join(oldErr, newErr)
}

// differing returns the resources that the other program lacks, or declares otherwise.
func differing(resources, other *yaml.Node) *yaml.Node {
	result := &yaml.Node{Kind: yaml.MappingNode}
	for entry := range slices.Chunk(resources.Content, 2) {
		if asJSON(entry[1]) != asJSON(field(other, entry[0].Value)) {
			result.Content = append(result.Content, entry...)
		}
	}
	return result
}

func prefixed(prefix string, lines []string) string {
	var text strings.Builder
	for _, line := range lines {
		text.WriteString(prefix + line)
	}
	return text.String()
}

// asJSON prints a node as JSON on one line. It returns "" for an empty node.
func asJSON(node *yaml.Node) string {
	var parts []string
	switch {
	case node.Kind == yaml.MappingNode:
		for entry := range slices.Chunk(node.Content, 2) {
			parts = append(parts, asJSON(entry[0])+": "+asJSON(entry[1]))
		}
		return "{" + strings.Join(parts, ", ") + "}"
	case node.Kind == yaml.SequenceNode:
		for _, item := range node.Content {
			parts = append(parts, asJSON(item))
		}
		return "[" + strings.Join(parts, ", ") + "]"
	case node.Tag == "!!str":
		return strconv.Quote(node.Value)
	}
	return node.Value
}
