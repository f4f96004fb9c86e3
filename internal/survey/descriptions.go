package survey

import (
	"context"
	"errors"
	"slices"

	"replaceguard/internal/awsterms"
	"replaceguard/internal/model"
	"replaceguard/internal/parallel"
	"replaceguard/plan"
)

// Describe asks AWS how each edited resource is set up now, and fills in the edit's Live.
func (r *Run) Describe(edits []model.InPlaceEdit) {
	asking := slices.DeleteFunc(slices.Clone(edits), func(edit model.InPlaceEdit) bool { return edit.Live == nil })
	byDescription := func(edit model.InPlaceEdit) (Access, string) {
		return r.accessToOld(edit.Change), edit.Rule.Description
	}
	InBatches(r, asking, byDescription, func(ctx context.Context, batch Batch[model.InPlaceEdit]) {
		var descriptions []*awsterms.Description
		for _, edit := range batch.Items {
			edit.Live.Err = batch.Err
			descriptions = append(descriptions, edit.Live)
		}
		if batch.Err != nil {
			return
		}
		var account string
		parallel.Do(
			func() { batch.Client.Describe(ctx, batch.Items[0].Rule.Description, descriptions) },
			// If STS does not answer, the provider's settings are all there is to go by.
			func() { account, _ = batch.Client.Account(ctx) },
		)
		for _, edit := range batch.Items {
			// Another account can have a database of the same name.
			if wanted := model.LocationOf(edit.Old).Account; sameText(account, wanted) == plan.No {
				*edit.Live = awsterms.Description{WantedVersion: edit.Live.WantedVersion}
				edit.Live.Err = errors.New(otherAccount(account, wanted))
			}
		}
	})
}

// EditNotChecked records that AWS did not answer the question about an edit, if that is so.
func (r *Run) EditNotChecked(edit model.InPlaceEdit) {
	if edit.Live == nil || edit.Live.Err == nil {
		return
	}
	// Under `--refresh`, AWS is asked about databases and volumes in case one has drifted. A failure to rule that out must
	// not block a program that has not changed.
	neverBlocks := r.isExcused(edit.Live.NeedsNewerIAMPolicy) || !slices.ContainsFunc(edit.Rule.Inputs, edit.ProgramChanges)
	r.AddUnchecked(model.Unchecked{
		Of: edit.Called(edit.Rule.Noun), What: "the edits of", Cause: edit.Live.Err.Error(), NeverBlocks: neverBlocks,
	})
}
