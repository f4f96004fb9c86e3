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

// edit decides for a holder that the update keeps, from its new inputs: outputs go stale.
func (j judge) edit(l model.LinkedHolder) Verdict {
	member := l.Owner
	naming := l.Reference.PropertyNaming(member.Inputs(), j.target.Resource)
	holds := l.Grip != awsdeps.Dangling
	stops := member.Idle(member.Inputs()) && !member.Idle(member.Old.Inputs()) && !l.Reference.HoldsWhenIdle
	switch {
	case member.Decl.Controls.Scope == model.ControlsAnything && member.Edited():
		return unknown("may follow the change")
	case member.Decl.Controls.Scope == model.ControlsAnything && naming == "":
		return stays("does not change this part")
	case holds && stops && (l.Behavior.RunsInstances || naming != ""):
		return unknown("scales to zero")
	case holds && l.Behavior.RunsInstances:
		return j.fleet(l, naming)
	case l.Pinned:
		return stays("does not change this part")
	case l.OwnerIsOnlyContainer:
		return stays("")
	case naming != "":
		return j.stillNamed(member, naming)
	}
	if named := l.Reference.OldPropertyNaming(member.Old, j.target.Resource); named != "" {
		return j.dropped(l, named)
	}
	return j.neverNamed(l)
}

// given returns the first of a reference's properties that the program sets, or "".
func given(l model.LinkedHolder) string {
	for _, property := range l.Reference.Properties {
		if !l.Owner.Inputs().Get(property).Absent() {
			return property
		}
	}
	return ""
}

// dropped decides for a reference that was in the program and no longer is.
func (j judge) dropped(l model.LinkedHolder, named string) Verdict {
	member, value := l.Owner, l.Owner.Inputs().Get(named)
	if member.Goal == nil {
		return j.stillNamed(member, named)
	}
	leftOut := l.Reference.Declared() && given(l) == ""
	emptied := value.IsList() && !value.Has(func(props.Value) bool { return true })
	switch {
	case leftOut && l.Reference.PropertyNaming(member.After.Outputs, j.target.Resource) != "":
		return Verdict{Stays, "leaves `" + named + "` out, which changes nothing in AWS", fix.SetProperty.With(named, member.Quoted())}
	case emptied && !l.Reference.MayBeEmpty:
		return unknown("gets an empty list, which the provider may not send")
	}
	return released
}

// neverNamed decides for a reference that is in AWS and was not seen in the program.
func (j judge) neverNamed(l model.LinkedHolder) Verdict {
	member, property := l.Owner, given(l)
	switch {
	case !l.Reference.Declared() && (j.Waits(member.Change, j.target.Change) || member.Decl.Controls.Scope == model.ControlsUnknown && member.Edited()):
		return unknown("may follow the change")
	case property == "":
		return stays("does not manage this reference")
	case l.Behavior.Entry || l.Reference.SendsOnlyChanges || member.Inputs().Get(property).Equal(member.Old.Inputs().Get(property)):
		return j.drift(l)
	}
	return released
}

// drift decides for a reference that was added by hand. The provider undoes it once the state has it.
func (j judge) drift(l model.LinkedHolder) Verdict {
	const why = "was given it outside Pulumi, which only `--refresh` undoes"
	member, refreshes := l.Owner, j.Flags.Refreshes()
	recorded := l.Reference.PropertyNaming(member.Old.Outputs(), j.target.Resource) != ""
	switch {
	case (recorded || refreshes == plan.Yes) && l.Reference.PropertyNaming(member.After.Outputs, j.target.Resource) == "":
		return released
	case refreshes == plan.No && l.Behavior.HoldsUntilEdited:
		return stays(why)
	}
	return unknown(why)
}

// stillNamed explains why a holder's new inputs have the old id.
func (j judge) stillNamed(member model.Resource, property string) Verdict {
	follows := j.target.Op == plan.Replace && slices.Contains(member.After.PropertyDependencies[property], j.target.URN)
	switch {
	case member.Goal != nil && plan.Covers(member.Goal.IgnoreChanges, property):
		ignored := ignoring(member.Goal.IgnoreChanges, property)
		return Verdict{Stays, "ignores changes to `" + ignored + "`", fix.Unignore.With(ignored, member.Quoted())}
	case member.Goal == nil, follows && !j.keepsName(member, property):
		return Verdict{Stays, "is left out of this update", fix.Target.With(member.Quoted())}
	case follows:
		// It follows the resource's output, which only looks old because the name is reused.
		return released
	case j.target.Op == plan.Replace:
		return Verdict{Stays, "names the old one in `" + property + "`", j.repoint(member, property)}
	}
	return Verdict{Stays, "still names it in `" + property + "`", j.repoint(member, property)}
}

// ignoring words the entries of an ignoreChanges option that cover a property.
func ignoring(ignored []string, property string) string {
	paths := slices.DeleteFunc(slices.Clone(ignored), func(path string) bool { return !plan.Covers([]string{path}, property) })
	return strings.Join(paths, "` and `")
}

// keepsName reports whether a property refers to a replaced resource by a name that does not change.
func (j judge) keepsName(member model.Resource, property string) bool {
	name := j.target.OldName().Text()
	return j.target.Planned(j.target.NameProperty()).Text() == name && slices.Contains(member.Inputs().Get(property).Texts(), name)
}

// fleet decides for running instances, which keep what they were launched with.
func (j judge) fleet(l model.LinkedHolder, naming string) Verdict {
	member := l.Owner
	leavesIt := l.Reference.Declared() && naming == ""
	if leavesIt || member.Decl.ReplacesInstances != nil && member.Decl.ReplacesInstances(member.Inputs()) {
		return unknown("may replace its instances in time")
	}
	return Verdict{Stays, "keeps its running instances", fix.CycleFleet.With(member.Quoted())}
}
