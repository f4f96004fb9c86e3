package plan

import (
	"errors"
	"slices"
	"strings"
	"sync"

	"replaceguard/internal/props"
)

// Mode says which Pulumi operation a plan describes.
type Mode int

// The modes. Auditing is `pulumi policy analyze`, which looks at a deployed stack and changes nothing.
const (
	Previewing Mode = iota
	Updating
	Destroying
	Auditing
)

// Plan lists every resource of a stack with what happens to that resource.
type Plan struct {
	Mode    Mode
	Changes []*Change
	// Blind is set when the old state could not be read. A replacement then looks like a create, and no delete is seen.
	Blind bool
	Flags Flags

	catalog    Catalog
	autonaming props.Value
	byURN      map[URN]*Change
	roundCache map[*Change]int
	// withUnknownOutput has the changes decided so far that have an unknown output. It is nil until it is first needed.
	withUnknownOutput []*Change

	// mu guards the caches below, because lookups that run at the same time call Waits and DeletedAhead.
	mu                sync.Mutex
	reachability      *reachability
	depthCache        map[*Change]int
	cascadeEdgeCache  map[*Change][]cascadeEdge
	deletedAheadCache map[dependentAndRoot]Answer
}

// Stack is what is known of a stack before its program runs.
type Stack struct {
	// State is nil when the state could not be read.
	State   *State
	Catalog Catalog
	// Autonaming is the stack's pulumi:autonaming setting.
	Autonaming props.Value
	Flags      Flags
}

// newPlan returns a plan that gives the same operation to every resource of the state.
func (s Stack) newPlan(mode Mode, op Op) *Plan {
	p := &Plan{
		Mode: mode, Blind: s.State == nil, Flags: s.Flags, catalog: s.Catalog, autonaming: s.Autonaming,
		byURN: map[URN]*Change{}, roundCache: map[*Change]int{}, depthCache: map[*Change]int{},
	}
	if s.State == nil {
		return p
	}
	for _, record := range s.State.Records {
		change := &Change{URN: record.URN, Type: record.Type, Op: op, Old: record, Traits: s.Catalog(record.Type)}
		p.Changes = append(p.Changes, change)
		// A resource that is pending deletion shares its URN with its replacement.
		if !record.PendingDelete {
			p.byURN[record.URN] = change
		}
	}
	return p
}

// Destroy plans the deletion of everything.
func (s Stack) Destroy() *Plan { return s.newPlan(Destroying, Delete) }

// Update starts the plan of a running update, to which Register adds one resource at a time.
func (s Stack) Update() *Plan { return s.newPlan(Updating, Undecided) }

// Register decides what a running update does to a resource. An update sends no planned outputs, so Register goes by
// the inputs alone, and reports Replace only when the replacement is certain.
func (p *Plan) Register(goal *Registration) *Change {
	change := p.findOrAdd(goal.URN, goal.Type, goal.Aliases)
	p.setGoal(change, goal)
	// The cached answers of DeletedAhead depend on the operation that is decided here.
	p.deletedAheadCache, p.cascadeEdgeCache = nil, nil
	if !change.Owned() {
		change.Op = Create
		return change
	}
	change.Op = Keep
	if change.Traits != nil && p.replacesForCertain(change) {
		change.Op = Replace
		p.explainReplacement(change)
	}
	return change
}

// Audit describes a deployed stack for `pulumi policy analyze`. Nothing changes, so each resource is its own old state.
func (s Stack) Audit(goals []*Registration, survivors []*Survivor) *Plan {
	p := s.newPlan(Auditing, Keep)
	for _, change := range p.attach(goals, survivors) {
		inputs, outputs := change.Inputs(), change.After.Outputs
		change.Old = &Record{
			URN: change.URN, Type: change.Type, ID: outputs.Get("id").Text(), Custom: true,
			Protect: change.Goal != nil && change.Goal.Protect, IgnoreChanges: ignoredChanges(change.Goal),
			Inputs:  func() props.Value { return inputs },
			Outputs: func() props.Value { return outputs },
		}
	}
	return p
}

func ignoredChanges(goal *Registration) []string {
	if goal == nil {
		return nil
	}
	return goal.IgnoreChanges
}

// Preview plans an update from a finished preview. The goals are in the order in which they were registered.
func (s Stack) Preview(goals []*Registration, survivors []*Survivor) *Plan {
	// A resource of the state counts as deleted unless the preview mentions it.
	p := s.newPlan(Previewing, Delete)
	for _, change := range p.attach(goals, survivors) {
		p.decideOp(change)
		if p.withUnknownOutput != nil && change.hasUnknownOutput() {
			p.withUnknownOutput = append(p.withUnknownOutput, change)
		}
	}
	p.doubtDeletes()
	p.cascadeDeleteFirst()
	p.markSpared()
	return p
}

