package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/aws/aws-sdk-go-v2/aws/arn"
	"github.com/spf13/cobra"

	"replaceguard/internal/awsread"
	"replaceguard/internal/kinds"
	"replaceguard/internal/model"
	"replaceguard/internal/policy"
)

type holdersReport struct {
	Status    status           `json:"status"`
	Resources []*resourceUsage `json:"resources"`
}

type resourceUsage struct {
	ID         string       `json:"id"`
	Kind       string       `json:"kind"`
	Region     string       `json:"region"`
	Status     status       `json:"status"`
	Holders    []holderJSON `json:"holders"`
	NotChecked []string     `json:"notChecked"`
	// More is set when only a sample of the contents is listed.
	More bool `json:"more,omitempty"`

	kind *model.Kind
	// account is the one in the ARN, if an ARN was given.
	lookupID, account string
}

type holderJSON struct {
	Type       string   `json:"type"`
	ID         string   `json:"id"`
	Name       string   `json:"name"`
	Blocks     bool     `json:"blocks"`
	Detail     string   `json:"detail,omitempty"`
	Note       string   `json:"note,omitempty"`
	Interfaces []string `json:"interfaces"`
	Instances  []string `json:"instances,omitempty"`
	ConsoleURL string   `json:"consoleUrl,omitempty"`
	URN        string   `json:"urn,omitempty"`
	Fate       string   `json:"fate,omitempty"`
}

func newHolderJSON(h awsread.Holder, region string) holderJSON {
	return holderJSON{
		Type: string(h.Type), ID: h.ID, Name: h.Name, Blocks: h.Grip != awsread.Dangling, Detail: h.Detail, Note: h.Note,
		Interfaces: append([]string{}, h.Interfaces...), Instances: h.Instances, ConsoleURL: h.ConsoleURL(region),
	}
}

func holdersCommand(streams Streams, verdict *status) *cobra.Command {
	var settings awsread.Settings
	var asJSON bool
	var timeout time.Duration
	var options awsread.Options
	command := &cobra.Command{
		Use:   "holders ID|ARN...",
		Short: "Show what is using a resource",
		Long: "Show what is using a resource, given by its ARN or, for what EC2 knows by an id, by that.\n" +
			"It needs AWS credentials, and no Pulumi. The kinds:\n" + kindList(),
		Example:           "  replaceguard holders sg-0a1b2c3d4e5f67890 --region eu-west-1",
		Args:              cobra.MinimumNArgs(1),
		ValidArgsFunction: cobra.NoFileCompletions,
		RunE: func(command *cobra.Command, args []string) error {
			if timeout <= 0 {
				return errors.New("--timeout must be positive")
			}
			if options.IdleScan < 0 {
				return errors.New("--idle-scan must not be negative")
			}
			resources, err := parseTargets(args, settings.Region)
			if err != nil {
				return err
			}
			ctx, cancel := context.WithTimeout(command.Context(), timeout)
			defer cancel()
			erase := progress(streams.Err, "Asking AWS...")
			report := findHolders(ctx, settings, options, resources)
			erase()
			if command.Context().Err() != nil {
				return errInterrupted
			}
			if *verdict = report.Status; asJSON {
				return writeJSON(streams.Out, report)
			}
			_, err = fmt.Fprint(streams.Out, report.tree(paletteFor(streams.Out)))
			return err
		},
	}
	command.Flags().StringVar(&settings.Region, "region", "", "AWS region, for ids (an ARN has its own)")
	command.Flags().StringVar(&settings.Profile, "profile", "", "AWS profile")
	command.Flags().DurationVar(&timeout, "timeout", policy.NewConfig(nil).Timeout(), "how long to wait for AWS")
	command.Flags().DurationVar(&options.IdleScan, "idle-scan", 2500*time.Millisecond, "how long to search for ECS services that run no task; 0 skips it")
	command.Flags().BoolVar(&asJSON, "json", false, "print JSON")
	return command
}

func kindList() (list string) {
	for _, kind := range kinds.Catalog().Kinds() {
		list += "\n  " + kind.Noun
	}
	return list
}

func parseTargets(args []string, region string) ([]*resourceUsage, error) {
	var resources []*resourceUsage
	for _, arg := range args {
		arg = strings.TrimSpace(arg)
		covered := kinds.Catalog().Kinds()
		i := slices.IndexFunc(covered, func(kind *model.Kind) bool { return kind.IDPattern.MatchString(arg) })
		if i < 0 {
			return nil, fmt.Errorf("%q is not an EC2 id (sg-, subnet-, vpc- or igw-, then 8 or 17 hex digits), "+
				"nor the ARN of a kind that `holders --help` lists", arg)
		}
		if slices.ContainsFunc(resources, func(r *resourceUsage) bool { return r.ID == arg }) {
			continue
		}
		parsed, _ := arn.Parse(arg)
		resources = append(resources, &resourceUsage{
			ID: arg, Kind: covered[i].Noun, Region: cmp.Or(parsed.Region, region), Holders: []holderJSON{}, NotChecked: []string{},
			kind: covered[i], lookupID: covered[i].IDPattern.FindStringSubmatch(arg)[1], account: parsed.AccountID,
		})
	}
	return resources, nil
}
