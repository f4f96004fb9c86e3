package fate

import (
	"replaceguard/internal/model"
	"replaceguard/plan"
)

// Detachment is a joint that is renamed without an alias. Attaching twice is no error, so the
// update succeeds, and deleting the old resource then undoes the new one.
type Detachment struct{ New, Old model.Resource }

// Detachments finds them in a preview.
func Detachments(stack model.Stack, subjects []model.Resource) (found []Detachment) {
	if stack.Mode != plan.Previewing {
		return nil
	}
	type joint struct {
		decl      *model.Type
		thing, to string
	}
	leaving := map[joint]model.Resource{}
	for _, r := range subjects {
		if joins := r.Decl.Joins; joins != nil && r.Removes() && r.Order == plan.DeleteLast && r.Owned() && !stack.LeavesInPlace(r) {
			leaving[joint{r.Decl, r.Old.Property(joins.Thing).Text(), r.Old.Property(joins.To).Text()}] = r
		}
	}
	for _, r := range subjects {
		if joins := r.Decl.Joins; joins != nil && r.Op == plan.Create && r.Creates() {
			made := joint{r.Decl, r.Inputs().Get(joins.Thing).Text(), r.Inputs().Get(joins.To).Text()}
			if old := leaving[made]; old.Exists() && made.to != "" {
				found = append(found, Detachment{r, old})
			}
		}
	}
	return found
}
