package survey

import (
	"slices"

	"replaceguard/awsdeps"
	"replaceguard/internal/model"
	"replaceguard/internal/props"
)

// linker fills in the holders of one removal, each with the resource of the stack that owns it.
// The comments here call the resource that is being removed the target.
type linker struct {
	*Run
	removal  *model.Removal
	location model.Location
	// linked has the resources that already own one of the removal's holders.
	linked map[model.Resource]bool
	// referrers are the resources whose old inputs name the target.
	// anonymousReferrers are those of them whose holders AWS never identifies.
	referrers, anonymousReferrers []referrer
}

// link sets the holders of a removal. They come from three sources: AWS's answer, the state where that answer has gaps,
// and the new inputs of this update.
func (r *Run) link(removal *model.Removal, usage *awsdeps.Usage, location model.Location) {
	l := linker{Run: r, removal: removal, location: removal.Kind().Scoped(location), linked: map[model.Resource]bool{}}
	removal.Referrers = r.index().referring(removal.Resource)
	l.referrers, l.anonymousReferrers = r.describeReferrers(removal)

	someUnidentified := l.addHoldersFromAWS(usage.Holders)
	l.addLocksInState(usage.Found)
	l.hideHoldersWithSecretNames()
	l.addHoldersFromState(usage, someUnidentified)
	l.addNewReferences()

	if slices.ContainsFunc(removal.Holders, func(holder model.LinkedHolder) bool { return holder.Unmanaged }) {
		removal.Controllers = r.index().controllersOf(removal)
	}
}

// addHoldersFromAWS adds the holders that AWS listed. It reports whether one of them has no owner, and yet could belong
// to a resource of the stack that the lookup failed to identify.
func (l linker) addHoldersFromAWS(holders []awsdeps.Holder) (someUnidentified bool) {
	l.removal.Holders = slices.Grow(l.removal.Holders, len(holders))
	for holder := range model.InTime(l.Deadline, holders) {
		if l.addIfLock(holder) {
			continue
		}
		owners := l.owners(holder)
		for _, owner := range owners {
			l.add(holder, owner, "")
		}
		if len(owners) == 0 {
			l.add(holder, model.Resource{}, "")
			someUnidentified = someUnidentified || holder.Grip == awsdeps.Loose || holder.Grip == awsdeps.Untraced
		}
	}
	return someUnidentified
}

// addHoldersFromState adds the resources whose old inputs name the target, where AWS's answer could have missed them.
func (l linker) addHoldersFromState(usage *awsdeps.Usage, someUnidentified bool) {
	for resource := range model.InTime(l.Deadline, l.removal.Referrers) {
		reference := resource.ReferenceTo(l.removal.Kind())
		if !reference.Declared() || l.linked[resource] || l.isPartOfTarget(resource) {
			continue
		}
		isTraceable := !resource.Decl.Untraceable && !hasGap(usage, awsdeps.OwnersUnseen)
		wouldBeIdentified := isTraceable || l.Catalog.HolderBehaviors[reference.As].Entry
		mayBeMissed := !l.removal.Complete || someUnidentified && !wouldBeIdentified
		if !mayBeMissed {
			continue
		}
		holder := holderInState(resource, reference)
		if holder.Grip == awsdeps.Firm && l.mayMeanOtherAccount(resource) {
			holder.Grip = awsdeps.Loose
			holder.Note = "has another provider, and may mean a namesake in another account"
		}
		l.add(holder, resource, "")
	}
}

// addNewReferences adds the resources that do not hold the target yet, but that this update gives its old id.
func (l linker) addNewReferences() {
	target := l.removal.Resource
	// Where the id is a name, the new reference can be meant for a new resource of that name.
	if target.Kind().KnownByName {
		return
	}
	isReferrer := map[model.Resource]bool{}
	for _, resource := range l.removal.Referrers {
		isReferrer[resource] = true
	}
	for _, resource := range l.index().newMentions[target.Old.ID] {
		if resource == target || l.linked[resource] || isReferrer[resource] {
			continue
		}
		reference := resource.ReferenceTo(target.Kind())
		property := reference.PropertyNaming(resource.Inputs(), target)
		part := resource.Decl.Part
		becomesPartOfTarget := part != nil && resource.Inputs().Get(part.Of).Text() == target.Old.ID
		if !reference.Declared() || property == "" || becomesPartOfTarget {
			continue
		}
		holder := awsdeps.Holder{Type: reference.As, ID: string(resource.URN), Name: resource.Quoted()}
		if onlyNamesTarget(resource, reference, resource.Inputs()) {
			holder.Grip = awsdeps.Dangling
		}
		l.add(holder, resource, property)
	}
}

