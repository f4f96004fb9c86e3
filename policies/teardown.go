package policies

import (
	"slices"

	"replaceguard/internal/kinds"
	"replaceguard/internal/loss"
	"replaceguard/internal/model"
	"replaceguard/internal/report"
	"replaceguard/internal/teardown"
)

// teardown returns the steps that lead to a destroy, from the facts that its review has fetched. It returns nil if
// there is nothing to prepare and no data to lose, or if the review ran out of time.
func (g *Guard) teardown(stack model.Stack, p *pass, violations []Violation, choice model.TeardownChoice) *model.Teardown {
	judged, fetched := deletes.ifFetched(p)
	if !fetched {
		return nil
	}
	facts := teardown.Facts{Deletes: judged.attempted}
	facts.Lost, facts.Refused = dataInDestroy(p)
	steps := teardown.Make(stack, facts, choice.DeleteData)
	if steps.IsEmpty() && len(facts.Lost) == 0 {
		return nil
	}
	stillBlocks := func(v Violation) bool {
		return v.Blocks && (v.Policy.Name == changeDenied.Name || v.Policy.Name == dataLoss.Name && choice.DeleteData)
	}
	caveats := report.Caveats{
		NeedsApproval: slices.ContainsFunc(violations, stillBlocks), Incomplete: g.incomplete, SkippedData: skippedData(p),
		WillNeedApproval: choice.DeleteData && len(facts.Refused) > 0 && g.isMandatory(dataLoss, stack),
	}
	return new(report.NewPrinter(g.secretFinder, stack, judged.attempted).Teardown(steps, choice, caveats))
}

// dataInDestroy goes by the state alone if data-loss is disabled. A plan that promises to keep the data must still do so.
func dataInDestroy(p *pass) (lost, refused []model.Stored) {
	found, fetched := losses.ifFetched(p)
	for _, l := range found.lost {
		lost = append(lost, l.Stored)
	}
	if !fetched {
		lost = slices.DeleteFunc(loss.AtRisk(p.Stack, p.subjects), func(s model.Stored) bool { return loss.ByState(s) == nil })
	}
	return lost, found.refused
}

// skippedData returns the resources that hold data, and that the destroy deletes unchecked because of `skipKinds`.
func skippedData(p *pass) (skipped []model.Resource) {
	for _, r := range p.subjects {
		withoutSkipping := model.Stored{Resource: r, Store: kinds.Catalog().DataStore(r.Type)}
		if r.Owned() && p.Catalog.DataStore(r.Type) == nil && loss.ByState(withoutSkipping) != nil {
			skipped = append(skipped, r)
		}
	}
	return skipped
}
