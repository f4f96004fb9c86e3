package awsdeps

// mostContents is how many unexpected items are kept as a sample.
const mostContents = 5

// contents takes a listing of what is inside one resource. It keeps all that is expected, and a sample of the rest.
type contents struct {
	found    *findings
	id       string
	expected func(Holder) bool
	sampled  map[string]bool
}

func (f *findings) contentsOf(id string) *contents {
	return &contents{f, id, f.hints[id].Expected, map[string]bool{}}
}

func (c *contents) add(item Holder) {
	switch {
	case c.expected != nil && c.expected(item):
	case len(c.sampled) < mostContents || c.sampled[item.ID]:
		c.sampled[item.ID] = true
	default:
		c.leaveRest()
		return
	}
	c.found.hold(c.id, item)
}

// next returns the token to go on with, or nil once something unexpected has settled the answer.
func (c *contents) next(token *string) *string {
	if len(c.sampled) == 0 || token == nil {
		return token
	}
	c.leaveRest()
	return nil
}

func (c *contents) leaveRest() {
	c.found.mu.Lock()
	defer c.found.mu.Unlock()
	c.found.usages[c.id].More = true
}