// attach adds each goal and survivor to its Change. It returns the changes that have a survivor, dependencies first.
func (p *Plan) attach(goals []*Registration, survivors []*Survivor) []*Change {
	var ordered []*Change
	for _, goal := range goals {
		change := p.findOrAdd(goal.URN, goal.Type, goal.Aliases)
		p.setGoal(change, goal)
		change.Op = Keep
		ordered = append(ordered, change)
	}
	for _, survivor := range survivors {
		known := p.byURN[survivor.URN]
		notRegistered := known != nil && (known.Goal == nil || known.URN != survivor.URN)
		// A refresh leaves every old resource among the survivors under its old URN, even if the update deletes it.
		if notRegistered && p.Flags.Refreshes() != No {
			known.Lingers = known.Goal == nil && !p.Flags.line().CoversEverything()
			if known.Old != nil {
				known.Old.Refreshed = true
			}
			continue
		}
		change := p.findOrAdd(survivor.URN, survivor.Type, survivor.Aliases)
		change.After = survivor
		change.Op = Keep
		if change.Goal == nil {
			ordered = append(ordered, change)
		}
	}
	return slices.DeleteFunc(ordered, func(c *Change) bool { return c.After == nil })
}

// findOrAdd returns the Change of a resource. A Change that is found by an alias takes the new URN and type.
func (p *Plan) findOrAdd(urn URN, typ string, aliases []URN) *Change {
	change := p.findByURNOrAlias(urn, aliases)
	if change == nil {
		change = &Change{}
		p.Changes = append(p.Changes, change)
	}
	change.URN = urn
	change.Type = typ
	change.Traits = p.catalog(typ)
	p.byURN[urn] = change
	return change
}

func (p *Plan) findByURNOrAlias(urn URN, aliases []URN) *Change {
	for _, candidate := range append([]URN{urn}, aliases...) {
		if change := p.byURN[candidate]; change != nil {
			return change
		}
	}
	return nil
}

func (p *Plan) setGoal(change *Change, goal *Registration) {
	change.Goal = goal
	// The engine turns the option on by itself under an autonaming mode with no random part.
	deletesFirst := goal.DeleteBeforeReplace != nil && *goal.DeleteBeforeReplace
	change.Predictable = deletesFirst && namesLackRandomness(p.autonaming, goal.Type)
}

// decideOp reads the operation from the planned id, which is unknown for a resource that is about to be created.
func (p *Plan) decideOp(change *Change) {
	id := change.After.Outputs.Get("id")
	switch {
	case change.Goal == nil:
		// --target or --exclude has left the resource out, so it is kept.
	case !change.Owned():
		if change.Old == nil || change.Old.Custom {
			change.Op = Create
			change.Imported = id.Text() != ""
		}
		change.Unplanned = id.Absent()
	case id.Absent() && !p.replacesWithoutID(change):
		change.Unplanned = true
	case id.Absent(), id.Unknown(), becomesEmpty(id, change.Old):
		change.Op = Replace
		p.explainReplacement(change)
	case change.Traits != nil && isAnotherID(id, change.Old):
		change.Op = Replace
		change.Imported = true
		change.Trigger = "a new `import` id"
	}
}

// becomesEmpty recognizes a replacement under pulumi-aws before about 6.51, which plans an empty id, not an unknown id.
func becomesEmpty(id props.Value, old *Record) bool {
	return id.Equal(props.String("")) && !id.Equal(old.Outputs().Get("id"))
}

func isAnotherID(id props.Value, old *Record) bool {
	return !id.Sealed() && id.Text() != old.ID && id.Text() != old.Property("id").Text()
}

// replacesWithoutID reports whether the inputs show a replacement, for a type that has no id among its outputs.
func (p *Plan) replacesWithoutID(change *Change) bool {
	previewed := len(change.After.Outputs.Keys()) > 0
	if change.Traits == nil || !previewed {
		return false
	}
	neverHadID := change.Old.Outputs().Get("id").Absent()
	return neverHadID && len(p.causesOf(change).changed) > 0
}

// Predecessor returns the state's record of a registered resource, found by URN or alias, or nil for a new resource.
func (p *Plan) Predecessor(goal *Registration) *Record {
	if change := p.findByURNOrAlias(goal.URN, goal.Aliases); change != nil {
		return change.Old
	}
	return nil
}

// Find returns the change of a resource by its old or new URN.
func (p *Plan) Find(urn URN) *Change { return p.byURN[urn] }

// Verify fails when the exported state is not the state that the engine used, as when it came from another backend.
func (p *Plan) Verify() error {
	matching, differing := 0, 0
	for _, change := range p.Changes {
		if change.After == nil || !change.Owned() || strings.HasPrefix(change.Type, "pulumi:") {
			continue
		}
		id := change.After.Outputs.Get("id").Text()
		switch {
		case id == "":
		case id == change.Old.ID:
			matching++
		case change.Op != Keep || id != change.Old.Property("id").Text():
			differing++
		}
	}
	// An import can explain one resource with another id. Several of them, and no match at all, mean another stack.
	if differing > 1 && matching == 0 {
		return errors.New("the exported state belongs to another stack of the same name: set PULUMI_BACKEND_URL")
	}
	return nil
}
