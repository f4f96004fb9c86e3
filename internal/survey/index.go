package survey

import (
	"cmp"
	"slices"
	"sync"

	"replaceguard/awsdeps"
	"replaceguard/internal/model"
	"replaceguard/internal/props"
	"replaceguard/plan"
)

// index finds a stack's resources by what AWS calls them and by what they refer to.
type index struct {
	model.Stack
	// controllers finds the resources that control a thing in AWS, by the thing's id, ARN or name.
	controllers model.Directory
	// mentions maps each string in the old inputs to the resources that have it. A match is only a candidate: the
	// type's Reference and the location decide whether the string refers to a given resource.
	mentions map[string][]model.Resource
	// newMentions is the same for the new inputs of the types that declare a reference.
	newMentions map[string][]model.Resource
	// dependents maps a URN to the resources that depended on it: see dependenciesOf.
	dependents map[plan.URN][]model.Resource
	// parts maps a security group's id to its standalone rules. A rule whose group id is encrypted is under "".
	parts map[string][]model.Resource
	// entries maps a permission of a group to the standalone rules that are known to grant it.
	entries map[ruleInGroup][]model.Resource
	// encryptedParts is like parts, but has only the rules with an encrypted input, which may grant more than is known.
	encryptedParts map[string][]model.Resource
	// hasSecretKey has the resources whose Keys are built from an encrypted property, such as an S3 object's `key`.
	hasSecretKey map[model.Resource]bool
	// accounts has the account that the state shows for each provider, where it shows one.
	accounts map[plan.URN]string
	// pasted searches the inputs of the resources that can control any holder, such as CloudFormation stacks.
	pasted pastedIDs
	// controllersFromAnywhere are the resources whose Control has FromAnywhere.
	controllersFromAnywhere []model.Resource
	// created has the new resources of each kind's type, and createdByName has them by the name that they ask for.
	created       map[*model.Type][]model.Resource
	createdByName map[typedName][]model.Resource
	// likelyClusters are the ECS clusters that the stack names, which the lookups search first.
	likelyClusters []string
	// stackOutputs maps each string in the stack's old outputs to the names of the outputs that have it.
	stackOutputs map[string][]string
	// nearestControllers returns the result of findNearestControllers, which it computes on first use.
	nearestControllers func() map[*model.Type]nearestOfType
}

type ruleInGroup struct {
	parentID string
	rule     awsdeps.Permission
}

type typedName struct {
	decl *model.Type
	name string
}

func newIndex(stack model.Stack) *index {
	x := &index{
		Stack:          stack,
		controllers:    model.Directory{},
		mentions:       map[string][]model.Resource{},
		newMentions:    map[string][]model.Resource{},
		dependents:     map[plan.URN][]model.Resource{},
		parts:          map[string][]model.Resource{},
		created:        map[*model.Type][]model.Resource{},
		hasSecretKey:   map[model.Resource]bool{},
		accounts:       map[plan.URN]string{},
		stackOutputs:   map[string][]string{},
		entries:        map[ruleInGroup][]model.Resource{},
		encryptedParts: map[string][]model.Resource{},
		createdByName:  map[typedName][]model.Resource{},
	}
	x.pasted.stack = stack
	x.nearestControllers = sync.OnceValue(x.findNearestControllers)
	for _, change := range stack.Changes {
		if stack.Of(change).Kind() != nil && change.Owned() && x.accounts[change.Old.ProviderURN()] == "" {
			x.accounts[change.Old.ProviderURN()] = model.LocationOf(change.Old).Account
		}
	}
	for _, change := range stack.Changes {
		resource := stack.Of(change)
		x.addNew(resource)
		if change.Type == "pulumi:pulumi:Stack" && change.Old != nil {
			x.addStackOutputs(change.Old.Outputs())
		}
		if !change.Owned() {
			continue
		}
		for _, urn := range x.dependenciesOf(change) {
			x.dependents[urn] = append(x.dependents[urn], resource)
		}
		if resource.Decl.Controls.Scope == model.ControlsAnything {
			x.pasted.templatesAndScripts = append(x.pasted.templatesAndScripts, resource)
		}
		if resource.Decl.Controls.FromAnywhere {
			x.controllersFromAnywhere = append(x.controllersFromAnywhere, resource)
		}
		if resource.Decl.Matters() {
			x.addOld(resource)
		}
	}
	return x
}

func (x *index) addStackOutputs(outputs props.Value) {
	for _, output := range outputs.Keys() {
		for _, text := range slices.Compact(slices.Sorted(slices.Values(outputs.Get(output).Texts()))) {
			x.stackOutputs[text] = append(x.stackOutputs[text], output)
		}
	}
}

// addNew indexes what the program now asks for.
func (x *index) addNew(r model.Resource) {
	switch {
	case r.Imported && r.Decl.Matters():
		x.addKeys(r, model.Location{}, r.After.Outputs.Get("id").Text(), r.After.Outputs.Get)
		return
	case r.Op == plan.Create && r.Kind() != nil:
		x.created[r.Decl] = append(x.created[r.Decl], r)
		name := typedName{r.Decl, r.Inputs().Get(r.NameProperty()).Text()}
		x.createdByName[name] = append(x.createdByName[name], r)
	}
	if r.After != nil && r.Goal != nil && !r.Unplanned && len(r.Decl.References) > 0 {
		for _, text := range r.Inputs().Texts() {
			x.newMentions[text] = append(x.newMentions[text], r)
		}
	}
}

