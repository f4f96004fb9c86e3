package policies

import (
	"slices"

	"replaceguard/internal/loss"
	"replaceguard/internal/model"
	"replaceguard/internal/pulumicli"
	"replaceguard/internal/report"
	"replaceguard/plan"
)

// Conclude reports the deletes that a finished update made without the pack having checked them. The engine does not
// tell a pack of a delete. Conclude never blocks, because that would fail an update that has succeeded.
// After a preview it reports nothing, and only notes the deletes for the reports.
// surviving has the id of each resource that the engine lists at the end.
func (g *Guard) Conclude(u model.Update, surviving map[plan.URN]string) []Violation {
	stack := g.stackOf(u)
	unseen := unseenOperations(stack, surviving)
	// The pack has judged the resources that the engine deleted ahead of a replacement.
	unjudged := slices.DeleteFunc(slices.Clone(unseen), g.stateOf(stack.Plan).hasChange)
	removedAhead := g.stateOf(stack.Plan).correctRemovals(unseen)
	given := g.approvalsFor(stack, unjudged)
	var outcomes []outcome
	if !stack.FollowsPreview() {
		outcomes = slices.Concat(
			g.reportObjectsLost(given, surviving), g.reportDataDeleted(given, unseen),
			g.reportDeniedButDone(given, slices.Concat(unjudged, removedAhead)),
			g.reportUselessTokens(given), g.reportUnchecked(given, uncheckedDeletes(stack, unseen, u.StateErr)),
		)
	}
	g.recordChanges(reviewed{outcomes, &pass{Stack: stack, operations: unjudged}, given}, nil)
	return violationsOf(outcomes)
}

// unseenOperations returns the deletes and replacements that a finished update has made without a step that the pack judged.
func unseenOperations(stack model.Stack, surviving map[plan.URN]string) (unseen []model.Operation) {
	for _, change := range stack.Changes {
		r := stack.Of(change)
		if !r.IsManaged() || !deletedUnseen(r, surviving, pulumicli.CommandLine(stack.Flags)) {
			continue
		}
		operation := model.Operation{Resource: r, Verb: model.Replace, Certainty: model.Certain, AlreadyMade: true}
		if r.Op == plan.Undecided && !r.Old.PendingDelete {
			operation.Verb = model.Delete
		}
		unseen = append(unseen, operation)
	}
	return unseen
}

func uncheckedDeletes(stack model.Stack, unseen []model.Operation, stateErr error) (skippedChecks []model.Unchecked) {
	if stateErr != nil {
		unread := stateUnread(stateErr)
		unread.NeverBlocks = true
		skippedChecks = append(skippedChecks, unread)
	}
	for _, operation := range unseen {
		if operation.Kind() != nil && !stack.CannotBeRefused(operation.Resource) {
			skippedChecks = append(skippedChecks, model.UnseenDelete(operation.Resource))
		}
	}
	return skippedChecks
}

// reportObjectsLost settles the warnings of silent-delete. While the update ran, the pack could not tell whether the
// program still declares the old resource of a rename.
func (g *Guard) reportObjectsLost(given *approvals, surviving map[plan.URN]string) []outcome {
	stack := given.stack
	if !g.runs(silentDelete, stack.Mode) {
		return nil
	}
	var findings []report.Finding
	for _, c := range g.stateOf(stack.Plan).pendingLosses {
		if c.IsWithItself() || c.Other().Removes() || deletedUnseen(c.Other(), surviving, pulumicli.CommandLine(stack.Flags)) {
			findings = append(findings, report.AlreadyLost(stack, c))
		}
	}
	return g.printAll(silentDelete, given, findings)
}

// reportDataDeleted names the data that a finished update has deleted with no warning. A KMS key or a secret can still
// be brought back then, if someone learns of it in time.
func (g *Guard) reportDataDeleted(given *approvals, unseen []model.Operation) []outcome {
	if !g.judgesData(given.stack) {
		return nil
	}
	var findings []report.Finding
	for _, operation := range unseen {
		if lost := loss.ByState(given.stack.StoredOf(operation.Change)); lost != nil {
			findings = append(findings, report.DataDeleted(lost))
		}
	}
	return g.printAll(dataLoss, given, findings)
}

// reportDeniedButDone names the denied changes that a finished update has made, which the pack had no chance to stop.
func (g *Guard) reportDeniedButDone(given *approvals, unseen []model.Operation) []outcome {
	stack := given.stack
	if !g.runs(changeDenied, stack.Mode) {
		return nil
	}
	var findings []report.Finding
	writer := report.DenialWriter{}
	for _, denial := range g.stateOf(stack.Plan).rules.Denials(stack, unseen) {
		findings = append(findings, writer.Denied(stack, denial, nil, nil))
	}
	return g.printAll(changeDenied, given, findings)
}

// deletedUnseen reports whether the update has deleted the old resource without a step that the pack judged.
func deletedUnseen(r model.Resource, surviving map[plan.URN]string, line pulumicli.CommandLine) bool {
	id, survives := surviving[r.URN]
	refreshes, _ := line.Refreshes()
	switch {
	case r.Old.PendingDelete:
		return line.CoversEverything() || !line.Known()
	case r.Op == plan.Undecided:
		// After a refresh the engine lists a resource even if the update then deleted it.
		return !survives || refreshes && line.CoversEverything()
	case r.Op == plan.Keep && survives:
		// A new id shows that the resource was replaced for a reason that the pack could not see.
		return id != r.Old.ID && id != r.Old.Property("id").Text()
	}
	return false
}
