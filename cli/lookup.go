package cli

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"

	"replaceguard/awsdeps"
	"replaceguard/internal/model"
	"replaceguard/internal/parallel"
	"replaceguard/internal/results"
	"replaceguard/internal/survey"
)

// anyRegion is where the requests for a global kind, such as an IAM role, go when the user has set no region.
const anyRegion = "us-east-1"

func findHolders(
	ctx context.Context, settings awsdeps.Settings, options awsdeps.Options, resources []*resourceUsage,
) holdersReport {
	byRegion := map[string][]*resourceUsage{}
	for _, resource := range resources {
		byRegion[resource.Region] = append(byRegion[resource.Region], resource)
	}
	var tasks []func()
	for region, inRegion := range byRegion {
		regional := settings
		regional.Region = region
		needsRegion := func(r *resourceUsage) bool { return !r.kind.Global }
		if !slices.ContainsFunc(inRegion, needsRegion) {
			regional.DefaultRegion = anyRegion
		}
		tasks = append(tasks, func() { askRegion(ctx, regional, options, inRegion) })
	}
	parallel.Do(tasks...)

	// One held resource makes the whole report "held", even if another could not be checked.
	report := holdersReport{Status: results.Clear, Resources: resources}
	for _, resource := range resources {
		if report.Status != results.Held && resource.Status != results.Clear {
			report.Status = resource.Status
		}
	}
	return report
}

func askRegion(ctx context.Context, settings awsdeps.Settings, options awsdeps.Options, resources []*resourceUsage) {
	client, err := awsdeps.Connect(ctx, settings, options)
	if err != nil {
		for _, resource := range resources {
			resource.markNotChecked(awsdeps.Explain(err))
		}
		return
	}
	byKind := map[*model.Kind][]*resourceUsage{}
	for _, resource := range resources {
		byKind[resource.kind] = append(byKind[resource.kind], resource)
	}
	parallel.Each(len(byKind), slices.Collect(maps.Keys(byKind)), func(kind *model.Kind) {
		hints := map[string]awsdeps.Hint{}
		for _, resource := range byKind[kind] {
			hints[resource.lookupID] = awsdeps.Hint{IncludeNested: true}
		}
		answers := survey.Ask(ctx, client, kind, hints)
		var holders []*awsdeps.Holder
		for _, answer := range answers {
			for i := range answer.Holders {
				holders = append(holders, &answer.Holders[i])
			}
		}
		client.FillManagedBy(ctx, holders)
		for _, resource := range byKind[kind] {
			if !kind.Global {
				resource.Region = client.Region
			}
			resource.record(answers[resource.lookupID].Usage)
			resource.checkAccount(answers[resource.lookupID])
		}
	})
}

func (r *resourceUsage) record(usage *awsdeps.Usage) {
	r.Status = results.Clear
	r.More = usage.Truncated
	for _, gap := range usage.Gaps {
		if gap.Effect == awsdeps.HoldersUnseen {
			r.Status = results.NotChecked
		}
		r.addCause(gap.Cause)
	}
	for _, holder := range usage.Holders {
		r.Holders = append(r.Holders, results.NewHolder(holder, r.Region))
		if holder.Grip != awsdeps.Dangling {
			r.Status = results.Held
		}
	}
}

// checkAccount withdraws a verdict if the credentials may be for the wrong account. A role with the same name in
// another account says nothing about the role that the user means.
func (r *resourceUsage) checkAccount(answer survey.Answer) {
	switch {
	case answer.IsAboutOtherAccount(r.account):
		r.Holders = []results.Holder{}
		r.markNotChecked(fmt.Sprintf("the credentials are for account %s, not %s: choose others with --profile",
			cmp.Or(answer.Owner, answer.AskedAccount), r.account))
	case answer.Missing:
		r.markNotChecked(fmt.Sprintf("not found in %s of account %s: check --region and --profile",
			cmp.Or(r.Region, "any region"), cmp.Or(answer.AskedAccount, "(unknown)")))
	case r.Status != results.Clear:
		// Only "clear" would be wrong for a resource that another account shares.
	case answer.SharingErr != nil:
		r.markNotChecked("whether it is shared by another account: " + awsdeps.Explain(answer.SharingErr))
	case answer.SharedBy != "":
		r.markNotChecked(fmt.Sprintf(
			"it is shared by account %s, which alone sees all that uses it: choose that account with --profile",
			answer.SharedBy))
	}
}

func (r *resourceUsage) markNotChecked(cause string) {
	r.Status = results.NotChecked
	r.addCause(cause)
}

// asFlags rewords advice about the pack's settings for the holders command, which has flags instead.
var asFlags = strings.NewReplacer(
	"`timeoutSeconds`", "--timeout",
	"`idleScanSeconds`, or set `scanIdleServices` to false", "--idle-scan",
)

func (r *resourceUsage) addCause(cause string) {
	cause = asFlags.Replace(cause)
	if !slices.Contains(r.NotChecked, cause) {
		r.NotChecked = append(r.NotChecked, cause)
	}
}
