package survey

import (
	"slices"

	"replaceguard/internal/model"
	"replaceguard/plan"
)

// register finds the resources of the old state by their keys. It decodes a type only once it is asked about it.
type register struct {
	model.Stack
	members map[*model.UniqueKey][]*plan.Change
	byID    map[twinKey][]*plan.Change
	byKey   map[*model.UniqueKey]map[string][]*plan.Change
	// masked are the identities of which the update removes one with a secret key.
	masked map[*model.UniqueKey]bool
}

func newRegister(stack model.Stack) *register {
	g := &register{
		Stack: stack, members: map[*model.UniqueKey][]*plan.Change{}, byID: map[twinKey][]*plan.Change{},
		byKey: map[*model.UniqueKey]map[string][]*plan.Change{}, masked: map[*model.UniqueKey]bool{},
	}
	for _, change := range stack.Changes {
		if identity := stack.Catalog.UniqueKey(change.Type); identity != nil && change.Owned() && !g.foundGone(change) {
			g.members[identity] = append(g.members[identity], change)
			id := twinKey{identity, change.Old.ID}
			g.byID[id] = append(g.byID[id], change)
		}
	}
	return g
}

// foundGone reports a resource that the refresh before the preview has dropped.
func (g *register) foundGone(change *plan.Change) bool {
	return g.Mode == plan.Previewing && g.Flags.Refreshes() == plan.Yes && change.Op == plan.Delete && !change.Old.Refreshed
}

func (g *register) find(identity *model.UniqueKey, key string) []*plan.Change {
	if g.byKey[identity] == nil {
		byKey := map[string][]*plan.Change{}
		for _, change := range g.members[identity] {
			for _, key := range identity.OldKeys(change.Old) {
				if listed := byKey[key.Text()]; key.Known() && !slices.Contains(listed, change) {
					byKey[key.Text()] = append(listed, change)
				}
				g.masked[identity] = g.masked[identity] || key.Sealed && change.Removes()
			}
		}
		g.byKey[identity] = byKey
	}
	return g.byKey[identity][key]
}

func (r *Run) register() *register {
	s := r.surveyor
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.register == nil || s.register.Plan != r.Plan {
		s.register = newRegister(r.Stack)
	}
	return s.register
}

// Arrivals returns the subjects that take a key, or that keep an object which another resource gives up. It asks nothing of AWS.
func (r *Run) Arrivals() (arrivals []*model.Arrival) {
	if r.Mode != plan.Previewing && r.Mode != plan.Updating {
		return nil
	}
	leaving, earlier := r.leaving(), map[twinKey][]*model.Arrival{}
	for subject := range model.InTime(r.Deadline, r.Subjects) {
		a := &model.Arrival{Resource: subject, Identity: r.Catalog.UniqueKey(subject.Type)}
		switch {
		case a.Identity != nil && subject.Goal != nil && !subject.Unplanned && (r.WillCreate(subject) || r.moves(a)):
			if a.Key = a.Identity.NewKey(a.Change, r.unborn(a.Change)); !a.Key.Known() || a.Old != nil && looksGenerated(a) {
				continue
			}
			r.addNamesakes(a, r.register().find(a.Identity, a.Key.Text()))
			where := twinKey{a.Identity, a.Key.Text()}
			if i := slices.IndexFunc(earlier[where], func(other *model.Arrival) bool { return sameDestination(a, other) }); i >= 0 {
				a.Twin = earlier[where][i].Resource
			}
			a.Masked, earlier[where], arrivals = r.register().masked[a.Identity], append(earlier[where], a), append(arrivals, a)
		case subject.Imported || subject.Op == plan.Keep && subject.Owned():
			if r.addNamesakes(a, r.sharing(a, leaving)); len(a.Namesakes) > 0 {
				arrivals = append(arrivals, a)
			}
		}
	}
	return arrivals
}

type twinKey struct {
	identity *model.UniqueKey
	key      string
}

// moves reports an update in place that takes another key.
func (r *Run) moves(a *model.Arrival) bool {
	if !a.Identity.Movable || a.Op != plan.Keep || !a.Owned() || r.Mode != plan.Previewing {
		return false
	}
	return !slices.Contains(r.register().find(a.Identity, a.Identity.KeptKey(a.Change).Text()), a.Change)
}

// unborn names an unknown part after the one new resource that it comes from.
func (r *Run) unborn(change *plan.Change) func(model.KeyPart) string {
	return func(part model.KeyPart) string {
		for _, token := range part.Of {
			if urn := SoleSource(r.Plan, change, part.Name, token); urn != "" && r.Find(plan.URN(urn)).Creates() {
				return urn
			}
		}
		return ""
	}
}

func (r *Run) addNamesakes(a *model.Arrival, changes []*plan.Change) {
	for _, change := range changes {
		if same := r.samePlace(a, change); same == plan.Yes || same == plan.Maybe && change.Removes() {
			a.Namesakes = append(a.Namesakes, model.Namesake{Resource: r.Of(change), Elsewhere: same == plan.Maybe})
		}
	}
}

// departures are the resources whose old objects a preview deletes.
type departures struct {
	byID       map[string][]*plan.Change
	identities map[*model.UniqueKey]bool
}

func (r *Run) leaving() departures {
	leaving := departures{map[string][]*plan.Change{}, map[*model.UniqueKey]bool{}}
	for _, subject := range r.Subjects {
		if r.Mode == plan.Previewing && subject.Removes() && subject.Owned() && !r.register().foundGone(subject.Change) {
			leaving.byID[subject.Old.ID] = append(leaving.byID[subject.Old.ID], subject.Change)
			leaving.identities[r.Catalog.UniqueKey(subject.Type)] = true
		}
	}
	return leaving
}

// sharing returns the leaving resources that stand for the object which a resource keeps or imports.
func (r *Run) sharing(a *model.Arrival, leaving departures) []*plan.Change {
	if len(leaving.byID) == 0 {
		return nil
	}
	id := ""
	if a.Imported {
		id = a.Planned("id").Text()
	} else {
		id = a.Old.ID
	}
	candidates := leaving.byID[id]
	if a.Identity != nil && leaving.identities[a.Identity] {
		a.Key = a.Identity.KeptKey(a.Change)
	}
	if a.Key.Known() {
		candidates = r.register().find(a.Identity, a.Key.Text())
	}
	return slices.DeleteFunc(slices.Clone(candidates), func(other *plan.Change) bool {
		switch {
		case other == a.Change || !other.Removes():
			return true
		case a.Key.Known():
			// Where a second create can fail, two resources are one only through an import.
			return a.Identity.CanFail(a.Inputs()) && other.Old.ID != id
		}
		arn := other.Old.Property("arn").Text()
		return other.Type != a.Type || arn == "" || !other.Old.Inputs().Get("arn").Absent() || arn != a.Planned("arn").Text()
	})
}
