package survey

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"replaceguard/internal/model"
	"replaceguard/plan"
)

type claimant struct {
	*model.Claimant
	access Access
	// unknown is an input of the claim whose value is not known yet.
	unknown string
}

// Claimants returns the subjects that are created with a name or range, with what has it now.
func (r *Run) Claimants() (claimants []*model.Claimant) {
	var existing []claimant
	var providers []plan.URN
	newScopes := map[string]bool{}
	for subject := range model.InTime(r.Deadline, r.Subjects) {
		if !r.choosesClaim(subject) {
			continue
		}
		c := r.claimant(subject)
		if len(c.Claims) == 0 && c.unknown == "" {
			continue
		}
		claimants = append(claimants, c.Claimant)
		switch scope := subject.Decl.Delete.Scope; {
		case !c.NewScope:
			existing, providers = append(existing, c), append(providers, c.Goal.Provider.URN)
		case r.Mode == plan.Previewing && !r.scopeIsNew(subject, newScopes):
			r.omitClaim(c, fmt.Sprintf("its `%s` is unknown until the update, and may be one that exists", scope))
		}
	}
	accounts := r.providerAccounts(providers)
	InBatches(r, existing, func(c claimant) (Access, *model.Kind) { return c.access, c.Kind() }, func(ctx context.Context, batch Batch[claimant]) {
		r.findOccupants(ctx, batch, accounts)
	})
	return claimants
}

func (r *Run) choosesClaim(subject model.Resource) bool {
	if kind := subject.Kind(); kind == nil || kind.Claim == nil || !subject.Creates() || subject.Unplanned || subject.Goal == nil {
		return false
	}
	predictable := subject.Predictable && !subject.Inputs().Get(subject.NameProperty()).Absent()
	newEachTime := subject.Traits.Named && !subject.HasFixedName() && !predictable
	// Without the state, all that an update keeps would look like a create that collides.
	worthAWarning := r.Unpreviewed != plan.No && !r.Blind
	return !newEachTime && (!r.MayBeImport(subject) || worthAWarning)
}

func (r *Run) claimant(subject model.Resource) claimant {
	access, binding := AccessToNew(subject.Change), subject.Decl.Delete
	c := claimant{Claimant: &model.Claimant{Resource: subject, Access: access.key()}, access: access}
	for _, property := range binding.Claims() {
		if value := subject.Planned(property); value.Text() != "" {
			c.Claims = append(c.Claims, value.SecretIf(subject.Inputs().Get(property).Secret()))
		} else if value.Unknown() {
			c.unknown = cmp.Or(c.unknown, property)
		}
	}
	if binding.Scope != "" {
		scope := subject.Planned(binding.Scope)
		if c.Scope, c.NewScope = scope.Text(), scope.Unknown(); c.NewScope {
			c.Scope = SoleSource(r.Plan, subject.Change, binding.Scope, scopeType(subject))
		}
	}
	return c
}

func scopeType(r model.Resource) string {
	i := slices.IndexFunc(r.Traits.Replacing, func(p plan.Property) bool { return p.Name == r.Decl.Delete.Scope })
	return r.Traits.Replacing[i].IDOf
}

// SoleSource returns the URN of the one resource, of the given type, whose id an unknown property must be, or "".
func SoleSource(p *plan.Plan, change *plan.Change, property, token string) string {
	if change.After == nil {
		return ""
	}
	sources := change.After.PropertyDependencies[property]
	if len(sources) != 1 || p.Find(sources[0]) == nil || p.Find(sources[0]).Type != token {
		return ""
	}
	return string(sources[0])
}

// scopeIsNew keeps its answers in known, since many resources take their scope from the same sources.
func (r *Run) scopeIsNew(subject model.Resource, known map[string]bool) bool {
	token, sources := scopeType(subject), subject.After.PropertyDependencies[subject.Decl.Delete.Scope]
	question := fmt.Sprintf("%s %q", token, sources)
	if _, asked := known[question]; !asked {
		known[question] = r.comesFromNew(token, sources)
	}
	return known[question]
}

// comesFromNew reports whether an unknown value comes from a resource of a type that the update creates: directly,
// through other resources, or from a component that has it as a child.
func (r *Run) comesFromNew(token string, origins []plan.URN) bool {
	seen := map[plan.URN]bool{}
	isNew := func(change *plan.Change) bool { return change.Type == token && change.Creates() && change.After != nil }
	for sources := slices.Clone(origins); len(sources) > 0; sources = sources[1:] {
		source := r.Find(sources[0])
		if source == nil || source.After == nil || seen[source.URN] {
			continue
		}
		isComponent := source.Goal != nil && source.Goal.Provider.URN == ""
		isItsChild := func(other *plan.Change) bool { return isNew(other) && r.Waits(other, source) }
		if isNew(source) || isComponent && slices.ContainsFunc(r.Changes, isItsChild) {
			return true
		}
		seen[source.URN], sources = true, append(sources, source.After.Dependencies...)
	}
	return false
}
