package awsdeps

// sampleSize is how many unexpected items are kept as a sample.
const sampleSize = 5

// contents takes a listing of what is inside one resource. It keeps all that is expected, and a sample of the rest.
type contents struct {
	found      *usageSet
	id         string
	isExpected func(Holder) bool
	sampled    map[string]bool
}

func (f *usageSet) contentsOf(id string) *contents {
	return &contents{f, id, f.hints[id].IsExpected, map[string]bool{}}
}

func (c *contents) add(item Holder) {
	switch {
	case c.isExpected != nil && c.isExpected(item):
	case len(c.sampled) < sampleSize || c.sampled[item.ID]:
		c.sampled[item.ID] = true
	default:
		c.markTruncated()
		return
	}
	c.found.addHolder(c.id, item)
}

// nextToken returns the token to go on with, or nil once something unexpected has settled the answer.
func (c *contents) nextToken(token *string) *string {
	if len(c.sampled) == 0 || token == nil {
		return token
	}
	c.markTruncated()
	return nil
}

func (c *contents) markTruncated() {
	c.found.mu.Lock()
	defer c.found.mu.Unlock()
	c.found.usages[c.id].Truncated = true
}
