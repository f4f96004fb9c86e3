package kinds

import (
	"strconv"

	"replaceguard/awsdeps"
	"replaceguard/internal/awsterms"
	"replaceguard/internal/model"
	"replaceguard/internal/props"
	"replaceguard/internal/sgrules"
	"replaceguard/plan"
)

// PermissionKey is one permission of a security group, such as ingress on TCP port 22 from 10.0.0.0/8. AWS refuses a
// permission that the group has already, whether that came from a standalone rule, from an inline list or from a person.
var PermissionKey = &model.UniqueKey{
	Tokens: []string{typeRule, typeIngressRule, typeEgressRule, TypeGroup, typeDefaultGroup}, Noun: securityGroup.Noun,
	Scope: model.Everywhere, Error: "InvalidPermission.Duplicate", Probe: "permissions", ProbeWhen: model.EvenIfInState,
	List: func(stack model.Stack) model.KeyReader {
		return &permissionReader{stack: stack, groups: groupFinder{stack: stack}, inline: map[GroupDirection]sgrules.Allowed{}}
	},
	Source: apiPage("ec2", "AuthorizeSecurityGroupIngress"),
}

// permissionReader reads the permissions of standalone rules and of inline lists.
type permissionReader struct {
	stack  model.Stack
	groups groupFinder
	// inline has what each managed list allows after the update, so that a long list is read only once.
	inline map[GroupDirection]sgrules.Allowed
	// standalone has, by group id, what the standalone rules of the state allow. It is built on first use.
	standalone map[string]sgrules.Allowed
}

func permissionKey(groupID string, grant sgrules.Grant) model.Key {
	parts := awsterms.PermissionKey(groupID, grant.Direction, grant.Protocol, grant.From, grant.To, grant.Source)
	return model.Key{Parts: parts, Secret: grant.Secret, Description: grant.String()}
}

// PermissionIn returns the group and the permission that the parts of a PermissionKey stand for.
func PermissionIn(key []string) (groupID string, permission awsdeps.Permission) {
	from, _ := strconv.Atoi(key[3])
	to, _ := strconv.Atoi(key[4])
	return key[0], awsdeps.Permission{Direction: key[1], Protocol: key[2], From: from, To: to, Source: key[5]}
}

// InState reads a group's inputs and not its outputs, since after a refresh those list its standalone rules too.
func (p *permissionReader) InState(r model.Resource) (keys []model.Key, mayHaveMore bool) {
	old := r.Old.Inputs()
	if IsStandaloneRule(r.Type) {
		groupID := r.Old.Property("securityGroupId").Text()
		for _, grant := range sgrules.Standalone(DirectionOf(r.Type), old, groupID) {
			keys = append(keys, permissionKey(groupID, grant))
		}
		return keys, old.Has(props.Value.Sealed)
	}
	for _, direction := range Directions {
		for _, grant := range sgrules.Inline(direction, old.Get(direction), r.Old.ID) {
			keys = append(keys, permissionKey(r.Old.ID, grant))
		}
	}
	return keys, true
}

func (p *permissionReader) MayHave(r model.Resource, key []string) (isOwner bool, doubt string) {
	groupID, permission := PermissionIn(key)
	if IsStandaloneRule(r.Type) {
		ownGroup := r.Old.Property("securityGroupId")
		mayBeInGroup := ownGroup.Sealed() || ownGroup.Text() == groupID
		return mayBeInGroup && sgrules.MayGrant(DirectionOf(r.Type), r.Old.Inputs(), groupID, permission), ""
	}
	// An inline list revokes whatever the state records and the list lacks.
	if r.Old.ID == groupID && !ManagedList(r, permission.Direction).Absent() {
		return false, "the group's inline `" + permission.Direction + "` may revoke it first"
	}
	return false, ""
}

func (p *permissionReader) GivesUp(r model.Resource, key []string) plan.Answer {
	groupID, permission := PermissionIn(key)
	if IsStandaloneRule(r.Type) {
		if sgrules.AllowedBy(sgrules.Standalone(DirectionOf(r.Type), r.Inputs(), groupID))[permission] || r.Goal == nil {
			return plan.No
		}
		return plan.Yes
	}
	list, where := ManagedList(r, permission.Direction), GroupDirection{r, permission.Direction}
	if p.inline[where] == nil {
		p.inline[where] = sgrules.AllowedBy(sgrules.Inline(permission.Direction, list, groupID))
	}
	switch {
	case list.Absent(), p.inline[where][permission]:
		return plan.No
	case list.Has(props.Value.Unknown):
		return plan.Maybe
	}
	return plan.Yes
}

