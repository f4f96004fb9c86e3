package fate

import (
	"slices"
	"strings"

	"replaceguard/awsdeps"
	"replaceguard/internal/fix"
	"replaceguard/internal/model"
	"replaceguard/internal/props"
	"replaceguard/plan"
)

// keptOwner decides for an owner that the update leaves as it is or updates in place. The owner's new inputs decide,
// because its planned outputs can still show values that the update is about to change.
func (j judge) keptOwner(holder model.LinkedHolder) Verdict {
	owner := holder.Owner
	newInput := j.newInputNamingTarget(holder)
	isTemplateOrScript := owner.Decl.Controls.Scope == model.ControlsAnything
	canBlock := holder.Grip != awsdeps.Dangling
	switch {
	// The pack cannot tell what an edit to a CloudFormation template or a script does.
	case isTemplateOrScript && owner.Edited():
		return unknown("may follow the change")
	case isTemplateOrScript && newInput == "":
		return stays("does not change this part")
	case canBlock && scalesToZero(holder) && (holder.Behavior.RunsInstances || newInput != ""):
		return unknown("scales to zero")
	case canBlock && holder.Behavior.RunsInstances:
		return runningInstances(holder, newInput != "")
	// No edit releases a pinned holder. A Lambda function's published versions keep their security groups, for example.
	case holder.Pinned:
		return stays("does not change this part")
	case holder.OwnerIsOnlyContainer:
		return stays("")
	case newInput != "":
		return j.ownerKeepsReference(owner, newInput)
	}
	if oldInput := j.oldInputNamingTarget(holder); oldInput != "" {
		return j.ownerDropsReference(holder, oldInput)
	}
	return j.ownerNeverHadReference(holder)
}

// scalesToZero reports whether this update stops all of the tasks or instances through which the owner holds the target.
func scalesToZero(holder model.LinkedHolder) bool {
	owner := holder.Owner
	return owner.Idle(owner.Inputs()) && !owner.Idle(owner.Old.Inputs()) && !holder.Reference.HoldsWhenIdle
}

// runningInstances decides for an Auto Scaling group. Its instances keep the security groups and subnet that they were
// launched with, so they let go only if the update replaces them, as an `instanceRefresh` does.
func runningInstances(holder model.LinkedHolder, stillNamesTarget bool) Verdict {
	owner := holder.Owner
	movesAway := holder.Reference.Declared() && !stillNamesTarget
	replacesInstances := owner.Decl.ReplacesInstances != nil && owner.Decl.ReplacesInstances(owner.Inputs())
	if movesAway || replacesInstances {
		return unknown("may replace its instances in time")
	}
	return stays("keeps its running instances").withFix(fix.ReplaceInstances.With(owner.Quoted()))
}

// ownerKeepsReference decides for an owner whose new inputs still have the target's old id or name in a property.
// It works out how that came about, because each cause has its own fix.
func (j judge) ownerKeepsReference(owner model.Resource, property string) Verdict {
	isReplaced := j.target.Op == plan.Replace
	usesOutput := isReplaced && slices.Contains(owner.After.PropertyDependencies[property], j.target.URN)
	switch {
	case owner.Goal != nil && plan.Covers(owner.Goal.IgnoreChanges, property):
		ignored := ignoredPaths(owner.Goal.IgnoreChanges, property)
		return stays("ignores changes to `" + ignored + "`").withFix(fix.Unignore.With(ignored, owner.Quoted()))
	// An output of the new target could not have the old id, unless `--target` has left the owner as it was.
	case owner.Goal == nil, usesOutput && !j.refersByUnchangedName(owner, property):
		return stays("is left out of this update").withFix(fix.AddToTargets.With(owner.Quoted()))
	// The owner follows the target's output, which looks old only because the new target has the same name.
	case usesOutput:
		return released
	case isReplaced:
		return stays("names the old one in `" + property + "`").withFix(j.fixForOldID(owner, property))
	}
	return stays("still names it in `" + property + "`").withFix(j.fixForOldID(owner, property))
}

