package survey

import (
	"slices"
	"strings"

	"replaceguard/internal/model"
	"replaceguard/internal/props"
	"replaceguard/plan"
)

// possibleControllers returns the changing resources that depend on the target and could control more than themselves, the nearest first.
func (x *index) possibleControllers(target model.Resource) (makers []model.PossibleController) {
	found := slices.Concat(x.dependents[target.Old.URN], x.referring(target))
	if !target.Kind().KnownByName {
		// A template or a script can have the id pasted into its text.
		hasID := func(leaf props.Value) bool { return strings.Contains(leaf.Text(), target.Old.ID) }
		for _, launcher := range x.templatesAndScripts {
			if launcher.Old.Inputs().Has(hasID) {
				found = append(found, launcher)
			}
		}
	}
	direct, seen := len(found), map[model.Resource]bool{target: true}
	if target.Kind().IsUsedIndirectly() {
		for _, change := range x.Changes {
			if change.Owned() {
				found = append(found, x.Of(change))
			}
		}
	}
	for i := 0; i < len(found); i++ {
		maker := model.PossibleController{Resource: found[i], Direct: i < direct}
		if seen[maker.Resource] || !x.leadsToController()[maker.Old.URN] {
			continue
		}
		seen[maker.Resource], found = true, append(found, x.dependents[maker.Old.URN]...)
		if maker.Decl.Controls.Scope != model.ControlsNothing && mayLetGo(maker, target) {
			makers = append(makers, maker)
		}
	}
	return makers
}

// findPathsToControllers spares each target a walk through dependents among which there is no maker.
func (x *index) findPathsToControllers() map[plan.URN]bool {
	sources, near := map[plan.URN][]plan.URN{}, map[plan.URN]bool{}
	var frontier []plan.URN
	for source, dependents := range x.dependents {
		for _, dependent := range dependents {
			sources[dependent.Old.URN] = append(sources[dependent.Old.URN], source)
			if dependent.Decl.Controls.Scope != model.ControlsNothing {
				frontier = append(frontier, dependent.Old.URN)
			}
		}
	}
	for ; len(frontier) > 0; frontier = frontier[1:] {
		if urn := frontier[0]; !near[urn] {
			near[urn], frontier = true, append(frontier, sources[urn]...)
		}
	}
	return near
}

// mayLetGo reports whether the update does something to a maker that could release the target.
func mayLetGo(maker model.PossibleController, target model.Resource) bool {
	reach := maker.Decl.Controls.Scope
	switch {
	case maker.Op == plan.Undecided, maker.Op == plan.Replace && reach == model.ControlsAnything:
		return true
	case maker.Removes():
		return !maker.StaysInAWS()
	case !maker.Edited():
		return false
	case reach == model.ControlsAnything:
		return true
	}
	stillNamesIt := maker.ReferenceTo(target.Kind()).PropertyNaming(maker.Inputs(), target) != ""
	return !stillNamesIt && (maker.Direct || reach == model.ControlsUnknown)
}