// add appends a holder to the removal. owner is the zero value for a holder outside the stack.
// newReference is the property through which this update makes the owner a holder, or "" if it is one already.
func (l linker) add(holder awsdeps.Holder, owner model.Resource, newReference string) {
	linked := model.LinkedHolder{
		Holder:       holder,
		Behavior:     l.Catalog.HolderBehaviors[holder.Type],
		Owner:        owner,
		NewReference: newReference,
		Unmanaged:    !owner.Exists(),
	}
	if owner.Exists() {
		l.linked[owner] = true
		linked.Reference = owner.ReferenceTo(l.removal.Kind()).For(holder)
		// If the setting itself is what holds, an edit releases the target whatever instances are running.
		if linked.Reference.HoldsWhenIdle {
			linked.Behavior.RunsInstances = false
		}
	}
	if l.removal.Kind().IsUsedIndirectly() {
		linked.Containers = l.resourcesWithKeys(holder.Keys)
	} else if owner.Exists() && linked.Behavior.Nested {
		l.setContainers(&linked)
	}
	l.removal.Holders = append(l.removal.Holders, linked)
}

// setContainers finds the resources that a nested holder lives in. The owner can be one of them: a listener that was
// added by hand has no resource of its own, so its load balancer counts as its owner.
func (l linker) setContainers(holder *model.LinkedHolder) {
	// The first key is the holder's own, except for an entry such as a rule, which has none.
	keys := holder.Keys
	if !holder.Behavior.Entry && len(keys) > 0 {
		keys = keys[1:]
	}
	holder.Containers = slices.DeleteFunc(l.resourcesWithKeys(keys), func(r model.Resource) bool {
		return r.Decl.Attachment || r.Decl.Controls.Scope == model.ControlsAnything
	})
	if !slices.Contains(holder.Containers, holder.Owner) {
		return
	}
	namesTarget := holder.Reference.OldPropertyNaming(holder.Owner.Old, l.removal.Resource) != ""
	// A container of an undeclared type that names the target is assumed to do so through this holder.
	hasInputForHolder := holder.Reference.As == holder.Type || !holder.Reference.Declared() && namesTarget
	holder.OwnerIsOnlyContainer = !hasInputForHolder
	holder.Unmanaged = !hasInputForHolder || !namesTarget
}

// hideHoldersWithSecretNames handles a resource of the stack whose name is encrypted in the state, such as an object
// with a secret key. AWS lists that object in the clear, and it matches no resource. So any holder of that type with no
// owner may be the stack's own: it must not block, and its name must not be printed.
func (l linker) hideHoldersWithSecretNames() {
	done := map[awsdeps.HolderType]bool{}
	for _, resource := range l.removal.Referrers {
		holderType := resource.ReferenceTo(l.removal.Kind()).As
		if !l.index().hasSecretKey[resource] || l.linked[resource] || done[holderType] {
			continue
		}
		done[holderType] = true
		for i := range l.removal.Holders {
			holder := &l.removal.Holders[i]
			couldBeResource := holder.Behavior.Data || holder.Type == holderType
			if holder.Unmanaged && holder.Grip == awsdeps.Firm && couldBeResource {
				holder.Grip = awsdeps.Loose
				holder.Note = "may be " + resource.Quoted() + ", whose name is a secret"
				holder.ID, holder.Name, holder.Detail = props.Redacted, props.Redacted, ""
			}
		}
	}
}

// isPartOfTarget reports whether a resource is a part of the target, such as a security group's own rule.
// A part that names its own group never blocks the group's delete.
func (l linker) isPartOfTarget(r model.Resource) bool {
	return r.Decl.Part != nil && r.Old.Property(r.Decl.Part.Of).Text() == l.removal.Old.ID
}

// holderInState describes a resource as a holder from its state alone.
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
	if onlyNamesTarget(r, reference, r.Old.Inputs()) {
		holder.Grip = awsdeps.Dangling
		holder.Note = "will fail on its next launch"
	}
	return holder
}

// onlyNamesTarget reports whether a resource with these inputs refers to the target without blocking its delete,
// as a launch template or an ECS service with no tasks refers to a security group.
func onlyNamesTarget(r model.Resource, reference model.Reference, inputs props.Value) bool {
	return reference.NamesOnly || r.Idle(inputs) && !reference.HoldsWhenIdle
}
