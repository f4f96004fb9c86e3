package survey

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"replaceguard/awsdeps"
	"replaceguard/internal/awsterms"
	"replaceguard/internal/model"
	"replaceguard/internal/parallel"
	"replaceguard/plan"
)

// Probe asks AWS about each key that no resource of the stack has. An update does not: an import would look the same.
func (r *Run) Probe(arrivals []*model.Arrival) {
	asking := slices.DeleteFunc(slices.Clone(arrivals), func(a *model.Arrival) bool { return !r.isWorthAsking(a) })
	if len(asking) == 0 {
		return
	}
	var providers []plan.URN
	for _, a := range asking {
		providers = append(providers, a.Goal.Provider.URN)
	}
	accounts := r.providerAccounts(providers)
	place := func(a *model.Arrival) (Access, *model.UniqueKey) { return AccessToNew(a.Change), a.Identity }
	InBatches(r, asking, place, func(ctx context.Context, batch Batch[*model.Arrival]) { r.ask(ctx, batch, accounts) })
	for a := range model.InTime(r.Deadline, asking) {
		if a.Outside != nil {
			r.recognize(a)
		}
	}
}

// recognize looks in the state for what AWS found. It can be there under another spelling, or a key that is out of date.
func (r *Run) recognize(a *model.Arrival) {
	if a.Outside.Parts != nil {
		r.addNamesakes(a, r.register().find(a.Identity, model.Key{Parts: a.Outside.Parts}.Text()))
	}
	for _, member := range r.register().byID[twinKey{a.Identity, a.Outside.ID}] {
		if r.samePlace(a, member) == plan.No {
			continue
		}
		if a.Masked = true; member == a.Change && a.Op == plan.Keep {
			a.Outside = nil
			return
		}
	}
}

func (r *Run) isWorthAsking(a *model.Arrival) bool {
	if r.Mode != plan.Previewing || a.Identity == nil || a.Identity.Probe == nil || a.Goal == nil || a.After == nil || a.Imported || a.Key.Unborn {
		return false
	}
	isInStack := slices.ContainsFunc(a.Namesakes, func(n model.Namesake) bool { return !n.Elsewhere })
	return a.Key.Known() && !isInStack && !a.Twin.Exists() && a.Identity.CanFail(a.Inputs()) && !looksGenerated(a)
}

func looksGenerated(a *model.Arrival) bool {
	return a.Goal.Defaults == nil && a.LooksGenerated(a.Key.Parts[len(a.Key.Parts)-1])
}

func (r *Run) ask(ctx context.Context, batch Batch[*model.Arrival], accounts map[plan.URN]string) {
	questions, account, needsAccount := make([]*awsterms.Question, len(batch.Items)), "", false
	for i, a := range batch.Items {
		questions[i], needsAccount = &awsterms.Question{Parts: a.Key.Parts}, needsAccount || accounts[a.Goal.Provider.URN] != ""
	}
	if batch.Err == nil {
		parallel.Do(func() { batch.Items[0].Identity.Probe(ctx, batch.Client, questions) }, func() {
			if needsAccount {
				// Without an answer the provider's own settings are all there is to go by.
				account, _ = batch.Client.Account(ctx)
			}
		})
	}
	for i, a := range batch.Items {
		failure := cmp.Or(batch.Err, questions[i].Err)
		if expected := accounts[a.Goal.Provider.URN]; sameText(account, expected, plan.Maybe) == plan.No {
			failure = errors.New(otherAccount(account, expected))
		}
		if failure == nil {
			a.Outside = questions[i].Found
			continue
		}
		r.OmitCreate(a.Resource, failure)
	}
}

// OmitCreate records that AWS did not say what a new resource would meet.
func (r *Run) OmitCreate(of model.Resource, failure error) {
	excused := awsdeps.IsUngranted(failure) && !r.surveyor.options.RequireAllActions
	r.AddUnchecked(model.Unchecked{Of: of, What: "collisions of", Cause: failure.Error(), NeverBlocks: excused})
}
