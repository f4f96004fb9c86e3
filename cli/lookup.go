package cli

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"replaceguard/awsdeps"
	"replaceguard/internal/parallel"
	"replaceguard/policies"
)

func findHolders(ctx context.Context, settings awsdeps.Settings, options awsdeps.Options, resources []*resourceUsage) holdersReport {
	byRegion := map[string][]*resourceUsage{}
	for _, resource := range resources {
		byRegion[resource.Region] = append(byRegion[resource.Region], resource)
	}
	var tasks []func()
	for region, inRegion := range byRegion {
		regional := settings
		regional.Region = region
		tasks = append(tasks, func() { askRegion(ctx, regional, options, inRegion) })
	}
	parallel.Do(tasks...)

	report := holdersReport{Status: allClear, Resources: resources}
	for _, resource := range resources {
		if report.Status != held && resource.Status != allClear {
			report.Status = resource.Status
		}
	}
	return report
}

func askRegion(ctx context.Context, settings awsdeps.Settings, options awsdeps.Options, resources []*resourceUsage) {
	client, err := awsdeps.Connect(ctx, settings, options)
	if err != nil {
		for _, resource := range resources {
			resource.record(&awsdeps.Usage{Gaps: []awsdeps.Gap{{Effect: awsdeps.HoldersUnseen, Cause: awsdeps.Explain(err)}}})
		}
		return
	}
	kinds := policies.Kinds()
	parallel.Each(len(kinds), kinds, func(kind *policies.Kind) {
		ofKind := slices.DeleteFunc(slices.Clone(resources), func(r *resourceUsage) bool { return r.kind != kind })
		var ids []string
		for _, resource := range ofKind {
			ids = append(ids, resource.lookupID)
		}
		if len(ids) == 0 {
			return
		}
		usages := client.Holders(ctx, kind.Lookup, ids)
		for _, resource := range ofKind {
			resource.Region = client.Region
			resource.record(usages[resource.lookupID])
			resource.checkAccount(ctx, client, usages[resource.lookupID])
		}
	})
}

func (r *resourceUsage) record(usage *awsdeps.Usage) {
	r.Status = allClear
	for _, gap := range usage.Gaps {
		if gap.Effect == awsdeps.HoldersUnseen {
			r.Status = notChecked
		}
		r.note(gap.Cause)
	}
	for _, holder := range usage.Holders {
		if r.Holders = append(r.Holders, newHolderJSON(holder, r.Region)); holder.Grip != awsdeps.Dangling {
			r.Status = held
		}
	}
}

// checkAccount withdraws a verdict that was reached in another account than the resource's.
func (r *resourceUsage) checkAccount(ctx context.Context, client *awsdeps.Client, usage *awsdeps.Usage) {
	// A DB group is looked up by name, so another account can answer with a namesake.
	asked := cmp.Or(usage.Account, usage.Owner)
	switch {
	case r.account != "" && asked != "" && asked != r.account:
		r.Holders = []holderJSON{}
		r.withdraw(fmt.Sprintf("the credentials are for account %s, not %s: choose others with --profile", asked, r.account))
	case usage.Missing:
		r.withdraw(fmt.Sprintf("not found in %s of account %s: check --region and --profile", r.Region, cmp.Or(asked, "(unknown)")))
	case r.Status == allClear && usage.Owner != "":
		// An account that a subnet or group is shared with sees only its own interfaces in it.
		if caller, err := client.Account(ctx); err != nil {
			r.withdraw("whether it is shared by another account: " + awsdeps.Explain(err))
		} else if caller != usage.Owner {
			r.withdraw(fmt.Sprintf("it is shared by account %s, which alone sees all that uses it: choose that account with --profile", usage.Owner))
		}
	}
}

func (r *resourceUsage) withdraw(cause string) {
	r.Status = notChecked
	r.note(cause)
}

// asFlags rewords advice about the pack's settings for a command that has a flag instead.
var asFlags = strings.NewReplacer("`timeoutSeconds`", "--timeout", "`idleScanSeconds`, or set `scanIdleServices` to false", "--idle-scan")

func (r *resourceUsage) note(cause string) {
	if cause = asFlags.Replace(cause); !slices.Contains(r.NotChecked, cause) {
		r.NotChecked = append(r.NotChecked, cause)
	}
}
