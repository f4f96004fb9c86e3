package survey

import (
	"context"
	"slices"

	"replaceguard/internal/awsterms"
	"replaceguard/internal/model"
	"replaceguard/internal/parallel"
	"replaceguard/plan"
)

// ListItems asks AWS what each parent has now, such as the policies of a role, and then for the sizes that only AWS
// knows. A tally that gets no answer keeps the items of the state, and is recorded as not checked.
func (r *Run) ListItems(tallies []*model.Tally) {
	asking := slices.DeleteFunc(slices.Clone(tallies), func(t *model.Tally) bool { return !t.NeedsListing })
	accounts := r.accountsOf(asking)
	byListing := func(t *model.Tally) (Access, string) { return AccessToNew(t.Newest.Change), t.Limit.Listing }
	InBatches(r, asking, byListing, func(ctx context.Context, batch Batch[*model.Tally]) {
		listings := make([]*awsterms.Listing, len(batch.Items))
		for i, t := range batch.Items {
			listings[i] = &awsterms.Listing{ID: t.ID}
		}
		whyNot := askFor(ctx, batch, accounts, func() { batch.Client.List(ctx, batch.Items[0].Limit.Listing, listings) })
		for i, t := range batch.Items {
			cause := whyNot(t, listings[i].Failure)
			if t.NotListed = cause != ""; t.NotListed {
				r.limitNotChecked(t, cause, listings[i].Failure)
			} else {
				t.Before = listings[i].Items
			}
		}
	})
	r.readSizes(tallies)
}

// readSizes fills in each tally's Sizes. An item whose size AWS does not give counts as nothing.
func (r *Run) readSizes(tallies []*model.Tally) {
	asking := slices.DeleteFunc(slices.Clone(tallies), func(t *model.Tally) bool { return len(t.UnsizedIDs()) == 0 })
	bySizes := func(t *model.Tally) (Access, string) { return AccessToNew(t.Newest.Change), t.Limit.Sizes }
	InBatches(r, asking, bySizes, func(ctx context.Context, batch Batch[*model.Tally]) {
		var all []*awsterms.Listing
		listings := map[*model.Tally][]*awsterms.Listing{}
		for _, t := range batch.Items {
			for _, id := range t.UnsizedIDs() {
				listings[t] = append(listings[t], &awsterms.Listing{ID: id})
			}
			all = append(all, listings[t]...)
		}
		whyNot := askFor(ctx, batch, nil, func() { batch.Client.List(ctx, batch.Items[0].Limit.Sizes, all) })
		for _, t := range batch.Items {
			for _, listing := range listings[t] {
				t.Sizes[listing.ID] = 0
				if cause := whyNot(t, listing.Failure); cause != "" {
					r.limitNotChecked(t, cause, listing.Failure)
				} else if len(listing.Items) > 0 {
					t.Sizes[listing.ID] = listing.Items[0].Size
				}
			}
		}
	})
}

// ReadQuotas asks AWS for the account's quota of each tally. Without an answer, the default stands in: a count
// above it gets a warning that names the failure, and a count within it passes. So a failure is recorded as not checked
// only where the user wants a denied action to block.
func (r *Run) ReadQuotas(tallies []*model.Tally) {
	accounts := r.accountsOf(tallies)
	byQuota := func(t *model.Tally) (Access, awsterms.Quota) { return AccessToNew(t.Newest.Change), *t.Limit.Quota }
	InBatches(r, tallies, byQuota, func(ctx context.Context, batch Batch[*model.Tally]) {
		var quota int
		var failure awsterms.Failure
		whyNot := askFor(ctx, batch, accounts, func() { quota, failure = batch.Client.Quota(ctx, *batch.Items[0].Limit.Quota) })
		for _, t := range batch.Items {
			if t.NoQuota = whyNot(t, failure); t.NoQuota == "" {
				t.Quota = quota
			} else if failure.NeedsNewerIAMPolicy && r.surveyor.options.RequireAllActions {
				r.limitNotChecked(t, t.NoQuota, failure)
			}
		}
	})
}

// askFor makes a call if the batch has a client. It returns a function that says why the answer about one tally is of no
// use, or "" if it is. An answer from another account than the provider's is of no use, since a role there can have the
// same name.
func askFor(
	ctx context.Context, batch Batch[*model.Tally], accounts map[plan.URN]string, call func(),
) func(*model.Tally, awsterms.Failure) string {
	wantedBy := func(t *model.Tally) string { return accounts[t.Newest.Goal.Provider.URN] }
	var asked string
	if batch.Err == nil {
		parallel.Do(call, func() {
			if slices.ContainsFunc(batch.Items, func(t *model.Tally) bool { return wantedBy(t) != "" }) {
				// If STS does not answer, the provider's settings are all there is to go by.
				asked, _ = batch.Client.Account(ctx)
			}
		})
	}
	return func(t *model.Tally, failure awsterms.Failure) string {
		switch {
		case batch.Err != nil:
			return batch.Err.Error()
		case sameText(asked, wantedBy(t)) == plan.No:
			return otherAccount(asked, wantedBy(t))
		case failure.Err != nil:
			return failure.Err.Error()
		}
		return ""
	}
}

func (r *Run) accountsOf(tallies []*model.Tally) map[plan.URN]string {
	var providers []plan.URN
	for _, t := range tallies {
		providers = append(providers, t.Newest.Goal.Provider.URN)
	}
	return r.providerAccounts(providers)
}

func (r *Run) limitNotChecked(t *model.Tally, cause string, failure awsterms.Failure) {
	unchecked := model.Unchecked{
		Of: t.Subject().Called(t.Limit.Noun), What: "the limits of", Cause: cause, NeverBlocks: r.isExcused(failure.NeedsNewerIAMPolicy),
	}
	if !t.Parent.Exists() && !t.Limit.PerRegion {
		unchecked.Of, unchecked.What = t.Subject(), "the limits of the "+t.Limit.Noun+" of"
	}
	r.AddUnchecked(unchecked)
}
