package policies

import (
	"slices"
	"strings"

	"replaceguard/awsdeps"
	"replaceguard/internal/props"
	"replaceguard/internal/sgrules"
	"replaceguard/plan"
)

// stackIndex finds a stack's resources by what AWS calls them and by what they refer to.
type stackIndex struct {
	plan *plan.Plan
	// byKey maps ids and ARNs, as in awsdeps.Holder.Keys, to the resources that control that thing.
	byKey map[string][]*plan.Change
	// mentions maps each text in the old inputs to the resources that have it.
	mentions map[string][]*plan.Change
	// newMentions is the same for the new inputs of the types that can hold a kind.
	newMentions map[string][]*plan.Change
	// dependents maps a URN to the resources that depended on it.
	dependents map[plan.URN][]*plan.Change
	// rulesOn maps a security group's id to the standalone rules in it.
	rulesOn map[string][]*plan.Change
	// sealedRules are the standalone rules with an input that the state holds as ciphertext.
	sealedRules []*plan.Change
	// created maps a type to its new resources.
	created  map[string][]*plan.Change
	clusters []string
}

// ownedThrough lists outputs that name a thing which the resource owns under another id than its own.
var ownedThrough = []string{"arn", "networkInterfaceId", "networkInterfaceIds", "spotInstanceId", "vpcEndpointId"}

// attachments control one reference of a thing and nothing else about it.
var attachments = []string{typeGroupAttachment, typeEndpointAssociation, typeFleetAttachment}

func newStackIndex(p *plan.Plan) *stackIndex {
	x := &stackIndex{
		plan: p, byKey: map[string][]*plan.Change{}, mentions: map[string][]*plan.Change{}, newMentions: map[string][]*plan.Change{},
		dependents: map[plan.URN][]*plan.Change{}, rulesOn: map[string][]*plan.Change{}, created: map[string][]*plan.Change{},
	}
	for _, change := range p.Changes {
		if change.Imported {
			x.addKeys(change, change.After.Outputs.Get("id").Text(), change.After.Outputs.Get)
		} else if change.Op == plan.Create {
			x.created[canonical(change.Type)] = append(x.created[canonical(change.Type)], change)
		}
		if change.After != nil && change.Goal != nil && !change.Imported && !change.Unplanned && referrerTypes()[canonical(change.Type)] {
			for _, text := range change.Inputs().Texts() {
				x.newMentions[text] = append(x.newMentions[text], change)
			}
		}
		if !change.Owned() || strings.HasPrefix(change.Type, "pulumi:") {
			continue
		}
		for _, urn := range change.Old.Dependencies {
			x.dependents[urn] = append(x.dependents[urn], change)
		}
		if mayHold(change) {
			x.addKeys(change, change.Old.ID, change.Old.Property)
			x.addReferences(change)
		}
	}
	return x
}

// mayHold spares the index from decoding the resources, often most of a stack, that never hold any kind.
func mayHold(change *plan.Change) bool {
	module, _, _ := strings.Cut(change.Type, "/")
	return strings.HasPrefix(module, "aws") && !slices.Contains([]string{
		"aws:iam", "aws:s3", "aws:route53", "aws:cloudwatch", "aws:ssm", "aws:sns", "aws:sqs", "aws:dynamodb", "aws:kms", "aws:ecr",
	}, module)
}

func (x *stackIndex) addKeys(change *plan.Change, id string, property func(string) props.Value) {
	switch change.Type {
	case typeFleet:
		id = awsdeps.FleetKey + id
	case typeNodeGroup:
		id = awsdeps.NodeGroupKey + id
	case typeFleetAttachment:
		id = awsdeps.FleetKey + property("autoscalingGroupName").Text()
	case typeVPCAssociation:
		id = property("securityGroupId").Text() + "," + property("vpcId").Text()
	}
	keys := []string{id}
	if _, holds := holderTraits[canonical(change.Type)]; holds || strings.HasSuffix(change.Type, ":SpotInstanceRequest") {
		for _, name := range ownedThrough {
			keys = append(keys, property(name).Texts()...)
		}
	} else {
		keys = append(keys, property("arn").Text())
	}
	for _, key := range slices.Compact(slices.Sorted(slices.Values(keys))) {
		if key != "" {
			x.byKey[key] = append(x.byKey[key], change)
		}
	}
}

