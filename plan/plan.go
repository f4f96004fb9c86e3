package plan

import (
	"errors"
	"slices"
	"strings"
	"sync"

	"replaceguard/internal/props"
)

// Mode is the kind of run that a plan describes.
type Mode int

// The modes.
const (
	Previewing Mode = iota
	Updating
	Destroying
	Auditing
)

// Plan is every resource of a stack with what happens to it.
type Plan struct {
	Mode    Mode
	Changes []*Change
	// Blind is set when there is no old state, so that a replacement looks like a create.
	Blind bool
	Flags Flags

	catalog    Catalog
	autonaming props.Value
	byURN      map[URN]*Change
	rounds     map[*Change]int
	// unsettled has the changes with an unknown output, as far as a preview is decided. It is nil until it is needed.
	unsettled []*Change

	// mu guards what the queries remember, since lookups run at the same time.
	mu      sync.Mutex
	waiting *reach
	depths  map[*Change]int
	ties    map[*Change][]tie
	// ahead is keyed by a dependent and a root.
	ahead map[[2]*Change]Answer
}

// Stack is what is known of a stack before its program runs.
type Stack struct {
	// State is nil when it could not be read.
	State      *State
	Catalog    Catalog
	Autonaming props.Value
	Flags      Flags
}

func (s Stack) start(mode Mode, op Op) *Plan {
	p := &Plan{
		Mode: mode, Blind: s.State == nil, Flags: s.Flags, catalog: s.Catalog, autonaming: s.Autonaming,
		byURN: map[URN]*Change{}, rounds: map[*Change]int{}, depths: map[*Change]int{},
	}
	if s.State == nil {
		return p
	}
	for _, record := range s.State.Records {
		change := &Change{URN: record.URN, Type: record.Type, Op: op, Old: record, Traits: s.Catalog(record.Type)}
		p.Changes = append(p.Changes, change)
		if !record.PendingDelete {
			p.byURN[record.URN] = change
		}
	}
	return p
}

// Destroy plans the deletion of everything.
func (s Stack) Destroy() *Plan { return s.start(Destroying, Delete) }

// Update starts the plan of a running update, to which Register adds one resource at a time.
func (s Stack) Update() *Plan { return s.start(Updating, Undecided) }

// Register decides from its inputs alone what a running update does to a resource.
func (p *Plan) Register(goal *Registration) *Change {
	change := p.adopt(goal.URN, goal.Type, goal.Aliases)
	p.setGoal(change, goal)
	// What a delete-first takes along depends on the operation that is decided here.
	p.ahead, p.ties = nil, nil
	if !change.Owned() {
		change.Op = Create
	} else if change.Op = Keep; change.Traits != nil && p.replacesForCertain(change) {
		change.Op = Replace
		p.explain(change)
	}
	return change
}

// Audit describes a stack at rest, for `pulumi policy analyze`.
func (s Stack) Audit(goals []*Registration, survivors []*Survivor) *Plan {
	p := s.start(Auditing, Keep)
	for _, change := range p.gather(goals, survivors) {
		inputs, outputs := change.Inputs(), change.After.Outputs
		change.Old = &Record{
			URN: change.URN, Type: change.Type, ID: outputs.Get("id").Text(), Custom: true,
			Inputs:  func() props.Value { return inputs },
			Outputs: func() props.Value { return outputs },
		}
	}
	return p
}

// Preview plans an update from a finished preview. The goals are in the order in which they were registered.
func (s Stack) Preview(goals []*Registration, survivors []*Survivor) *Plan {
	p := s.start(Previewing, Delete)
	for _, change := range p.gather(goals, survivors) {
		if p.decide(change); p.unsettled != nil && change.unsettled() {
			p.unsettled = append(p.unsettled, change)
		}
	}
	p.doubtDeletes()
	p.cascade()
	p.spareExcluded()
	return p
}

