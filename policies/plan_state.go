package policies

import (
	"slices"

	"replaceguard/internal/advice"
	"replaceguard/internal/conflict"
	"replaceguard/internal/deny"
	"replaceguard/internal/fate"
	"replaceguard/internal/loss"
	"replaceguard/internal/model"
	"replaceguard/internal/rejection"
	"replaceguard/internal/report"
	"replaceguard/plan"
)

// planState is what the guard remembers of one plan between its calls. A preview is judged in one call, but an update
// in one call for each resource.
type planState struct {
	plan *plan.Plan
	// hasStarted is set once the first step of an update has been judged.
	hasStarted bool
	// rules counts the operations that each rule of change-denied has matched so far.
	rules *deny.Judge
	// token approves everything that the latest call has blocked.
	token string
	// ledger has what the resources so far count toward limits, such as the policies that they attach to a role.
	ledger rejection.Ledger
	// pendingLosses has the conflicts of a running update that lose an object if the update goes on to delete the old resource.
	pendingLosses []*conflict.Conflict

	// changes has each delete and replacement in the order in which it was judged, and byRecord the same ones.
	changes  []*recordedChange
	byRecord map[*plan.Record]*recordedChange
	// accounts and regions are nil until a report asks for them.
	accounts, regions []string
}

// recordedChange is printed only if a report asks for it, and then only once.
type recordedChange struct {
	report.Change
	row *model.ChangeRow
}

func (g *Guard) stateOf(p *plan.Plan) *planState {
	if g.latest == nil || g.latest.plan != p {
		g.latest = &planState{plan: p, rules: deny.NewJudge(g.config.rules), byRecord: map[*plan.Record]*recordedChange{}}
	}
	return g.latest
}

func (s *planState) hasChange(operation model.Operation) bool {
	return s.byRecord[operation.Old] != nil
}

// correctRemovals takes the operations of a finished update. When the engine deletes an RDS cluster ahead of its subnet
// group, the pack records a replacement. If the program then never declares the cluster, that was a delete.
// correctRemovals returns those of such deletes for which change-denied has no finding yet.
func (s *planState) correctRemovals(operations []model.Operation) (unreported []model.Operation) {
	isDenial := func(entry *report.Entry) bool { return entry.Policy == changeDenied.Name }
	for _, operation := range operations {
		recorded := s.byRecord[operation.Old]
		if recorded == nil || recorded.Verb != model.Replace || operation.Verb != model.Delete {
			continue
		}
		recorded.Operation, recorded.row = operation, nil
		if !slices.ContainsFunc(recorded.Entries, isDenial) {
			unreported = append(unreported, operation)
		}
	}
	return unreported
}

// recordChanges notes what a review has found out about each of its operations.
func (g *Guard) recordChanges(r reviewed, skippedChecks []model.Unchecked) {
	if len(r.facts.operations) == 0 {
		return
	}
	state := g.stateOf(r.facts.Plan)
	changes := map[*plan.Record]*report.Change{}
	for _, operation := range r.facts.operations {
		recorded := state.byRecord[operation.Old]
		if recorded == nil {
			recorded = &recordedChange{}
			state.changes, state.byRecord[operation.Old] = append(state.changes, recorded), recorded
		}
		*recorded = recordedChange{Change: report.Change{Operation: operation, Approved: r.approvals.approvedBy(operation) != ""}}
		changes[operation.Old] = &recorded.Change
	}
	g.addFacts(r.facts, changes)
	for _, skipped := range skippedChecks {
		if skipped.Of.Exists() && changes[skipped.Of.Old] != nil {
			changes[skipped.Of.Old].Checked = false
		}
	}
	for _, o := range r.outcomes {
		for _, entry := range o.entry.Parts() {
			for _, change := range entry.About() {
				if about := changes[change.Old]; about != nil {
					about.Entries = append(about.Entries, entry)
				}
			}
		}
	}
}

// addFacts fills in what becomes of each resource's data, and whether the checks for its type have run.
func (g *Guard) addFacts(p *pass, changes map[*plan.Record]*report.Change) {
	judged, askedForHolders := deletes.ifFetched(p)
	found, askedForData := losses.ifFetched(p)
	checksHolders := askedForHolders && g.runs(deleteBlocked, p.Mode)
	for _, change := range changes {
		stored := p.StoredOf(change.Change)
		d := judged.byChange[stored.Change]
		// A running update leaves out a delete whose holders the rest of the program can still move.
		holdersChecked := stored.Kind() == nil || checksHolders && (d != nil || p.CannotBeRefused(stored.Resource))
		dataChecked := stored.Store == nil || askedForData && (stored.Removes() || p.WillCreate(stored.Resource))
		hasCheck := stored.Kind() != nil || stored.Store != nil
		change.Checked = stored.IsRetained() || hasCheck && holdersChecked && dataChecked
		change.Suspects = advice.PossibleCauses(stored.Resource)
		if !dataChecked {
			change.IsRefused = stored.Store != nil && d != nil && len(d.Judged.With(fate.Stays)) > 0
			change.Loss = loss.ByState(stored)
		}
	}
	for _, l := range found.lost {
		if change := changes[l.Old]; change != nil {
			change.Loss, change.Checked = l, change.Checked && l.NoAnswer == ""
		}
	}
	for _, stored := range found.refused {
		if change := changes[stored.Old]; change != nil {
			change.IsRefused = true
		}
	}
}

// describe adds the changes, and where the stack is deployed, to a coverage.
func (s *planState) describe(coverage *model.Coverage, printer *report.Printer) {
	if s.accounts == nil {
		accounts, regions := printer.Locations()
		s.accounts, s.regions = append([]string{}, accounts...), append([]string{}, regions...)
	}
	coverage.Accounts, coverage.Regions, coverage.Approval = slices.Clone(s.accounts), slices.Clone(s.regions), s.token
	for _, recorded := range s.changes {
		if recorded.row == nil {
			recorded.row = new(printer.Change(recorded.Change))
		}
		coverage.Changes = append(coverage.Changes, *recorded.row)
	}
}