// addOld indexes what the state has.
func (x *index) addOld(r model.Resource) {
	location := x.locationOf(r)
	x.addKeys(r, location, r.Old.ID, r.Old.Property)
	if kind := r.Kind(); kind != nil && kind.KnownByName {
		x.controllers.Add(kind.Ref(location, r.Old.ID), r)
	}
	for _, text := range r.Old.Inputs().Texts() {
		x.mentions[text] = append(x.mentions[text], r)
	}
	if r.Decl.Part != nil {
		x.addPart(r)
	}
	if r.Decl.SearchHint != nil {
		x.likelyClusters = append(x.likelyClusters, r.Decl.SearchHint(r.Old))
	}
}

func (x *index) addPart(r model.Resource) {
	parentID := r.Old.Property(r.Decl.Part.Of).Text()
	x.parts[parentID] = append(x.parts[parentID], r)
	for _, rule := range r.Decl.Part.Entries(r.Old) {
		x.entries[ruleInGroup{parentID, rule}] = append(x.entries[ruleInGroup{parentID, rule}], r)
	}
	if r.Old.Inputs().Has(props.Value.Sealed) {
		x.encryptedParts[parentID] = append(x.encryptedParts[parentID], r)
	}
}

// addKeys records the things in AWS that a resource controls.
func (x *index) addKeys(r model.Resource, location model.Location, id string, property func(string) props.Value) {
	keys := []string{id, property("arn").Text()}
	if r.Decl.Keys != nil {
		keys = r.Decl.Keys(id, func(name string) props.Value {
			if property(name).Has(props.Value.Sealed) {
				x.hasSecretKey[r] = true
			}
			return property(name)
		})
	}
	for _, key := range slices.Compact(slices.Sorted(slices.Values(keys))) {
		if key != "" {
			x.controllers.Add(model.KeyRef(location, key), r)
		}
	}
}

// locationOf returns a resource's account and region. What the resource does not record is taken from its provider.
func (x *index) locationOf(r model.Resource) model.Location {
	location := model.LocationOf(r.Old)
	location.Account = cmp.Or(location.Account, x.accounts[r.Old.ProviderURN()])
	provider := x.Find(r.Old.ProviderURN())
	if location.Region == "" && provider != nil && provider.Old != nil {
		location.Region = provider.Old.Inputs().Get("region").Text()
	}
	return location
}

// mayMeanSameNameElsewhere reports whether a resource that has the target's name in its inputs may mean something in
// another account. A policy attachment with another provider may name another account's role "deploy", for example.
func (x *index) mayMeanSameNameElsewhere(r, target model.Resource) bool {
	nameCanRepeat := target.Kind().KnownByName && !target.Kind().NameIsWorldwide
	if !nameCanRepeat || !r.Owned() || x.locationOf(r).Account != "" {
		return false
	}
	return r.Old.ProviderURN() != target.Old.ProviderURN() && !slices.Contains(r.Old.Dependencies, target.Old.URN)
}

// referring returns the resources whose old inputs refer to the target. A name counts only in the target's own account
// and region.
func (x *index) referring(target model.Resource) (found []model.Resource) {
	kind, old := target.Kind(), target.Old
	home := kind.Scoped(x.locationOf(target))
	isElsewhere := func(r model.Resource) bool { return !home.MayEqual(x.locationOf(r)) }
	nearby := func(text string) []model.Resource {
		return slices.DeleteFunc(slices.Clone(x.mentions[text]), isElsewhere)
	}
	byID := x.mentions[old.ID]
	if kind.KnownByName {
		byID = nearby(old.ID)
	}
	seen := map[model.Resource]bool{target: true}
	byName := nearby(target.OldName().Text())
	byARN := x.mentions[old.Property("arn").Text()]
	for _, r := range slices.Concat(byID, byName, byARN, x.dependents[old.URN]) {
		if !seen[r] && r.MayHold(kind) && r.ReferenceTo(kind).OldPropertyNaming(r.Old, target) != "" {
			found = append(found, r)
		}
		seen[r] = true
	}
	return found
}

// PartsOf returns the parts that the state has inside a resource, such as a security group's standalone rules.
func (r *Run) PartsOf(id string) []model.Resource { return r.index().parts[id] }

// PartsThatAre returns the standalone rule of the stack that a holder is, and true. If there is none, it returns the
// rules whose encrypted inputs could make them that holder, and false.
func (r *Run) PartsThatAre(holder awsdeps.Holder) (parts []model.Resource, sure bool) {
	if holder.Rule == nil {
		return nil, false
	}
	x := r.index()
	if seen := x.entries[ruleInGroup{holder.ID, *holder.Rule}]; len(seen) > 0 {
		return []model.Resource{seen[0]}, true
	}
	for _, part := range slices.Concat(x.encryptedParts[holder.ID], x.encryptedParts[""]) {
		if part.Decl.Part.Is(part.Old, holder) != plan.No {
			parts = append(parts, part)
		}
	}
	return parts, false
}