// gather attaches goals and survivors, and returns the survivors' changes with dependencies first.
func (p *Plan) gather(goals []*Registration, survivors []*Survivor) []*Change {
	var ordered []*Change
	for _, goal := range goals {
		change := p.adopt(goal.URN, goal.Type, goal.Aliases)
		p.setGoal(change, goal)
		change.Op = Keep
		ordered = append(ordered, change)
	}
	for _, survivor := range survivors {
		// A refresh leaves every old resource among the survivors, under its old URN, even one that is then deleted.
		if known := p.byURN[survivor.URN]; known != nil && (known.Goal == nil || known.URN != survivor.URN) && p.Flags.Refreshes() != No {
			known.Lingers = known.Goal == nil && !p.Flags.line().CoversEverything()
			if known.Old != nil {
				known.Old.Refreshed = true
			}
			continue
		}
		change := p.adopt(survivor.URN, survivor.Type, survivor.Aliases)
		change.After, change.Op = survivor, Keep
		if change.Goal == nil {
			ordered = append(ordered, change)
		}
	}
	return slices.DeleteFunc(ordered, func(c *Change) bool { return c.After == nil })
}

func (p *Plan) adopt(urn URN, typ string, aliases []URN) *Change {
	for _, known := range append([]URN{urn}, aliases...) {
		if change := p.byURN[known]; change != nil {
			change.URN, change.Type, change.Traits, p.byURN[urn] = urn, typ, p.catalog(typ), change
			return change
		}
	}
	change := &Change{URN: urn, Type: typ, Traits: p.catalog(typ)}
	p.Changes, p.byURN[urn] = append(p.Changes, change), change
	return change
}

func (p *Plan) setGoal(change *Change, goal *Registration) {
	change.Goal = goal
	change.Predictable = goal.DeleteBeforeReplace != nil && *goal.DeleteBeforeReplace &&
		namesLackRandomness(p.autonaming, goal.Type)
}

// decide reads the operation off the planned id, which is unknown for whatever is about to be created.
func (p *Plan) decide(change *Change) {
	id := change.After.Outputs.Get("id")
	switch {
	case change.Goal == nil:
		// Left out by --target or --exclude.
	case !change.Owned():
		if change.Old == nil || change.Old.Custom {
			change.Op, change.Imported = Create, id.Text() != ""
		}
		change.Unplanned = id.Absent()
	case id.Absent() && !p.replacesWithoutID(change):
		change.Unplanned = true
	// pulumi-aws before about 6.51 plans an empty id in place of an unknown one.
	case id.Absent(), id.Unknown(), id.Equal(props.String("")) && !id.Equal(change.Old.Outputs().Get("id")):
		change.Op = Replace
		p.explain(change)
	case change.Traits != nil && !id.Sealed() && id.Text() != change.Old.ID && id.Text() != change.Old.Property("id").Text():
		change.Op, change.Imported, change.Trigger = Replace, true, "a new `import` id"
	}
}

// replacesWithoutID goes by the inputs, for a type that has no id among its outputs.
func (p *Plan) replacesWithoutID(change *Change) bool {
	previewed := len(change.After.Outputs.Keys()) > 0
	return change.Traits != nil && previewed && change.Old.Outputs().Get("id").Absent() && len(p.causesOf(change).certain) > 0
}

// Predecessor returns the record that a registration continues, or nil.
func (p *Plan) Predecessor(goal *Registration) *Record {
	for _, urn := range append([]URN{goal.URN}, goal.Aliases...) {
		if change := p.byURN[urn]; change != nil {
			return change.Old
		}
	}
	return nil
}

// Find returns the change of a resource by its old or new URN.
func (p *Plan) Find(urn URN) *Change { return p.byURN[urn] }

// Verify fails when the state is not the one that the engine used, as when it came from another backend.
func (p *Plan) Verify() error {
	matching, foreign := 0, 0
	for _, change := range p.Changes {
		if change.After == nil || !change.Owned() || strings.HasPrefix(change.Type, "pulumi:") {
			continue
		}
		switch id := change.After.Outputs.Get("id").Text(); id {
		case "":
		case change.Old.ID:
			matching++
		default:
			if change.Op != Keep || id != change.Old.Property("id").Text() {
				foreign++
			}
		}
	}
	// One resource with another id is an import; several and no match at all is another stack.
	if foreign > 1 && matching == 0 {
		return errors.New("the exported state belongs to another stack of the same name: set PULUMI_BACKEND_URL")
	}
	return nil
}
