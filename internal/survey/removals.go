package survey

import (
	"context"

	"replaceguard/awsdeps"
	"replaceguard/internal/model"
	"replaceguard/plan"
)

// Removals returns the resources of a covered kind whose delete AWS could refuse, each with its holders.
// It also returns those that are retained but lose parts, such as a security group whose standalone rules are deleted.
func (r *Run) Removals() []*model.Removal {
	var removals []*model.Removal
	for subject := range model.InTime(r.Deadline, r.Subjects) {
		if subject.Kind() == nil {
			continue
		}
		r.recordIfUnplanned(subject)
		r.recordIfDeletedUnseen(subject)
		if removal := r.newRemoval(subject); removal != nil {
			removals = append(removals, removal)
		}
	}
	batchKey := func(removal *model.Removal) (Access, *model.Kind) {
		return r.accessToOld(removal.Change), removal.Kind()
	}
	InBatches(r, removals, batchKey, r.lookUpHolders)
	return removals
}

// lookUpHolders asks AWS about removals that share a kind, an account and a region.
func (r *Run) lookUpHolders(ctx context.Context, batch Batch[*model.Removal]) {
	if batch.Err != nil {
		gap := awsdeps.Gap{Effect: awsdeps.HoldersUnseen, Cause: batch.Err.Error()}
		for removal := range model.InTime(r.Deadline, batch.Items) {
			r.assess(removal, Answer{Usage: &awsdeps.Usage{Gaps: []awsdeps.Gap{gap}}})
		}
		return
	}
	hints := map[string]awsdeps.Hint{}
	for _, removal := range batch.Items {
		hints[removal.Old.ID] = r.hint(removal)
	}
	answers := Ask(ctx, batch.Client, batch.Items[0].Kind(), hints)
	for removal := range model.InTime(r.Deadline, batch.Items) {
		removal.Region = batch.Client.Region
		r.assess(removal, answers[removal.Old.ID])
	}
	batch.Client.FillManagedBy(ctx, holdersOutsideStack(batch.Items))
}

func holdersOutsideStack(removals []*model.Removal) (holders []*awsdeps.Holder) {
	for _, removal := range removals {
		for i := range removal.Holders {
			if linked := &removal.Holders[i]; linked.Unmanaged {
				holders = append(holders, &linked.Holder)
			}
		}
	}
	return holders
}

// recordIfUnplanned records a resource that its provider did not preview, if it could be replaced or its name be taken.
func (r *Run) recordIfUnplanned(subject model.Resource) {
	if !subject.Unplanned || r.Mode != plan.Previewing {
		return
	}
	asksForName := subject.Kind().IsAlwaysProbed() && subject.Inputs().Get(subject.NameProperty()).Text() != ""
	if subject.Owned() || asksForName {
		r.AddUnchecked(model.Unchecked{
			Of: subject, What: "what happens to",
			Cause: "the provider gave no plan, as when its settings are unknown until the update",
		})
	}
}

// dependsOnRestOfProgram reports whether a delete at the end of a running update cannot be judged yet. The rest of the
// program can still move a holder, but it cannot change what a resource contains, or the resource's own settings.
func (r *Run) dependsOnRestOfProgram(subject model.Resource) bool {
	return r.Mode == plan.Updating && subject.Kind().Refusal == model.InUse
}

// recordIfDeletedUnseen records a create-first replacement in an update that had no preview, since nothing will judge
// its delete. This cannot wait for the end, because the engine does not call the pack again after a failed update.
func (r *Run) recordIfDeletedUnseen(subject model.Resource) {
	if !r.dependsOnRestOfProgram(subject) || r.Unpreviewed == plan.No {
		return
	}
	if subject.Op == plan.Replace && subject.Order != plan.DeleteFirst && !r.CannotBeRefused(subject) {
		// Only the first such resource is reported, so the wording covers the later ones too.
		unseen := model.UnseenDelete(subject)
		unseen.What = "what holds anything that this update deletes last, such as"
		r.AddUnchecked(unseen)
	}
}

// newRemoval returns a removal without holders, or nil if there is nothing to ask AWS about the resource.
func (r *Run) newRemoval(subject model.Resource) *model.Removal {
	if !subject.Removes() || !subject.Owned() {
		return nil
	}
	mayBeDeletedLast := subject.Order != plan.DeleteFirst
	// A spared resource is one whose delete at the end `--exclude` skips.
	if mayBeDeletedLast && (r.dependsOnRestOfProgram(subject) || subject.Spared) {
		return nil
	}
	if r.LeavesInPlace(subject) {
		return r.retainedRemoval(subject)
	}
	if r.CannotBeRefused(subject) {
		return nil
	}

	removal := &model.Removal{Resource: subject, Attempt: model.Certain.Unless(subject.Doubt)}
	if r.Mode == plan.Updating && mayBeDeletedLast && !r.CoversEverything() {
		removal.Attempt = removal.Attempt.Unless("an update that leaves resources out may skip the delete")
	}
	r.recordIfOrderUnknown(subject)
	removal.DeletedParts = r.partsDeletedBefore(subject, subject.Order)
	removal.Successors = r.index().created[subject.Decl]
	removal.SameName = r.index().createdByName[typedName{subject.Decl, subject.OldName().Text()}]
	removal.StackOutputs = r.index().stackOutputs[subject.Old.ID]
	return removal
}

// retainedRemoval returns a removal for a resource that stays in AWS while the update deletes its parts, or else nil.
func (r *Run) retainedRemoval(subject model.Resource) *model.Removal {
	if !subject.StaysInAWS() || r.Mode == plan.Updating || !r.surveyor.options.DanglingReferences {
		return nil
	}
	parts := r.partsDeletedBefore(subject, plan.DeleteLast)
	if len(parts) == 0 {
		return nil
	}
	return &model.Removal{
		Resource: subject, Attempt: model.Certain.Unless(subject.Doubt), Retained: true, DeletedParts: parts,
	}
}

// recordIfOrderUnknown records a replacement that deletes first if the program chose its name, when the provider has
// not said which inputs it filled in itself.
func (r *Run) recordIfOrderUnknown(subject model.Resource) {
	if subject.Op != plan.Replace || subject.Order != plan.EitherOrder || subject.Kind().Refusal != model.InUse {
		return
	}
	if subject.Traits.Named && subject.Goal.Defaults == nil {
		r.AddUnchecked(model.Unchecked{
			Of: subject, What: "the order of replacing",
			Cause: "the provider did not say whether the program chose the name",
		})
	}
}

// partsDeletedBefore returns the parts of a resource, such as a security group's standalone rules, that the update
// deletes, or may delete, before it comes to the resource itself.
func (r *Run) partsDeletedBefore(whole model.Resource, order plan.Order) (parts []model.Resource) {
	for _, part := range r.PartsOf(whole.Old.ID) {
		isDeleted := part.Removes() || part.Op == plan.Undecided
		if order == plan.DeleteFirst && part.Op != plan.Undecided {
			isDeleted = r.DeletedAhead(part.Change, whole.Change) == plan.Yes
		}
		if isDeleted && !r.SkipsDelete(part.Change) {
			parts = append(parts, part)
		}
	}
	return parts
}
