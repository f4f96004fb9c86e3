package cli

import (
	"fmt"
	"strings"

	"replaceguard/internal/awsterms"
	"replaceguard/internal/results"
	"replaceguard/internal/safetext"
)

// mostLeaves caps the interfaces shown under one owner; --json has them all.
const mostLeaves = 10

func (report holdersReport) tree(colours palette) string {
	var out strings.Builder
	for i, resource := range report.Resources {
		if i > 0 {
			out.WriteString("\n")
		}
		verdict := colours.verdict(resource.Status, strings.ReplaceAll(string(resource.Status), "-", " "))
		label := resource.ID
		if resource.Name != "" {
			label = resource.Name + " (" + resource.ID + ")"
		}
		fmt.Fprintf(&out, "%s: %s\n", safetext.Line(strings.TrimSuffix(resource.Kind+" "+label+" in "+resource.Region, " in ")), verdict)
		for j, holder := range resource.Holders {
			branch, stem := fork(j, len(resource.Holders))
			out.WriteString(branch + safetext.Line(headline(holder)) + "\n")
			leaves := leavesOf(holder)
			if holder.ConsoleURL != "" {
				out.WriteString(stem + map[bool]string{true: "│   "}[len(leaves) > 0] + colours.faint(safetext.Line(holder.ConsoleURL)) + "\n")
			}
			for k, leaf := range leaves {
				twig, _ := fork(k, len(leaves))
				out.WriteString(stem + twig + safetext.Line(leaf) + "\n")
			}
		}
		if resource.More {
			out.WriteString("And perhaps more, which were not listed.\n")
		}
		for _, cause := range resource.NotChecked {
			out.WriteString(colours.verdict(results.NotChecked, "Not checked: ") + safetext.Line(cause) + "\n")
		}
	}
	return out.String()
}

func fork(i, n int) (branch, stem string) {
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
