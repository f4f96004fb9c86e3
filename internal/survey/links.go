package survey

import (
	"slices"

	"replaceguard/awsdeps"
	"replaceguard/internal/model"
	"replaceguard/internal/props"
	"replaceguard/plan"
)

// linker ties the holders of one removal to the stack.
type linker struct {
	*Run
	rm     *model.Removal
	place  model.Location
	linked map[model.Resource]bool
	// suspects are the referring resources, of which anonymous are those whose holders AWS never identifies.
	suspects, anonymous []suspect
}

// link adds the live holders, then those that the stack shows where AWS left gaps, then those that the update adds.
func (r *Run) link(rm *model.Removal, usage *awsdeps.Usage, place model.Location) {
	l := linker{Run: r, rm: rm, place: rm.Kind().Within(place), linked: map[model.Resource]bool{}}
	rm.Referrers = r.index().referring(rm.Resource)
	l.suspects, l.anonymous = r.suspects(rm)
	untraced := false
	for holder := range model.InTime(r.Deadline, usage.Holders) {
		if l.addLock(holder) {
			continue
		}
		owners := l.owners(holder)
		for _, owner := range owners {
			l.add(holder, owner, "")
		}
		if len(owners) == 0 {
			l.add(holder, model.Resource{}, "")
			untraced = untraced || holder.Grip == awsdeps.Loose || holder.Grip == awsdeps.Untraced
		}
	}
	l.addLocksInState(usage.Found)
	l.maskStrays()
	for member := range model.InTime(r.Deadline, rm.Referrers) {
		reference := member.ReferenceTo(rm.Kind())
		wouldBeNamed := r.Catalog.HolderBehaviors[reference.As].Entry || !member.Decl.Untraceable && !hasGap(usage, awsdeps.OwnersUnseen)
		mayBeUnseen := !rm.Complete || untraced && !wouldBeNamed
		if reference.Declared() && mayBeUnseen && !l.linked[member] && !l.isOwnPart(member) {
			holder := holderInState(member, reference)
			if holder.Grip == awsdeps.Firm && r.index().mayMeanNamesake(member, rm.Resource) {
				holder.Grip, holder.Note = awsdeps.Loose, "has another provider, and may mean a namesake in another account"
			}
			l.add(holder, member, "")
		}
	}
	l.addArrivals()
	if slices.ContainsFunc(rm.Holders, func(link model.LinkedHolder) bool { return link.Unmanaged }) {
		rm.PossibleControllers = r.index().possibleControllers(rm.Resource)
	}
}

func (l linker) add(holder awsdeps.Holder, owner model.Resource, arriving string) {
	link := model.LinkedHolder{Holder: holder, Behavior: l.Catalog.HolderBehaviors[holder.Type], Owner: owner, NewReference: arriving, Unmanaged: !owner.Exists()}
	if owner.Exists() {
		l.linked[owner], link.Reference = true, owner.ReferenceTo(l.rm.Kind()).For(holder)
		link.Behavior.RunsInstances = link.Behavior.RunsInstances && !link.Reference.HoldsWhenIdle
	}
	if l.rm.Kind().IsUsedIndirectly() {
		link.Containers = l.standingFor(holder.Keys)
	} else if owner.Exists() && link.Behavior.Nested {
		link.Containers = l.containers(link)
		if slices.Contains(link.Containers, owner) {
			named := link.Reference.OldPropertyNaming(owner.Old, l.rm.Resource) != ""
			// A container of an undeclared type that names the target is taken to do so through this holder.
			link.OwnerIsOnlyContainer = link.Reference.As != holder.Type && (link.Reference.Declared() || !named)
			link.Unmanaged = link.OwnerIsOnlyContainer || !named
		}
	}
	l.rm.Holders = append(l.rm.Holders, link)
}

// maskStrays allows for a resource of the stack that was not recognized, because its name is a secret that AWS gives in the clear.
func (l linker) maskStrays() {
	masked := map[awsdeps.HolderType]bool{}
	for _, member := range l.rm.Referrers {
		as := member.ReferenceTo(l.rm.Kind()).As
		if !l.index().hasSecretKey[member] || l.linked[member] || masked[as] {
			continue
		}
		masked[as] = true
		for i := range l.rm.Holders {
			if link := &l.rm.Holders[i]; link.Unmanaged && link.Grip == awsdeps.Firm && (link.Behavior.Data || link.Type == as) {
				link.Grip, link.Note = awsdeps.Loose, "may be "+member.Quoted()+", whose name is a secret"
				link.ID, link.Name, link.Detail = props.Redacted, props.Redacted, ""
			}
		}
	}
}

