package survey

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"replaceguard/internal/awsread"
	"replaceguard/internal/model"
	"replaceguard/plan"
)

// Removals returns the subjects of a kind that are deleted, or retained and stripped of parts, with their holders.
func (r *Run) Removals() []*model.Removal {
	var removals []*model.Removal
	for _, subject := range r.Subjects {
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
			for _, rm := range batch.Items {
				r.assess(rm, Answer{Usage: &awsread.Usage{Gaps: []awsread.Gap{{Effect: awsread.HoldersUnseen, Cause: batch.Err.Error()}}}})
			}
			return
		}
		var ids []string
		for _, rm := range batch.Items {
			ids = append(ids, rm.Old.ID)
		}
		kind := *batch.Items[0].Kind()
		kind.Lookup = r.surveyor.options.Lookup(batch.Items[0].Decl)
		answers := Ask(ctx, batch.Client, &kind, ids)
		for _, rm := range batch.Items {
			rm.Region = batch.Client.Region
			r.assess(rm, answers[rm.Old.ID])
		}
	})
	return removals
}

func (r *Run) removal(subject model.Resource) *model.Removal {
	mayMatter := subject.Unplanned && (subject.Owned() || subject.Inputs().Get(subject.NameProperty()).Text() != "")
	if mayMatter && r.Mode == plan.Previewing {
		r.Omit(model.Omission{Of: subject, What: "what happens to", Cause: "the provider gave no plan, as when its settings are unknown until the update"})
	}
	if r.Unpreviewed != plan.No && subject.Op == plan.Replace && subject.Order != plan.DeleteFirst && !r.LeavesInPlace(subject) {
		// This is said now, because an update that fails never comes to its conclusion. It stands for the later ones too.
		unseen := model.UnseenDelete(subject)
		unseen.What = "what holds anything that this update deletes last, such as"
		r.Omit(unseen)
	}
	// An update has not come to its end, and --exclude skips what is deleted there.
	endIsSkipped := r.Mode == plan.Updating || subject.Spared
	if !subject.Removes() || !subject.Owned() || endIsSkipped && subject.Order != plan.DeleteFirst {
		return nil
	}
	rm := &model.Removal{Resource: subject, Attempt: model.Certain.Unless(subject.Doubt)}
	if r.LeavesInPlace(subject) {
		if !subject.Outlives() || r.Mode == plan.Updating || !r.surveyor.options.Danglers {
			return nil
		}
		if rm.Retained, rm.Stripped = true, r.stripped(subject, plan.DeleteLast); len(rm.Stripped) == 0 {
			return nil
		}
		return rm
	}
	if subject.Op == plan.Replace && subject.Traits.Named && subject.Goal.Defaults == nil && subject.Order == plan.EitherOrder {
		r.Omit(model.Omission{Of: subject, What: "the order of replacing", Cause: "the provider did not say whether the program chose the name"})
	}
	rm.Stripped, rm.Successors = r.stripped(subject, subject.Order), r.index().created[subject.Decl]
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

// assess weighs what AWS said of one resource, and ties its holders to the stack unless it is gone.
func (r *Run) assess(rm *model.Removal, answer Answer) {
	omit := func(what, cause string, minor bool) {
		r.Omit(model.Omission{Of: rm.Resource, What: what, Cause: cause, Minor: minor || rm.Retained})
	}
	account := model.PlaceOf(rm.Old).Account
	if answer.Found && answer.Elsewhere(account) {
		answer = Answer{Usage: &awsread.Usage{Missing: true}, Asked: answer.Owner}
	}
	rm.Complete = answer.Found && answer.SharedBy == "" && !hasGap(answer.Usage, awsread.HoldersUnseen)
	subjects := map[awsread.Effect]string{
		awsread.HoldersUnseen: "what uses", awsread.OwnersUnseen: "who owns the holders of", awsread.DanglersUnseen: "idle references to",
	}
	for _, gap := range answer.Gaps {
		if gap.Effect != awsread.DanglersUnseen || rm.Complete {
			omit(subjects[gap.Effect], gap.Cause, gap.Effect == awsread.DanglersUnseen)
		}
	}
	switch {
	case answer.SharedBy != "":
		omit("what uses", fmt.Sprintf("it is only shared with account %s, and account %s alone sees all that uses it: give the pack that account's credentials",
			answer.Asked, answer.SharedBy), false)
	case answer.Unverified != nil && rm.Complete:
		// The engine hands a pack its own environment. A command can be run with any credentials.
		omit("which account owns", awsread.Explain(answer.Unverified), r.Mode != plan.Destroying)
	case !answer.Missing:
	case answer.Elsewhere(account):
		omit("what uses", otherAccount(answer.Asked, account), false)
	case answer.Asked == "" || account == "":
		omit("what uses", fmt.Sprintf("not found in %s: deleted by hand, or the credentials are for another account", rm.Region), false)
		rm.Attempt = model.Unsure("AWS did not find it")
	// A running update can have deleted it already, ahead of something that it depends on.
	case r.Flags.Refreshes() == plan.Yes, r.Mode == plan.Updating:
		return
	default:
		omit("what uses", fmt.Sprintf("not found in account %s, %s: if it was deleted by hand, `pulumi refresh` records that", answer.Asked, rm.Region), true)
		return
	}
	if rm.Unexplained && !answer.Found {
		rm.Attempt = rm.Attempt.Unless("AWS did not confirm that it still exists")
	}
	if rm.Old.HookedOnDelete {
		rm.Attempt = rm.Attempt.Unless("its `beforeDelete` hook may release it")
	}
	r.link(rm, answer.Usage, model.Place{Account: cmp.Or(account, answer.Asked), Region: rm.Region})
}

func otherAccount(asked, wanted string) string {
	return fmt.Sprintf("the credentials are for account %s, not %s: give the pack those that the provider uses", asked, wanted)
}

func hasGap(usage *awsread.Usage, effect awsread.Effect) bool {
	return slices.ContainsFunc(usage.Gaps, func(gap awsread.Gap) bool { return gap.Effect == effect })
}
