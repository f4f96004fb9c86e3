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
	// controllers has the resources that control each thing.
	controllers model.Directory
	// mentions maps each text in the old inputs to the resources that have it. A text is only a lead:
	// the type's reference and the place decide whether it is one to a given resource.
	mentions map[string][]model.Resource
	// newMentions is the same for the new inputs of the types that declare a reference.
	newMentions map[string][]model.Resource
	// dependents maps a URN to the resources that depended on it, or had it as their provider.
	dependents map[plan.URN][]model.Resource
	// parts maps the id of a whole to its parts. It has those whose whole is a secret under "".
	parts map[string][]model.Resource
	// entries has the parts by what they are seen to be, and sealedParts is like parts for those that may be more.
	entries        map[entry][]model.Resource
	encryptedParts map[string][]model.Resource
	// hasSecretKey has the resources whose keys are partly secret.
	hasSecretKey map[model.Resource]bool
	// accounts has the account that the state shows for each provider, where it shows one.
	accounts            map[plan.URN]string
	templatesAndScripts []model.Resource
	created             map[*model.Type][]model.Resource
	createdByName       map[typedName][]model.Resource
	likelyClusters      []string
	// stackOutputs maps each text in the old outputs of the stack to those that have it.
	stackOutputs map[string][]string
	// leadsToController has the old URN of each resource that could be a maker, and of all that one depends on.
	leadsToController func() map[plan.URN]bool
}

type entry struct {
	whole string
	rule  awsdeps.Permission
}

type typedName struct {
	decl *model.Type
	name string
}

func newIndex(stack model.Stack) *index {
	x := &index{
		Stack: stack, controllers: model.Directory{}, mentions: map[string][]model.Resource{}, newMentions: map[string][]model.Resource{},
		dependents: map[plan.URN][]model.Resource{}, parts: map[string][]model.Resource{}, created: map[*model.Type][]model.Resource{},
		hasSecretKey: map[model.Resource]bool{}, accounts: map[plan.URN]string{}, stackOutputs: map[string][]string{},
		entries: map[entry][]model.Resource{}, encryptedParts: map[string][]model.Resource{}, createdByName: map[typedName][]model.Resource{},
	}
	x.leadsToController = sync.OnceValue(x.findPathsToControllers)
	for _, change := range stack.Changes {
		if stack.Of(change).Kind() != nil && change.Owned() && x.accounts[change.Old.ProviderURN()] == "" {
			x.accounts[change.Old.ProviderURN()] = model.LocationOf(change.Old).Account
		}
	}
	for _, change := range stack.Changes {
		resource := stack.Of(change)
		x.addNew(resource)
		if change.Type == "pulumi:pulumi:Stack" && change.Old != nil {
			x.addExports(change.Old.Outputs())
		}
		if !change.Owned() {
			continue
		}
		for _, urn := range append(slices.Clip(change.Old.Dependencies), change.Old.ProviderURN()) {
			x.dependents[urn] = append(x.dependents[urn], resource)
		}
		if resource.Decl.Controls.Scope == model.ControlsAnything {
			x.templatesAndScripts = append(x.templatesAndScripts, resource)
		}
		if resource.Decl.Matters() {
			x.addOld(resource)
		}
	}
	return x
}

func (x *index) addExports(outputs props.Value) {
	for _, output := range outputs.Keys() {
		for _, text := range slices.Compact(slices.Sorted(slices.Values(outputs.Get(output).Texts()))) {
			x.stackOutputs[text] = append(x.stackOutputs[text], output)
		}
	}
}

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

func (x *index) addOld(r model.Resource) {
	place := x.locationOf(r)
	x.addKeys(r, place, r.Old.ID, r.Old.Property)
	if kind := r.Kind(); kind != nil && kind.KnownByName {
		x.controllers.Add(kind.Ref(place, r.Old.ID), r)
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
	whole := r.Old.Property(r.Decl.Part.Of).Text()
	x.parts[whole] = append(x.parts[whole], r)
	for _, rule := range r.Decl.Part.Entries(r.Old) {
		x.entries[entry{whole, rule}] = append(x.entries[entry{whole, rule}], r)
	}
	if r.Old.Inputs().Has(props.Value.Sealed) {
		x.encryptedParts[whole] = append(x.encryptedParts[whole], r)
	}
}

func (x *index) addKeys(r model.Resource, place model.Location, id string, property func(string) props.Value) {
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
			x.controllers.Add(model.KeyRef(place, key), r)
		}
	}
}

// locationOf takes from the provider the account and region of a resource that does not record its own.
func (x *index) locationOf(r model.Resource) model.Location {
	place := model.LocationOf(r.Old)
	place.Account = cmp.Or(place.Account, x.accounts[r.Old.ProviderURN()])
	if provider := x.Find(r.Old.ProviderURN()); place.Region == "" && provider != nil && provider.Old != nil {
		place.Region = provider.Old.Inputs().Get("region").Text()
	}
	return place
}

// mayMeanSameNameElsewhere reports a resource whose account is not known, and that nothing but a name ties to the target.
func (x *index) mayMeanSameNameElsewhere(r, target model.Resource) bool {
	return target.Kind().KnownByName && !target.Kind().NameIsWorldwide && r.Owned() && x.locationOf(r).Account == "" &&
		r.Old.ProviderURN() != target.Old.ProviderURN() && !slices.Contains(r.Old.Dependencies, target.Old.URN)
}

// referring returns the resources whose old inputs name the target. A name counts only in the target's own place.
func (x *index) referring(target model.Resource) (found []model.Resource) {
	kind, old := target.Kind(), target.Old
	home := kind.Scoped(x.locationOf(target))
	nearby := func(text string) []model.Resource {
		return slices.DeleteFunc(slices.Clone(x.mentions[text]), func(r model.Resource) bool { return !home.MayEqual(x.locationOf(r)) })
	}
	byID := x.mentions[old.ID]
	if kind.KnownByName {
		byID = nearby(old.ID)
	}
	seen := map[model.Resource]bool{target: true}
	for _, r := range slices.Concat(byID, nearby(target.OldName().Text()), x.mentions[old.Property("arn").Text()], x.dependents[old.URN]) {
		if !seen[r] && r.MayHold(kind) && r.ReferenceTo(kind).OldPropertyNaming(r.Old, target) != "" {
			found = append(found, r)
		}
		seen[r] = true
	}
	return found
}

// PartsOf returns the parts that the state has inside a resource.
func (r *Run) PartsOf(id string) []model.Resource { return r.index().parts[id] }

// PartsThatAre returns the part of the stack that an entry is. Failing that, it returns those whose secrets may hide it.
func (r *Run) PartsThatAre(holder awsdeps.Holder) (parts []model.Resource, sure bool) {
	if holder.Rule == nil {
		return nil, false
	}
	x := r.index()
	if seen := x.entries[entry{holder.ID, *holder.Rule}]; len(seen) > 0 {
		return []model.Resource{seen[0]}, true
	}
	for _, part := range slices.Concat(x.encryptedParts[holder.ID], x.encryptedParts[""]) {
		if part.Decl.Part.Is(part.Old, holder) != plan.No {
			parts = append(parts, part)
		}
	}
	return parts, false
}
