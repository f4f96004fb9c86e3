package survey

import (
	"sync"

	"replaceguard/internal/model"
)

// pastedIDs finds the templates and scripts that have a resource's id somewhere in their text. It is safe for
// concurrent use.
type pastedIDs struct {
	stack               model.Stack
	templatesAndScripts []model.Resource

	mu sync.Mutex
	// byLength has the result of search for each length of id that was asked about.
	byLength map[int]map[string][]model.Resource
}

func (p *pastedIDs) resourcesWith(id string) []model.Resource {
	p.mu.Lock()
	defer p.mu.Unlock()
	if len(p.templatesAndScripts) == 0 {
		return nil
	}
	if p.byLength == nil {
		p.byLength = map[int]map[string][]model.Resource{}
	}
	if p.byLength[len(id)] == nil {
		p.byLength[len(id)] = p.search(len(id))
	}
	return p.byLength[len(id)][id]
}

// search looks for all of the state's ids of one length at once. The ids of a kind mostly have one length, so the text is
// read once for a thousand security groups, and not once for each.
func (p *pastedIDs) search(length int) map[string][]model.Resource {
	found := map[string][]model.Resource{}
	for _, change := range p.stack.Changes {
		if change.Old != nil && len(change.Old.ID) == length {
			found[change.Old.ID] = nil
		}
	}
	for _, resource := range p.templatesAndScripts {
		for leaf := range resource.Old.Inputs().Leaves() {
			for text := leaf.Text(); text != "" && len(text) >= length; text = text[1:] {
				having, isID := found[text[:length]]
				if isID && (len(having) == 0 || having[len(having)-1] != resource) {
					found[text[:length]] = append(having, resource)
				}
			}
		}
	}
	return found
}
