package teardown

import (
	"cmp"
	"maps"
	"slices"

	"replaceguard/internal/fate"
	"replaceguard/internal/loss"
	"replaceguard/internal/model"
	"replaceguard/internal/props"
	"replaceguard/plan"
)

// Facts is what destroy-check has found out.
type Facts struct {
	// Deletes are those that AWS could refuse.
	Deletes []*fate.Delete
	// Lost has the data that the destroy would delete, and Refused the data whose delete would fail as things stand.
	Lost, Refused []model.Stored
}

// Plan has the things to do, in the order of its fields.
type Plan struct {
	// RemoveInAWS are the holders that someone has to remove in AWS.
	RemoveInAWS []Release
	// ProtectedInAWS have deletion protection that is on in AWS but not in the state, and a type that delete-blocked
	// does not cover, such as a user pool.
	ProtectedInAWS []model.Stored
	// StateEdits are for resources whose delete is pending, which no longer follow the program.
	StateEdits []*Edit
	// ProgramEdits are deployed together.
	ProgramEdits []*Edit
	// Unprotect has the resources with Pulumi's `protect` option. It comes after the deployment, which would set the option again.
	Unprotect []model.Resource
	// DestroyFirst are holders of the stack that Pulumi would delete too late.
	DestroyFirst []Release
	// MayStillBlock are the holders that may let go by themselves.
	MayStillBlock []Release
}

// IsEmpty reports whether the destroy needs no preparation.
func (p Plan) IsEmpty() bool {
	return len(p.RemoveInAWS)+len(p.ProtectedInAWS)+len(p.StateEdits)+len(p.ProgramEdits)+len(p.Unprotect)+
		len(p.DestroyFirst)+len(p.MayStillBlock) == 0
}

// Release is one holder of one resource.
type Release struct {
	Holder fate.JudgedHolder
	Of     *fate.Delete
	// Command is nil if none can be pasted.
	Command *model.Command
}

// Edit is all that changes on one resource.
type Edit struct {
	model.Stored
	// Retain sets the option `retainOnDelete`. The edit then has no Inputs.
	Retain bool
	Inputs []Input
	// Reasons each complete a sentence such as `set the option retainOnDelete: true, ...`.
	Reasons []string
}

// Input is a property with its new value, which is a boolean or a text.
type Input struct {
	Name  string
	Value props.Value
}

// planner makes each edit in the stack's records as it goes, so that package fate can judge the destroy as it would be
// after the deployment. Make undoes that before it returns.
type planner struct {
	stack      model.Stack
	needs      *loss.Needs
	deleteData bool
	edits      map[*plan.Change]*Edit
	unedited   map[*plan.Record]plan.Record
	plan       Plan
}

// Make returns the plan that keeps the stack's data, or the one that deletes it.
func Make(stack model.Stack, facts Facts, deleteData bool) Plan {
	p := &planner{
		stack: stack, needs: loss.FindNeeds(stack), deleteData: deleteData,
		edits: map[*plan.Change]*Edit{}, unedited: map[*plan.Record]plan.Record{},
	}
	defer p.undoEdits()

	p.retainNeedsOfRetained()
	if !deleteData {
		for _, s := range sortedByURN(slices.Concat(facts.Lost, facts.Refused, p.storesThatMayBeFull())) {
			p.keepData(s)
		}
	}
	remaining := p.retainWhatStaysHeld(facts.Deletes)
	p.unlockOtherStores(facts.Refused)
	p.unblock(remaining)
	p.collect()
	return p.plan
}

// sortedByURN gives the resources an order that is the same in every run, which that of the state is not.
func sortedByURN(stores []model.Stored) []model.Stored {
	slices.SortStableFunc(stores, func(a, b model.Stored) int { return cmp.Compare(a.URN, b.URN) })
	return stores
}

// editOf returns the edit of a resource, which is empty at first.
func (p *planner) editOf(change *plan.Change) *Edit {
	if p.edits[change] == nil {
		p.edits[change] = &Edit{Stored: p.stack.StoredOf(change)}
		p.unedited[change.Old] = *change.Old
	}
	return p.edits[change]
}

// set gives a resource new inputs.
func (p *planner) set(r model.Resource, reason string, inputs ...Input) {
	edit := p.editOf(r.Change)
	outputs := r.Old.Outputs()
	for _, input := range inputs {
		isSame := func(other Input) bool { return other.Name == input.Name }
		edit.Inputs = append(slices.DeleteFunc(edit.Inputs, isSame), input)
		outputs = outputs.With(input.Name, input.Value)
	}
	r.Old.Outputs = func() props.Value { return outputs }
	if !slices.Contains(edit.Reasons, reason) {
		edit.Reasons = append(edit.Reasons, reason)
	}
}

func (p *planner) undoEdits() {
	for record, unedited := range p.unedited {
		*record = unedited
	}
}

// collect puts the edits and the protected resources into the plan.
func (p *planner) collect() {
	byURN := func(a, b *Edit) int { return cmp.Or(cmp.Compare(a.URN, b.URN), cmp.Compare(a.Old.ID, b.Old.ID)) }
	for _, edit := range slices.SortedFunc(maps.Values(p.edits), byURN) {
		if edit.Old.PendingDelete {
			p.plan.StateEdits = append(p.plan.StateEdits, edit)
		} else {
			p.plan.ProgramEdits = append(p.plan.ProgramEdits, edit)
		}
	}
	for _, change := range p.stack.Changes {
		if change.Old.Protect && !change.Old.PendingDelete {
			p.plan.Unprotect = append(p.plan.Unprotect, p.stack.Of(change))
		}
	}
	slices.SortFunc(p.plan.Unprotect, func(a, b model.Resource) int { return cmp.Compare(a.URN, b.URN) })
}
