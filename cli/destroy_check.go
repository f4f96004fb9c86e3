package cli

import (
	"cmp"
	"context"
	"fmt"

	"github.com/spf13/cobra"

	"replaceguard/internal/model"
	"replaceguard/internal/results"
	"replaceguard/plan"
	"replaceguard/policies"
)

// destroyCheck is one run of the command of that name.
type destroyCheck struct {
	stackFlags
	// data is the flag that chooses the plan: "keep" or "delete".
	data    string
	streams Streams
	// files are the reports that the environment asks for.
	files  *results.Files
	config *policies.Config
}

func newDestroyCheck(streams Streams) *destroyCheck {
	warn := func(message string) { _, _ = fmt.Fprintln(streams.Err, "replaceguard: warning: "+message) }
	return &destroyCheck{streams: streams, files: results.FromEnvironment("", warn)}
}

func (c *destroyCheck) command(verdict *results.Status) *cobra.Command {
	command := &cobra.Command{
		Use:   "destroy-check [--stack S... | --all | --file EXPORT] [--data keep|delete]",
		Short: "Show what will block destroying a stack, and the steps that get past it",
		Long: "Show what will block `pulumi destroy`, which loads no policy pack: what is protected, not empty, or used\n" +
			"by something that the destroy does not remove. It lists the data that will be lost and the types that it has\n" +
			"no check for, and ends with a plan, which it only prints. With no flag it checks the selected stack.",
		Example: "  replaceguard destroy-check --stack prod\n" +
			"  replaceguard destroy-check --stack review-12 --stack review-13 --data delete\n" +
			"  pulumi stack export | replaceguard destroy-check --file -",
		Args:              cobra.NoArgs,
		ValidArgsFunction: cobra.NoFileCompletions,
		RunE: func(command *cobra.Command, _ []string) (err error) {
			if err = c.refuseEmpty(command); err == nil {
				*verdict, err = c.run(command.Context())
			}
			return err
		},
	}
	c.addTo(command)
	command.Flags().StringVar(&c.data, "data", "keep", "what the plan does with the stack's data: keep or delete")
	return command
}

// markUnfinished keeps the reports of an earlier run from standing as the last word. It names the stack as its flag
// does, and the final report has the name from the state.
func (c *destroyCheck) markUnfinished() {
	subject := results.Subject{Run: results.Destroy}
	if len(c.stacks) == 1 {
		subject.Stack = c.stacks[0]
	}
	c.files.Write(results.Unfinished(subject))
}

func (c *destroyCheck) run(ctx context.Context) (verdict results.Status, err error) {
	if c.data != "keep" && c.data != "delete" {
		return "", fmt.Errorf("--data takes keep or delete, not %q", c.data)
	}
	c.markUnfinished()
	if c.config, err = loadDestroyConfig(c.configFile); err != nil {
		return "", err
	}
	erase := progress(c.streams.Err, "Reading the state and asking AWS...")
	names, err := c.names(ctx, c.config.Timeout())
	reports := forEachStack(names, func(name string) destroyReport { return c.check(ctx, name) })
	erase()
	switch {
	case ctx.Err() != nil:
		return "", errInterrupted
	case err != nil:
		return "", err
	case c.asksForSeveral():
		return c.print(joinDestroyReports(reports), textOfSeveral(reports, paletteFor(c.streams.Out)))
	case reports[0].err != nil:
		return "", reports[0].err
	}
	return c.print(reports[0].Report, reports[0].text(paletteFor(c.streams.Out)))
}

func (c *destroyCheck) print(report results.Report, text string) (results.Status, error) {
	c.files.Write(report)
	if c.asJSON {
		return report.Status, writeJSON(c.streams.Out, report)
	}
	_, err := fmt.Fprint(c.streams.Out, text)
	return report.Status, err
}

func (c *destroyCheck) check(ctx context.Context, stack string) (report destroyReport) {
	subject := results.Subject{Run: results.Destroy, Stack: stack}
	err := c.withState(ctx, stack, c.config.Timeout(), c.streams.In, func(ctx context.Context, state *plan.State) {
		each, merged, coverage := policies.NewGuard(c.config, nil, nil).JudgeDestroy(ctx, state)
		report = newDestroyReport(subject, each, merged, coverage)
		choice := model.TeardownChoice{DeleteData: c.data == "delete", Stack: stack, ConfigFile: c.configFile}
		// A state has the stack's name without its organization. The commands for the selected stack therefore name none.
		if c.file != "" {
			choice.Stack = cmp.Or(coverage.Stack, "STACK")
		}
		report.Plan = coverage.Teardown(choice)
	})
	if err != nil {
		report = destroyReport{Report: results.Unfinished(subject), err: err}
		report.Error = oneLine(err)
	}
	report.name = stack
	return report
}
