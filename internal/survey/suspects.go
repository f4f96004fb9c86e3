package survey

import (
	"slices"
	"strings"

	"replaceguard/awsdeps"
	"replaceguard/internal/model"
)

// suspect is a resource that refers to a removal, and so could be a holder that AWS does not identify.
type suspect struct {
	model.Resource
	as        awsdeps.HolderType
	anonymous bool
	// names are what AWS would put in the description of its holder.
	names []string
}

func (r *Run) suspects(rm *model.Removal) (all, anonymous []suspect) {
	const shortestTellingName = 4
	for _, member := range rm.Referrers {
		as := member.ReferenceTo(rm.Kind()).As
		names := []string{member.Old.ID, member.Old.Property(member.Decl.DescribedBy).Text()}
		s := suspect{member, as, r.Catalog.HolderBehaviors[as].Anonymous, slices.DeleteFunc(names, func(name string) bool { return len(name) < shortestTellingName })}
		if all = append(all, s); s.anonymous {
			anonymous = append(anonymous, s)
		}
	}
	return all, anonymous
}

// explaining returns each resource that would explain a holder.
func (l linker) explaining(holder awsdeps.Holder) (members []model.Resource) {
	untraced, suspects := holder.Grip == awsdeps.Untraced, l.anonymous
	if untraced {
		suspects = l.suspects
	}
	describes := func(name string) bool { return strings.Contains(holder.Detail, name) }
	for _, s := range suspects {
		if s.anonymous && (untraced || holder.Type == s.as) || !s.anonymous && slices.ContainsFunc(s.names, describes) {
			members = append(members, s.Resource)
		}
	}
	return members
}
