package awsdeps

// sampleSize is how many unexpected items of one resource are reported.
const sampleSize = 5

// contents records the items inside one resource, such as the objects of a bucket, as they are listed. It keeps every
// item that the caller expects, and only a sample of the others, because a bucket can have millions.
type contents struct {
	found      *usageSet
	id         string
	isExpected func(Holder) bool
	// sampled has the ids of the unexpected items that were kept.
	sampled map[string]bool
}

func (f *usageSet) contentsOf(id string) *contents {
	return &contents{f, id, f.hints[id].IsExpected, map[string]bool{}}
}

func (c *contents) add(item Holder) {
	if c.isExpected != nil && c.isExpected(item) {
		c.found.addHolder(c.id, item)
		return
	}
	if len(c.sampled) >= sampleSize && !c.sampled[item.ID] {
		c.markTruncated()
		return
	}
	c.sampled[item.ID] = true
	c.found.addHolder(c.id, item)
}

// tokenFilter takes the token of a listing's next page, and returns either that token or nil to end the listing.
type tokenFilter func(token *string) *string

// nextToken returns the token of the next page, or nil to end the listing. One unexpected item already makes AWS
// refuse the delete, so no further page is read after that.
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