// Requested needs a whole preview. A running update cannot tell a new rule from an imported one.
func (p *permissionReader) Requested(r model.Resource) []model.Key {
	switch {
	case p.stack.Mode != plan.Previewing || r.Unplanned:
		return nil
	case IsStandaloneRule(r.Type):
		return p.requestedByRule(r)
	}
	var keys []model.Key
	for _, direction := range Directions {
		if !ManagedList(r, direction).Absent() && SendsList(r, direction) {
			keys = append(keys, p.requestedInline(r, direction)...)
		}
	}
	return keys
}

func (p *permissionReader) requestedByRule(rule model.Resource) (keys []model.Key) {
	if !rule.Creates() {
		return nil
	}
	group, given := p.groups.groupOf(rule), rule.Inputs().Get("securityGroupId")
	groupID := given.Text()
	if given.Unknown() && group.Exists() {
		groupID = string(group.URN)
	}
	for _, grant := range sgrules.Standalone(DirectionOf(rule.Type), rule.Inputs(), groupID) {
		sourceIsNew := grant.Awaiting != ""
		if source := p.stack.SoleSource(rule, grant.Awaiting, TypeGroup); sourceIsNew && source.Exists() {
			grant.Source = string(source.URN)
		}
		if groupID != "" && grant.Source != "" {
			key := permissionKey(groupID, grant)
			key.About, key.InNewResource, key.Doubt = group, given.Unknown() || sourceIsNew, rule.Doubt
			keys = append(keys, key)
		}
	}
	return keys
}

// requestedInline returns the permissions that the provider will send, which are those that the group's state lacks.
func (p *permissionReader) requestedInline(group model.Resource, direction string) (keys []model.Key) {
	groupID, isNew := string(group.URN), group.Op != plan.Keep || !group.Owned()
	needsNoCall := func(awsdeps.Permission) bool { return false }
	if !isNew {
		groupID, needsNoCall = group.Old.ID, p.alreadyInline(group, direction)
	}
	listed := sgrules.Allowed{}
	for _, grant := range sgrules.Inline(direction, ManagedList(group, direction), groupID) {
		// The provider sends a permission once, however often the list has it.
		if grant.Awaiting != "" || listed[grant.Permission] || needsNoCall(grant.Permission) {
			continue
		}
		listed[grant.Permission] = true
		key := permissionKey(groupID, grant)
		// A refresh puts every permission that exists into the group's state.
		key.About, key.InNewResource, key.SkippedIfPresent = group, isNew, p.stack.Flags.Refreshes()
		keys = append(keys, key)
	}
	return keys
}

// alreadyInline returns a test for the permissions that a group has had inline before this update.
func (p *permissionReader) alreadyInline(group model.Resource, direction string) func(awsdeps.Permission) bool {
	outputs, id := group.Old.Outputs().Get(direction), group.Old.ID
	recorded := sgrules.AllowedBy(sgrules.Inline(direction, outputs, id))
	declared := sgrules.AllowedBy(sgrules.Inline(direction, group.Old.Inputs().Get(direction), id))
	mayBeRecorded := outputs.Has(props.Value.Sealed)
	return func(permission awsdeps.Permission) bool {
		return recorded[permission] || (declared[permission] || mayBeRecorded) && !p.standaloneIn(id)[permission]
	}
}

func (p *permissionReader) standaloneIn(groupID string) sgrules.Allowed {
	if p.standalone == nil {
		p.standalone = map[string]sgrules.Allowed{}
		for _, change := range p.stack.Changes {
			if !IsStandaloneRule(change.Type) || !change.Owned() {
				continue
			}
			id := change.Old.Property("securityGroupId").Text()
			if p.standalone[id] == nil {
				p.standalone[id] = sgrules.Allowed{}
			}
			p.standalone[id].Add(Permissions(change.Old))
		}
	}
	return p.standalone[groupID]
}