func (l linker) standingFor(keys []string) (found []model.Resource) {
	for _, key := range keys {
		found = append(found, l.index().controllers.Find(model.KeyRef(l.place, key))...)
	}
	return found
}

// containers skips the holder's own key, which an entry does not have.
func (l linker) containers(link model.LinkedHolder) []model.Resource {
	keys := link.Keys
	if !link.Behavior.Entry && len(keys) > 0 {
		keys = keys[1:]
	}
	return slices.DeleteFunc(l.standingFor(keys), func(r model.Resource) bool {
		return r.Decl.Attachment || r.Decl.Controls.Scope == model.ControlsAnything
	})
}

// owners returns the resource that decides whether a live holder keeps holding. Where AWS does not
// identify the holder, it returns each resource that would explain it.
func (l linker) owners(holder awsdeps.Holder) []model.Resource {
	var candidates []model.Resource
	if l.Catalog.HolderBehaviors[holder.Type].Entry {
		var sure bool
		if candidates, sure = l.PartsThatAre(holder); sure {
			return candidates
		}
	}
	candidates = append(candidates, l.standingFor(holder.Keys)...)
	// Several resources can stand for one thing, such as an instance and an attachment to its interface.
	namesIt := func(r model.Resource) bool {
		return r.ReferenceTo(l.rm.Kind()).OldPropertyNaming(r.Old, l.rm.Resource) != ""
	}
	for _, fits := range []func(model.Resource) bool{
		// Of two that attach the same thing, the one that is deleted takes it away.
		func(r model.Resource) bool {
			return namesIt(r) && r.Op == plan.Delete && !r.StaysInAWS() && r.Decl.HoldsOnlyByReference && !l.index().mayMeanNamesake(r, l.rm.Resource)
		},
		func(r model.Resource) bool { return namesIt(r) && !l.index().mayMeanNamesake(r, l.rm.Resource) },
		namesIt,
		func(r model.Resource) bool { return !r.Decl.Attachment },
	} {
		if i := slices.IndexFunc(candidates, fits); i >= 0 {
			return candidates[i : i+1]
		}
	}
	return l.explaining(holder)
}

// isOwnPart reports a part of the resource that names the resource itself, which never blocks its delete.
func (l linker) isOwnPart(r model.Resource) bool {
	return r.Decl.Part != nil && r.Old.Property(r.Decl.Part.Of).Text() == l.rm.Old.ID
}

func holderInState(r model.Resource, reference model.Reference) awsdeps.Holder {
	holder := awsdeps.Holder{Type: reference.As, ID: r.Old.ID, Name: r.Old.ID, Detail: "as the state has it"}
	for _, property := range r.Decl.Names {
		if name := r.Old.Property(property); !name.Absent() {
			holder.Name = name.Display()
		}
	}
	if r.Decl.Title != nil {
		holder.Name = r.Decl.Title(r.Old, holder.Name)
	}
	if reference.NamesOnly || r.Idle(r.Old.Inputs()) && !reference.HoldsWhenIdle {
		holder.Grip, holder.Note = awsdeps.Dangling, "will fail on its next launch"
	}
	return holder
}

// addArrivals adds the resources that this very update points at the old resource, by a pasted id.
func (l linker) addArrivals() {
	rm := l.rm
	if rm.Kind().KnownByName {
		// A successor can answer to the same name.
		return
	}
	referring := map[model.Resource]bool{}
	for _, r := range rm.Referrers {
		referring[r] = true
	}
	for _, r := range l.index().newMentions[rm.Old.ID] {
		reference := r.ReferenceTo(rm.Kind())
		property := reference.PropertyNaming(r.Inputs(), rm.Resource)
		known := r == rm.Resource || l.linked[r] || referring[r]
		becomesItsPart := r.Decl.Part != nil && r.Inputs().Get(r.Decl.Part.Of).Text() == rm.Old.ID
		if !reference.Declared() || property == "" || known || becomesItsPart {
			continue
		}
		holder := awsdeps.Holder{Type: reference.As, ID: string(r.URN), Name: r.Quoted()}
		if reference.NamesOnly || r.Idle(r.Inputs()) && !reference.HoldsWhenIdle {
			holder.Grip = awsdeps.Dangling
		}
		l.add(holder, r, property)
	}
}
