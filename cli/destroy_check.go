package cli

import (
	"context"
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"replaceguard/internal/policy"
	"replaceguard/internal/props"
	"replaceguard/internal/safetext"
	"replaceguard/plan"
)

type destroyReport struct {
	Status status `json:"status"`
	// Checked counts the resources of a supported kind that the destroy deletes.
	Checked  int           `json:"checked"`
	Findings []findingJSON `json:"findings"`
}

type findingJSON struct {
	Policy  string       `json:"policy"`
	Level   string       `json:"level"`
	Certain bool         `json:"certain"`
	URN     string       `json:"urn,omitempty"`
	ID      string       `json:"id,omitempty"`
	Message string       `json:"message"`
	Holders []holderJSON `json:"holders"`
}

func destroyCheckCommand(streams Streams, verdict *status) *cobra.Command {
	var stack, file, configFile string
	var asJSON bool
	command := &cobra.Command{
		Use:   "destroy-check [--stack S | --file EXPORT]",
		Short: "Show what will block destroying a stack",
		Long: "Show what will block `pulumi destroy`, which loads no policy pack: the holders that the destroy\n" +
			"does not remove itself. With neither flag it checks the selected stack.",
		Example:           "  replaceguard destroy-check --stack prod\n  pulumi stack export | replaceguard destroy-check --file -",
		Args:              cobra.NoArgs,
		ValidArgsFunction: cobra.NoFileCompletions,
		RunE: func(command *cobra.Command, _ []string) error {
			for _, flag := range []string{"stack", "file", "policy-pack-config"} {
				if given := command.Flag(flag); given.Changed && given.Value.String() == "" {
					return fmt.Errorf("--%s is empty", flag)
				}
			}
			config, err := loadConfig(configFile)
			if err != nil {
				return err
			}
			erase := progress(streams.Err, "Reading the state and asking AWS...")
			report, err := checkDestroy(command.Context(), config, stack, file, streams.In)
			erase()
			if command.Context().Err() != nil {
				return errInterrupted
			} else if err != nil {
				return err
			}
			if *verdict = report.Status; asJSON {
				return writeJSON(streams.Out, report)
			}
			_, err = fmt.Fprint(streams.Out, report.text(paletteFor(streams.Out)))
			return err
		},
	}
	command.Flags().StringVarP(&stack, "stack", "s", "", "stack to export with the Pulumi CLI")
	command.Flags().StringVarP(&file, "file", "f", "", "stack export or checkpoint file, or - for standard input")
	command.Flags().StringVar(&configFile, "policy-pack-config", "", "the pack's configuration file")
	command.Flags().BoolVar(&asJSON, "json", false, "print JSON")
	command.MarkFlagsMutuallyExclusive("stack", "file")
	return command
}

func checkDestroy(ctx context.Context, config *policy.Config, stack, file string, stdin io.Reader) (destroyReport, error) {
	var state *plan.State
	var err error
	if file != "" {
		state, err = readState(ctx, file, stdin)
	}
	// The deadline starts after a file is read, because whatever feeds standard input takes its own time.
	ctx, cancel := context.WithTimeout(ctx, config.Timeout())
	defer cancel()
	if file == "" {
		state, err = plan.Export(ctx, ".", stack)
	}
	if err != nil {
		return destroyReport{}, err
	}
	secrets := &safetext.Secrets{}
	for _, record := range state.Records {
		secrets.Collect(record.Inputs())
		secrets.Collect(record.Outputs())
	}
	destroy := plan.Stack{State: state, Catalog: policy.Catalog}.Destroy()
	report := destroyReport{Status: allClear, Checked: policy.CountDeletes(destroy), Findings: []findingJSON{}}
	for _, violation := range policy.NewGuard(config, nil, secrets).Judge(ctx, destroy, nil) {
		report.add(violation)
	}
	return report, nil
}

func readState(ctx context.Context, file string, stdin io.Reader) (*plan.State, error) {
	name := "standard input"
	if file != "-" {
		opened, err := os.Open(file)
		if err != nil {
			return nil, err
		}
		defer func() { _ = opened.Close() }()
		name, stdin = file, opened
	}
	// A read of standard input cannot be cancelled, and Ctrl-C must not wait for it.
	var state *plan.State
	failed := make(chan error, 1)
	go func() {
		var err error
		state, err = plan.Decode(stdin)
		failed <- err
	}()
	select {
	case <-ctx.Done():
		return nil, ctx.Err()
	case err := <-failed:
		if err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
		return state, nil
	}
}

func (report *destroyReport) add(v policy.Violation) {
	found := findingJSON{Policy: v.Policy.Name, Level: "advisory", Certain: v.Certain, URN: string(v.URN), ID: v.ID, Message: v.Message, Holders: []holderJSON{}}
	if v.Blocks {
		found.Level = "mandatory"
	}
	for _, h := range v.Holders {
		holder := newHolderJSON(h.Holder, h.Region)
		holder.URN, holder.Fate, holder.Note = string(h.URN), h.Fate, h.Why
		// An ARN spells out a name that the stack keeps secret, and a link to a blanked id leads nowhere.
		if h.Name == props.Redacted {
			holder.ID = props.Redacted
		}
		if strings.Contains(holder.ID, props.Redacted) {
			holder.ConsoleURL = ""
		}
		found.Holders = append(found.Holders, holder)
	}
	report.Findings = append(report.Findings, found)
	switch name := v.Policy.Name; {
	case name == "delete-blocked" && v.Blocks:
		report.Status = blocked
	case report.Status == blocked:
	case name == "not-checked" && v.Certain, name == "delete-blocked" && !v.Certain && !v.Ignored:
		report.Status = notChecked
	case v.Blocks:
		report.Status = blocked
	}
}

func (report destroyReport) text(colours palette) string {
	var out strings.Builder
	for _, found := range report.Findings {
		tone := notChecked
		if found.Level == "mandatory" {
			tone = blocked
		}
		fmt.Fprintf(&out, "%s\n%s\n\n", colours.verdict(tone, "["+found.Level+"] "+found.Policy), found.Message)
	}
	summary := map[status]string{
		allClear:   "Nothing blocks the destroy.",
		blocked:    "The destroy is blocked.",
		notChecked: "The destroy is not known to be clear.",
	}[report.Status]
	if report.Status == allClear && len(report.Findings) > 0 {
		summary = "Only warnings, under this configuration."
	}
	fmt.Fprintf(&out, "%s Resources of a covered kind: %d.\n", colours.verdict(report.Status, summary), report.Checked)
	return out.String()
}
