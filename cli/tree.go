package cli

import (
	"fmt"
	"strings"

	"replaceguard/internal/awsterms"
	"replaceguard/internal/results"
	"replaceguard/internal/safetext"
)

// mostLeaves limits the interfaces and instances that are shown under one holder. The JSON has all of them.
const mostLeaves = 10

func (report holdersReport) tree(colours palette) string {
	var out strings.Builder
	for i, resource := range report.Resources {
		if i > 0 {
			out.WriteString("\n")
		}
		writeResource(&out, resource, colours)
	}
	return out.String()
}

func writeResource(out *strings.Builder, resource *resourceUsage, colours palette) {
	title := resource.Kind + " " + resource.ID
	if resource.Name != "" {
		title = resource.Kind + " " + resource.Name + " (" + resource.ID + ")"
	}
	if resource.Region != "" {
		title += " in " + resource.Region
	}
	status := strings.ReplaceAll(string(resource.Status), "-", " ")
	fmt.Fprintf(out, "%s: %s\n", safetext.Line(title), colours.verdict(resource.Status, status))

	for i, holder := range resource.Holders {
		branch, indent := treePrefixes(i, len(resource.Holders))
		out.WriteString(branch + safetext.Line(headline(holder)) + "\n")
		writeHolderDetails(out, holder, indent, colours)
	}
	if resource.More {
		out.WriteString("And perhaps more, which were not listed.\n")
	}
	for _, cause := range resource.NotChecked {
		out.WriteString(colours.verdict(results.NotChecked, "Not checked: ") + safetext.Line(cause) + "\n")
	}
}

func writeHolderDetails(out *strings.Builder, holder results.Holder, indent string, colours palette) {
	leaves := leavesOf(holder)
	if holder.ConsoleURL != "" {
		out.WriteString(indent)
		if len(leaves) > 0 {
			out.WriteString("│   ")
		}
		out.WriteString(colours.paint(faint, safetext.Line(holder.ConsoleURL)) + "\n")
	}
	for i, leaf := range leaves {
		branch, _ := treePrefixes(i, len(leaves))
		out.WriteString(indent + branch + safetext.Line(leaf) + "\n")
	}
}

// treePrefixes returns what comes before the i-th of n children, and what comes before the lines under that child.
func treePrefixes(i, n int) (branch, indent string) {
	if i == n-1 {
		return "└── ", "    "
	}
	return "├── ", "│   "
}

func headline(h results.Holder) string {
	text := h.Type + " " + h.Name
	for _, part := range []string{h.Detail, h.Note} {
		if part != "" && part != h.ID {
			text += ", " + part
		}
	}
	if h.ManagedBy != "" {
		text += ", tagged for " + h.ManagedBy
	}
	if !h.Blocks {
		text += " (does not block the delete)"
	}
	return text
}

// leavesOf returns the ids of the instances and network interfaces through which a holder uses the resource.
func leavesOf(h results.Holder) []string {
	var leaves []string
	if h.Type == string(awsterms.AutoScalingGroup) {
		leaves = append(leaves, h.Instances...)
	}
	if h.Type != string(awsterms.Interface) {
		leaves = append(leaves, h.Interfaces...)
	}
	if len(leaves) > mostLeaves {
		leaves = append(leaves[:mostLeaves], fmt.Sprintf("and %d more", len(leaves)-mostLeaves))
	}
	return leaves
}