func (x *stackIndex) addReferences(change *plan.Change) {
	inputs := change.Old.Inputs()
	for _, text := range inputs.Texts() {
		x.mentions[text] = append(x.mentions[text], change)
	}
	switch {
	case isStandaloneRule(change):
		group := change.Old.Property("securityGroupId").Text()
		x.rulesOn[group] = append(x.rulesOn[group], change)
		if inputs.Has(props.Value.Sealed) {
			x.sealedRules = append(x.sealedRules, change)
		}
	case change.Type == typeService:
		x.clusters = append(x.clusters, inputs.Get("cluster").Text())
	case change.Type == "aws:ecs/cluster:Cluster":
		x.clusters = append(x.clusters, change.Old.ID)
	}
}

// referring returns the resources whose old inputs name a removal's resource.
func (x *stackIndex) referring(rm *removal) []*plan.Change {
	old := rm.Old
	seen := map[*plan.Change]bool{rm.Change: true}
	var found []*plan.Change
	for _, change := range slices.Concat(x.mentions[old.ID], x.mentions[old.Property("name").Text()], x.dependents[old.URN]) {
		if seen[change] || !mayHold(change) {
			continue
		}
		seen[change] = true
		if entry, _ := rm.kind.referrerFor(change); entry.named(change.Old, old) != "" {
			found = append(found, change)
		}
	}
	return found
}

// controller returns the resource of this stack that decides whether a live holder keeps holding, or nil.
func (x *stackIndex) controller(rm *removal, holder awsdeps.Holder) *plan.Change {
	var candidates []*plan.Change
	if holder.Rule != nil {
		if rule := x.ruleWith(holder.ID, *holder.Rule); rule != nil {
			return rule
		}
		candidates = x.possibleOwners(holder.ID, *holder.Rule)
	}
	for _, key := range holder.Keys {
		candidates = append(candidates, x.byKey[key]...)
	}
	// Several resources can stand for one thing, such as an instance and an attachment to its interface.
	for _, change := range candidates {
		if entry, _ := rm.kind.referrerFor(change); change.Old != nil && entry.named(change.Old, rm.Old) != "" {
			return change
		}
	}
	for _, change := range candidates {
		if !slices.Contains(attachments, change.Type) {
			return change
		}
	}
	return nil
}

// ruleWith returns the standalone rule of the old state that has a permission of a group, or nil.
func (x *stackIndex) ruleWith(groupID string, permission awsdeps.Permission) *plan.Change {
	for _, rule := range x.rulesOn[groupID] {
		if slices.Contains(oldPermissions(rule), permission) {
			return rule
		}
	}
	return nil
}

// possibleOwners returns the rules whose secrets may hide that they have a permission of a group.
func (x *stackIndex) possibleOwners(groupID string, permission awsdeps.Permission) []*plan.Change {
	return slices.DeleteFunc(slices.Clone(x.sealedRules), func(rule *plan.Change) bool {
		group := rule.Old.Inputs().Get("securityGroupId")
		return !group.Sealed() && group.Text() != groupID || !sgrules.MayGrant(directionOf(rule), rule.Old.Inputs(), groupID, permission)
	})
}

func oldPermissions(rule *plan.Change) []awsdeps.Permission {
	group := rule.Old.Property("securityGroupId").Text()
	var permissions []awsdeps.Permission
	for _, grant := range sgrules.Standalone(directionOf(rule), rule.Old.Inputs(), group) {
		permissions = append(permissions, grant.Permission)
	}
	return permissions
}
