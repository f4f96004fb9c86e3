package cli

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/spf13/cobra"

	"replaceguard/awsdeps"
	"replaceguard/internal/kinds"
	"replaceguard/internal/model"
	"replaceguard/internal/results"
	"replaceguard/policies"
)

type holdersReport struct {
	Status    results.Status   `json:"status"`
	Resources []*resourceUsage `json:"resources"`
}

// resourceUsage is one resource that the user asked about, with what uses it.
type resourceUsage struct {
	ID string `json:"id"`
	// Name is set for a resource that was asked for by name.
	Name       string           `json:"name,omitempty"`
	Kind       string           `json:"kind"`
	Region     string           `json:"region"`
	Status     results.Status   `json:"status"`
	Holders    []results.Holder `json:"holders"`
	NotChecked []string         `json:"notChecked"`
	// More is set when only a sample of the contents is listed.
	More bool `json:"more,omitempty"`

	kind *model.Kind
	// lookupID is the part of ID that the kind's lookup takes, such as the name in a bucket's ARN.
	lookupID string
	// account is the account in the ARN, if the user gave an ARN.
	account string
}

func holdersCommand(streams Streams, verdict *results.Status) *cobra.Command {
	var settings awsdeps.Settings
	var asJSON bool
	var timeout time.Duration
	var options awsdeps.Options
	command := &cobra.Command{
		Use:   "holders ID|ARN|NAME...",
		Short: "Show what is using a resource",
		Long: "Show what is using a resource, given by its ARN or, for what EC2 knows by an id, by that.\n" +
			"A security group can also be given by its name.\n" +
			"It needs AWS credentials, and no Pulumi. The kinds:\n" + kindList(),
		Example:           "  replaceguard holders sg-0a1b2c3d4e5f67890 --region eu-west-1\n  replaceguard holders web",
		Args:              cobra.MinimumNArgs(1),
		ValidArgsFunction: cobra.NoFileCompletions,
		RunE: func(command *cobra.Command, args []string) error {
			if timeout <= 0 {
				return errors.New("--timeout must be positive")
			}
			if options.IdleScan < 0 {
				return errors.New("--idle-scan must not be negative")
			}
			ctx, cancel := context.WithTimeout(command.Context(), timeout)
			defer cancel()
			erase := progress(streams.Err, "Asking AWS...")
			var report holdersReport
			resources, err := findTargets(ctx, args, settings)
			if err == nil {
				report = findHolders(ctx, settings, options, resources)
			}
			erase()
			if command.Context().Err() != nil {
				return errInterrupted
			}
			if err != nil {
				return err
			}
			*verdict = report.Status
			if asJSON {
				return writeJSON(streams.Out, report)
			}
			_, err = fmt.Fprint(streams.Out, report.tree(paletteFor(streams.Out)))
			return err
		},
	}
	command.Flags().StringVar(&settings.Region, "region", "", "AWS region, for ids (an ARN has its own)")
	command.Flags().StringVar(&settings.Profile, "profile", "", "AWS profile")
	command.Flags().DurationVar(&timeout, "timeout", policies.NewConfig(nil).Timeout(), "how long to wait for AWS")
	command.Flags().DurationVar(&options.IdleScan, "idle-scan", 2500*time.Millisecond,
		"how long to search for ECS services that run no task; 0 skips it")
	command.Flags().BoolVar(&asJSON, "json", false, "print JSON")
	return command
}

func kindList() (list string) {
	for _, kind := range kinds.Catalog().Kinds() {
		list += "\n  " + kind.Noun
	}
	return list
}
