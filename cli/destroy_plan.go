package cli

import (
	"fmt"
	"slices"
	"strings"

	"replaceguard/internal/model"
	"replaceguard/internal/prose"
)

// writePlan writes the numbered steps. Each command stands alone on its line, so that it can be pasted.
func writePlan(out *strings.Builder, plan *model.Teardown, colours palette) {
	if plan == nil {
		return
	}
	heading, other := "Plan to destroy the stack and keep its data", "`--data delete` gives the plan that deletes the data."
	if plan.Data == "delete" {
		heading, other = "Plan to destroy the stack and delete its data", "The data cannot be brought back."
	}
	if plan.Deployments > 0 {
		heading += ", with " + prose.Count(plan.Deployments, "deployment") + " before the destroy"
	}
	fmt.Fprintf(out, "\n%s. Nothing has been run.\n", heading)
	for _, note := range append(slices.Clip(plan.Notes), other) {
		fmt.Fprintln(out, colours.paint(faint, note))
	}
	out.WriteString("\n")
	for i, step := range plan.Steps {
		fmt.Fprintf(out, "%d. %s\n", i+1, step.Text)
		for _, edit := range step.Edits {
			fmt.Fprintf(out, "   - %s\n", edit.Text)
		}
		for _, link := range step.Links {
			fmt.Fprintf(out, "   See %s\n", link)
		}
		for _, command := range step.Commands {
			fmt.Fprintf(out, "     %s\n", command)
		}
	}
}