// refersByUnchangedName reports whether a property has the target's name, and the target's replacement keeps that name.
func (j judge) refersByUnchangedName(owner model.Resource, property string) bool {
	oldName := j.target.OldName().Text()
	newName := j.target.Planned(j.target.NameProperty()).Text()
	return newName == oldName && slices.Contains(owner.Inputs().Get(property).Texts(), oldName)
}

// ignoredPaths returns the entries of an ignoreChanges option that cover a property, or "" if none does.
// They are joined for a message that puts the whole between backquotes.
func ignoredPaths(ignoreChanges []string, property string) string {
	var paths []string
	for _, path := range ignoreChanges {
		if plan.Covers([]string{path}, property) {
			paths = append(paths, path)
		}
	}
	return strings.Join(paths, "` and `")
}

// ownerDropsReference decides for an owner whose old inputs named the target in a property, and whose new inputs do not.
// That releases the target, except where the provider sends no change to AWS.
func (j judge) ownerDropsReference(holder model.LinkedHolder, property string) Verdict {
	owner := holder.Owner
	// An owner that was not registered keeps its old inputs, so the reference is still there, but encrypted.
	if owner.Goal == nil {
		return j.ownerKeepsReference(owner, property)
	}
	// An instance keeps its security groups when the program stops setting `vpcSecurityGroupIds`, for example.
	isOmitted := holder.Reference.Declared() && firstPropertySet(holder) == ""
	if isOmitted && j.plannedOutputsNameTarget(holder) {
		why := "leaves `" + property + "` out, which changes nothing in AWS"
		return stays(why).withFix(fix.SetProperty.With(property, owner.Quoted()))
	}
	value := owner.Inputs().Get(property)
	isEmptyList := value.IsList() && !value.Has(func(props.Value) bool { return true })
	if isEmptyList && !holder.Reference.MayBeEmpty {
		return unknown("gets an empty list, which the provider may not send")
	}
	return released
}

// firstPropertySet returns the first property that could hold the reference and that the program sets, or "".
func firstPropertySet(holder model.LinkedHolder) string {
	for _, property := range holder.Reference.Properties {
		if !holder.Owner.Inputs().Get(property).Absent() {
			return property
		}
	}
	return ""
}

// ownerNeverHadReference decides for a reference that AWS has, but that is in neither the old nor the new inputs.
func (j judge) ownerNeverHadReference(holder model.LinkedHolder) Verdict {
	owner := holder.Owner
	if !holder.Reference.Declared() && j.mayFollowTarget(owner) {
		return unknown("may follow the change")
	}
	property := firstPropertySet(holder)
	if property == "" {
		return stays("does not manage this reference")
	}
	// If the provider sends a changed list to AWS as a whole, that list overwrites whatever was added by hand.
	sendsWholeList := !holder.Behavior.Entry && !holder.Reference.SendsOnlyChanges
	if sendsWholeList && !owner.Inputs().Get(property).Equal(owner.Old.Inputs().Get(property)) {
		return released
	}
	return j.referenceAddedByHand(holder)
}

// mayFollowTarget reports whether an owner may let go through an input that the catalog does not describe.
func (j judge) mayFollowTarget(owner model.Resource) bool {
	if j.Waits(owner.Change, j.target.Change) {
		return true
	}
	return owner.Decl.Controls.Scope == model.ControlsUnknown && owner.Edited()
}

// referenceAddedByHand decides for drift, such as a security group that someone added to an instance in the console.
// The provider undoes drift only after a refresh has recorded it in the state.
func (j judge) referenceAddedByHand(holder model.LinkedHolder) Verdict {
	const why = "was given it outside Pulumi, which only `--refresh` undoes"
	refreshes := j.Flags.Refreshes()
	isInOldOutputs := holder.Reference.PropertyNaming(holder.Owner.Old.Outputs(), j.target.Resource) != ""
	providerSeesDrift := isInOldOutputs || refreshes == plan.Yes
	switch {
	case providerSeesDrift && !j.plannedOutputsNameTarget(holder):
		return released
	case refreshes == plan.No && holder.Behavior.HoldsUntilEdited:
		return stays(why)
	}
	return unknown(why)
}
