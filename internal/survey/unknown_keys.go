package survey

import (
	"fmt"
	"slices"

	"replaceguard/internal/awsterms"
	"replaceguard/internal/model"
	"replaceguard/plan"
)

// This file is about keys with a part that is unknown until the update. Only a key that is probed Always comes here.

// hasUnknownContainer reports a request such as that of a subnet whose `vpcId` is unknown. AWS cannot be asked about it.
func hasUnknownContainer(request *model.KeyRequest) bool {
	return !request.Key.Known() && len(request.Key.KnownParts) < len(request.UniqueKey.Parts)-1
}

// reportUnknownContainer records such a request as not checked, since the unknown id may be that of a VPC that exists.
// It says nothing if the id comes from a VPC that this update creates, where nothing can be in the way.
// isNew remembers the answers, since many resources take their container from the same sources.
func (r *Run) reportUnknownContainer(request *model.KeyRequest, isNew map[string]bool) {
	key, parts := request.Key, request.UniqueKey.Parts
	if r.Mode != plan.Previewing {
		return
	}
	tokens, sources := parts[len(key.KnownParts)].Of, request.After.PropertyDependencies[key.UnknownInput]
	question := fmt.Sprintf("%q %q", tokens, sources)
	if _, asked := isNew[question]; !asked {
		isNew[question] = r.comesFromNew(tokens, sources)
	}
	if !isNew[question] {
		r.keyNotChecked(request, fmt.Sprintf("its `%s` is unknown until the update, and may be one that exists", key.UnknownInput), false)
	}
}

// reportUnknownName handles a request whose last part is unknown. If its container is empty, any value will do.
func (r *Run) reportUnknownName(request *model.KeyRequest, objects []awsterms.Object) {
	container := request.Key.KnownParts
	isInContainer := func(object awsterms.Object) bool { return slices.Equal(object.Parts[:len(container)], container) }
	if slices.ContainsFunc(objects, isInContainer) {
		r.keyNotChecked(request, fmt.Sprintf("its `%s` is unknown until the update", request.Key.UnknownInput), false)
	}
}

// comesFromNew reports whether an unknown value comes from a resource that has one of the types and that the update creates.
// It can come directly, through other resources, or from a component that has the new resource as a child.
func (r *Run) comesFromNew(tokens []string, origins []plan.URN) bool {
	seen := map[plan.URN]bool{}
	isNew := func(change *plan.Change) bool {
		return slices.Contains(tokens, change.Type) && change.Creates() && change.After != nil
	}
	for sources := slices.Clone(origins); len(sources) > 0; sources = sources[1:] {
		source := r.Find(sources[0])
		if source == nil || source.After == nil || seen[source.URN] {
			continue
		}
		isComponent := source.Goal != nil && source.Goal.Provider.URN == ""
		isItsNewChild := func(other *plan.Change) bool { return isNew(other) && r.Waits(other, source) }
		if isNew(source) || isComponent && slices.ContainsFunc(r.Changes, isItsNewChild) {
			return true
		}
		seen[source.URN] = true
		sources = append(sources, source.After.Dependencies...)
	}
	return false
}
