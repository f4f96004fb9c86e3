package cli

import (
	"cmp"
	"context"
	"fmt"

	"github.com/spf13/cobra"

	"replaceguard/internal/doctor"
	"replaceguard/internal/model"
	"replaceguard/internal/parallel"
	"replaceguard/internal/prose"
	"replaceguard/internal/pulumicli"
	"replaceguard/internal/results"
	"replaceguard/internal/safetext"
	"replaceguard/internal/version"
	"replaceguard/plan"
	"replaceguard/policies"
)

// doctorReport is the JSON of the command. It has the same shape for one stack as for several.
type doctorReport struct {
	Works   bool          `json:"works"`
	Version string        `json:"version"`
	CLI     doctorResult  `json:"cli"`
	Config  doctorResult  `json:"config"`
	Stacks  []doctorStack `json:"stacks"`
}

// doctorResult is the result of one check that needs no AWS.
type doctorResult struct {
	Works  bool   `json:"works"`
	Detail string `json:"detail"`
}

type doctorStack struct {
	Works bool         `json:"works"`
	Stack string       `json:"stack"`
	State doctorResult `json:"state"`
	// Examination is nil if the state could not be read.
	*doctor.Examination
}

func doctorCommand(streams Streams, verdict *results.Status) *cobra.Command {
	var flags stackFlags
	command := &cobra.Command{
		Use:   "doctor [--stack S... | --all | --file EXPORT]",
		Short: "Check that the pack has all that it needs for a stack",
		Long: "Check what the pack needs on the day of a risky change: the Pulumi CLI's version, the configuration file, the\n" +
			"state, each AWS provider's account and region, and every IAM action. Run it with the credentials that deploy\n" +
			"the stack. It exits with 0 if everything works, and with 2 otherwise. With no flag it checks the selected stack.",
		Example:           "  replaceguard doctor --stack prod\n  replaceguard doctor --all --policy-pack-config production.json",
		Args:              cobra.NoArgs,
		ValidArgsFunction: cobra.NoFileCompletions,
		RunE: func(command *cobra.Command, _ []string) error {
			if err := flags.refuseEmpty(command); err != nil {
				return err
			}
			erase := progress(streams.Err, "Reading the state and trying each IAM action...")
			report, err := examine(command.Context(), &flags, streams)
			erase()
			if command.Context().Err() != nil {
				return errInterrupted
			}
			if err != nil {
				return err
			}
			if !report.Works {
				*verdict = results.NotChecked
			}
			if flags.asJSON {
				return writeJSON(streams.Out, report)
			}
			_, err = fmt.Fprint(streams.Out, report.text(flags.asksForSeveral(), paletteFor(streams.Out)))
			return err
		},
	}
	flags.addTo(command)
	return command
}

// examine goes on after a check that fails, so that one run shows all that has to be mended.
func examine(ctx context.Context, flags *stackFlags, streams Streams) (doctorReport, error) {
	report := doctorReport{Version: version.Number}
	var config *policies.Config
	config, report.Config = examineConfig(flags.configFile)
	var err error
	parallel.Do(func() {
		report.CLI = examineCLI(ctx, config)
	}, func() {
		var names []string
		names, err = flags.names(ctx, config.Timeout())
		report.Stacks = forEachStack(names, func(name string) doctorStack { return examineStack(ctx, flags, config, name, streams) })
	})
	report.Works = report.CLI.Works && report.Config.Works
	for _, stack := range report.Stacks {
		report.Works = report.Works && stack.Works
	}
	return report, err
}

// examineConfig returns the defaults in place of a file that cannot be used.
func examineConfig(file string) (*policies.Config, doctorResult) {
	config := policies.NewConfig(nil)
	if file == "" {
		return config, doctorResult{true, "the defaults, since --policy-pack-config is not given"}
	}
	given, err := readConfig(file)
	if err == nil {
		config, err = newConfig(file, given)
	}
	if err != nil {
		return policies.NewConfig(nil), doctorResult{false, oneLine(err) + ". The rest is checked with the defaults"}
	}
	return config, doctorResult{true, safetext.Line(file)}
}

func examineCLI(ctx context.Context, config *policies.Config) doctorResult {
	ctx, cancel := context.WithTimeout(ctx, config.Timeout())
	defer cancel()
	installed, err := pulumicli.InstalledVersion(ctx)
	if err != nil {
		return doctorResult{false, oneLine(err)}
	}
	text := installed.String()
	// A build such as 3.255.0-alpha has what the release has.
	installed.Pre = nil
	upgrade := ": upgrade to " + pulumicli.FirstCLIWithBinaryPacks.String() + " or later"
	switch {
	case installed.LT(pulumicli.OldestCLI):
		return doctorResult{false, text + " tells a policy pack too little for it to check anything" + upgrade}
	case installed.LT(pulumicli.FirstCLIWithDryRun):
		return doctorResult{false, text + " does not tell a pack which half of `pulumi up` is the preview, so less is caught" + upgrade}
	case installed.LT(pulumicli.FirstCLIWithBinaryPacks):
		return doctorResult{true, text + ", whose --policy-pack takes no binary: use a folder from `make dist`"}
	}
	return doctorResult{true, text}
}

func examineStack(ctx context.Context, flags *stackFlags, config *policies.Config, name string, streams Streams) doctorStack {
	stack := doctorStack{Stack: name}
	err := flags.withState(ctx, name, config.Timeout(), streams.In, func(ctx context.Context, state *plan.State) {
		stack.Examination = new(policies.NewGuard(config, nil, nil).Examine(ctx, state))
		if len(state.Records) > 0 {
			_, inState := model.ProjectAndStack(state.Records[0].URN)
			stack.Stack = cmp.Or(name, inState)
		}
	})
	if err != nil {
		stack.State = doctorResult{false, oneLine(err)}
		return stack
	}
	source := "exported"
	if flags.file != "" {
		source = "read from --file, so `pulumi stack export` was not tried"
	}
	stack.State = doctorResult{true, prose.Count(stack.Resources, "resource") + ", " + source}
	stack.Works = stack.Examination.Works()
	return stack
}
