package survey

import (
	"context"

	"replaceguard/awsdeps"
	"replaceguard/internal/model"
	"replaceguard/internal/pulumicli"
	"replaceguard/plan"
)

// Removals returns the subjects of a kind that are deleted, or retained and stripped of parts, with their holders.
func (r *Run) Removals() []*model.Removal {
	var removals []*model.Removal
	for subject := range model.InTime(r.Deadline, r.Subjects) {
		if subject.Kind() == nil {
			continue
		}
		if rm := r.removal(subject); rm != nil {
			removals = append(removals, rm)
		}
	}
	place := func(rm *model.Removal) (Access, *model.Kind) { return r.accessToOld(rm.Change), rm.Kind() }
	InBatches(r, removals, place, func(ctx context.Context, batch Batch[*model.Removal]) {
		if batch.Err != nil {
			for rm := range model.InTime(r.Deadline, batch.Items) {
				r.assess(rm, Answer{Usage: &awsdeps.Usage{Gaps: []awsdeps.Gap{{Effect: awsdeps.HoldersUnseen, Cause: batch.Err.Error()}}}})
			}
			return
		}
		hints := map[string]awsdeps.Hint{}
		for _, rm := range batch.Items {
			hints[rm.Old.ID] = r.hint(rm)
		}
		answers := Ask(ctx, batch.Client, batch.Items[0].Kind(), hints)
		for rm := range model.InTime(r.Deadline, batch.Items) {
			rm.Region = batch.Client.Region
			r.assess(rm, answers[rm.Old.ID])
		}
		batch.Client.FillManagedBy(ctx, outsiders(batch.Items))
	})
	return removals
}

func outsiders(removals []*model.Removal) (holders []*awsdeps.Holder) {
	for _, rm := range removals {
		for i := range rm.Holders {
			if link := &rm.Holders[i]; link.Unmanaged {
				holders = append(holders, &link.Holder)
			}
		}
	}
	return holders
}

func (r *Run) removal(subject model.Resource) *model.Removal {
	claimsName := subject.Unplanned && subject.Kind().Claim != nil && subject.Inputs().Get(subject.NameProperty()).Text() != ""
	mayMatter := subject.Unplanned && subject.Owned() || claimsName
	if mayMatter && r.Mode == plan.Previewing {
		r.AddUnchecked(model.Unchecked{Of: subject, What: "what happens to", Cause: "the provider gave no plan, as when its settings are unknown until the update"})
	}
	// The rest of the program can move a holder, but has no say in what a resource contains or in its own settings.
	awaitsTheRest := r.Mode == plan.Updating && subject.Kind().Refusal == model.InUse
	if awaitsTheRest && r.Unpreviewed != plan.No && subject.Op == plan.Replace && subject.Order != plan.DeleteFirst && !r.CannotBeRefused(subject) {
		// This is said now, because an update that fails never comes to its conclusion. It stands for the later ones too.
		unseen := model.UnseenDelete(subject)
		unseen.What = "what holds anything that this update deletes last, such as"
		r.AddUnchecked(unseen)
	}
	// --exclude skips what is deleted at the end.
	endIsSkipped := awaitsTheRest || subject.Spared
	if !subject.Removes() || !subject.Owned() || endIsSkipped && subject.Order != plan.DeleteFirst {
		return nil
	}
	rm := &model.Removal{Resource: subject, Attempt: model.Certain.Unless(subject.Doubt)}
	if r.LeavesInPlace(subject) {
		if !subject.StaysInAWS() || r.Mode == plan.Updating || !r.surveyor.options.DanglingReferences {
			return nil
		}
		if rm.Retained, rm.DeletedParts = true, r.stripped(subject, plan.DeleteLast); len(rm.DeletedParts) == 0 {
			return nil
		}
		return rm
	}
	if r.CannotBeRefused(subject) {
		return nil
	}
	if r.Mode == plan.Updating && subject.Order != plan.DeleteFirst && !pulumicli.CommandLine(r.Flags).CoversEverything() {
		rm.Attempt = rm.Attempt.Unless("an update that leaves resources out may skip the delete")
	}
	orderIsUnsaid := subject.Op == plan.Replace && subject.Traits.Named && subject.Goal.Defaults == nil && subject.Order == plan.EitherOrder
	if orderIsUnsaid && subject.Kind().Refusal == model.InUse {
		r.AddUnchecked(model.Unchecked{Of: subject, What: "the order of replacing", Cause: "the provider did not say whether the program chose the name"})
	}
	rm.DeletedParts, rm.Successors = r.stripped(subject, subject.Order), r.index().created[subject.Decl]
	rm.SameName = r.index().createdAs[typedName{subject.Decl, subject.OldName().Text()}]
	rm.StackOutputs = r.index().exports[subject.Old.ID]
	return rm
}

func (r *Run) stripped(whole model.Resource, order plan.Order) (parts []model.Resource) {
	for _, part := range r.PartsOf(whole.Old.ID) {
		goes := part.Removes() || part.Op == plan.Undecided
		if order == plan.DeleteFirst && part.Op != plan.Undecided {
			goes = r.DeletedAhead(part.Change, whole.Change) == plan.Yes
		}
		if goes && !r.SkipsDelete(part.Change) {
			parts = append(parts, part)
		}
	}
	return parts
}
