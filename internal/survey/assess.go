package survey

import (
	"cmp"
	"fmt"
	"slices"

	"replaceguard/awsdeps"
	"replaceguard/internal/model"
	"replaceguard/plan"
)

// assess weighs what AWS said of one resource, and ties its holders to the stack unless it is gone.
func (r *Run) assess(rm *model.Removal, answer Answer) {
	omit := func(what, cause string, minor bool) {
		r.AddUnchecked(model.Unchecked{Of: rm.Resource, What: what, Cause: cause, NeverBlocks: minor || rm.Retained})
	}
	account := model.LocationOf(rm.Old).Account
	if answer.Found && answer.IsAboutOtherAccount(account) {
		answer = Answer{Usage: &awsdeps.Usage{Missing: true}, AskedAccount: answer.Owner}
	}
	rm.Complete = answer.Found && answer.SharedBy == "" && !hasGap(answer.Usage, awsdeps.HoldersUnseen)
	rm.HasMoreContents = answer.Truncated
	holders := map[model.Refusal]string{model.InUse: "what uses", model.NotEmpty: "what is in", model.Protected: "what protects"}[rm.Kind().Refusal]
	subjects := map[awsdeps.Effect]string{
		awsdeps.HoldersUnseen: holders, awsdeps.OwnersUnseen: "who owns the holders of", awsdeps.DanglersUnseen: "idle references to",
	}
	for _, gap := range answer.Gaps {
		if gap.Effect != awsdeps.DanglersUnseen || rm.Complete {
			excused := gap.NeedsNewerIAMPolicy && r.Mode != plan.Destroying && !r.surveyor.options.RequireAllActions
			omit(subjects[gap.Effect], gap.Cause, gap.Effect == awsdeps.DanglersUnseen || excused)
		}
	}
	switch {
	case answer.SharedBy != "":
		omit(holders, fmt.Sprintf("it is only shared with account %s, and account %s alone sees all that uses it: give the pack that account's credentials",
			answer.AskedAccount, answer.SharedBy), false)
	case answer.SharingErr != nil && rm.Complete:
		// The engine hands a pack its own environment. A command can be run with any credentials.
		omit("which account owns", awsdeps.Explain(answer.SharingErr), r.Mode != plan.Destroying)
	case !answer.Missing:
	case answer.IsAboutOtherAccount(account):
		omit(holders, otherAccount(answer.AskedAccount, account), false)
	case (answer.AskedAccount == "" || account == "") && !rm.Kind().NameIsWorldwide:
		omit(holders, fmt.Sprintf("not found in %s: deleted by hand, or the credentials are for another account", rm.Region), false)
		rm.Attempt = model.Unsure("AWS did not find it")
	// A running update can have deleted it already, ahead of something that it depends on.
	case r.Flags.Refreshes() == plan.Yes, r.Mode == plan.Updating:
		return
	default:
		omit(holders, fmt.Sprintf("not found in account %s, %s: if it was deleted by hand, `pulumi refresh` records that", answer.AskedAccount, rm.Region), true)
		return
	}
	if rm.Unexplained && !answer.Found {
		rm.Attempt = rm.Attempt.Unless("AWS did not confirm that it still exists")
	}
	if rm.Old.HookedOnDelete {
		rm.Attempt = rm.Attempt.Unless("its `beforeDelete` hook may release it")
	}
	r.link(rm, answer.Usage, model.Location{Account: cmp.Or(account, answer.AskedAccount), Region: rm.Region})
}

func otherAccount(asked, wanted string) string {
	return fmt.Sprintf("the credentials are for account %s, not %s: give the pack those that the provider uses", asked, wanted)
}

func hasGap(usage *awsdeps.Usage, effect awsdeps.Effect) bool {
	return slices.ContainsFunc(usage.Gaps, func(gap awsdeps.Gap) bool { return gap.Effect == effect })
}
