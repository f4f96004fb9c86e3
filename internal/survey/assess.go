package survey

import (
	"cmp"
	"fmt"
	"slices"

	"replaceguard/awsdeps"
	"replaceguard/internal/model"
	"replaceguard/plan"
)

// assess decides how far AWS's answer about one resource can be trusted, and records the rest as not checked.
// Unless the resource is already gone, it then links the holders to the stack.
func (r *Run) assess(removal *model.Removal, answer Answer) {
	account := model.LocationOf(removal.Old).Account
	if answer.Found && answer.IsAboutOtherAccount(account) {
		// AWS found another resource with the same name, whose holders say nothing about this one.
		answer = Answer{Usage: &awsdeps.Usage{Missing: true}, AskedAccount: answer.Owner}
	}
	removal.Complete = answer.Found && answer.SharedBy == "" && !hasGap(answer.Usage, awsdeps.HoldersUnseen)
	removal.HasMoreContents = answer.Truncated
	r.recordGaps(removal, answer.Gaps)

	switch {
	case answer.SharedBy != "":
		r.holdersNotChecked(removal, fmt.Sprintf(
			"it is only shared with account %s, and account %s alone sees all that uses it: give the pack that account's credentials",
			answer.AskedAccount, answer.SharedBy))
	case answer.SharingErr != nil && removal.Complete:
		// In an update the pack gets the engine's environment, so its account is very likely the provider's.
		// destroy-check can be run with any credentials, so there this can block.
		r.notChecked(removal, model.Unchecked{
			What: "which account owns", Cause: awsdeps.Explain(answer.SharingErr), NeverBlocks: r.Mode != plan.Destroying,
		})
	case answer.Missing:
		if isGone := r.assessMissing(removal, answer, account); isGone {
			return
		}
	}

	// A replacement with no visible cause may be a refresh that found the resource gone, which leaves nothing to delete.
	if removal.Unexplained && !answer.Found {
		removal.Attempt = removal.Attempt.Unless("AWS did not confirm that it still exists")
	}
	if removal.Old.HookedOnDelete {
		removal.Attempt = removal.Attempt.Unless("its `beforeDelete` hook may release it")
	}
	r.link(removal, answer.Usage, model.Location{Account: cmp.Or(account, answer.AskedAccount), Region: removal.Region})
}

// assessMissing handles a resource that AWS did not find. It reports whether the resource is really gone,
// which is known only if the pack asked the account that the state has for it.
func (r *Run) assessMissing(removal *model.Removal, answer Answer, account string) (isGone bool) {
	if answer.IsAboutOtherAccount(account) {
		r.holdersNotChecked(removal, otherAccount(answer.AskedAccount, account))
		return false
	}
	// S3 tells every account whether a bucket exists, so for a bucket the account does not matter.
	mayBeWrongAccount := (answer.AskedAccount == "" || account == "") && !removal.Kind().NameIsWorldwide
	if mayBeWrongAccount {
		r.holdersNotChecked(removal, fmt.Sprintf(
			"not found in %s: deleted by hand, or the credentials are for another account", removal.Region))
		removal.Attempt = model.Unsure("AWS did not find it")
		return false
	}
	// A refresh will record the loss. A running update may have deleted the resource itself, ahead of a dependency.
	isExpected := r.Flags.Refreshes() == plan.Yes || r.Mode == plan.Updating
	if !isExpected {
		cause := fmt.Sprintf("not found in account %s, %s: if it was deleted by hand, `pulumi refresh` records that",
			answer.AskedAccount, removal.Region)
		r.notChecked(removal, model.Unchecked{What: holdersPhrase(removal), Cause: cause, NeverBlocks: true})
	}
	return true
}

// recordGaps records each lookup that gave no complete answer.
func (r *Run) recordGaps(removal *model.Removal, gaps []awsdeps.Gap) {
	phrases := map[awsdeps.Effect]string{
		awsdeps.HoldersUnseen:  holdersPhrase(removal),
		awsdeps.OwnersUnseen:   "who owns the holders of",
		awsdeps.DanglersUnseen: "idle references to",
	}
	for _, gap := range gaps {
		hidesOnlyWarnings := gap.Effect == awsdeps.DanglersUnseen
		// If the holders are not all known either, that is the gap worth reporting.
		if hidesOnlyWarnings && !removal.Complete {
			continue
		}
		// An upgrade of the pack must not block deployments before the user has extended the pack's IAM policy.
		isExcused := gap.NeedsNewerIAMPolicy && r.Mode != plan.Destroying && !r.surveyor.options.RequireAllActions
		r.notChecked(removal, model.Unchecked{
			What: phrases[gap.Effect], Cause: gap.Cause, NeverBlocks: hidesOnlyWarnings || isExcused,
		})
	}
}

// notChecked records something that was not checked about a removal.
// That never blocks for a retained resource, which has no delete that could fail.
func (r *Run) notChecked(removal *model.Removal, unchecked model.Unchecked) {
	unchecked.Of = removal.Resource
	unchecked.NeverBlocks = unchecked.NeverBlocks || removal.Retained
	r.AddUnchecked(unchecked)
}

func (r *Run) holdersNotChecked(removal *model.Removal, cause string) {
	r.notChecked(removal, model.Unchecked{What: holdersPhrase(removal), Cause: cause})
}

// holdersPhrase returns the words for a resource's holders, which a message follows with the resource's name.
func holdersPhrase(removal *model.Removal) string {
	phrases := map[model.Refusal]string{
		model.InUse: "what uses", model.NotEmpty: "what is in", model.Protected: "what protects",
	}
	return phrases[removal.Kind().Refusal]
}

func otherAccount(asked, wanted string) string {
	return fmt.Sprintf("the credentials are for account %s, not %s: give the pack those that the provider uses", asked, wanted)
}

func hasGap(usage *awsdeps.Usage, effect awsdeps.Effect) bool {
	return slices.ContainsFunc(usage.Gaps, func(gap awsdeps.Gap) bool { return gap.Effect == effect })
}
