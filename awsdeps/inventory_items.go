package awsdeps

import (
	"github.com/aws/aws-sdk-go-v2/aws"

	"replaceguard/internal/awsterms"
)

// maxExamples is how many items an inventory names.
const maxExamples = 3

// itemCounter counts the items inside one data store, such as the objects of a bucket, as they are listed.
type itemCounter struct {
	store *dataStore
	// counted has the keys of the items so far. S3 lists an object once for each version, and ECR an image once for
	// each tag.
	counted  map[string]bool
	examples []string
	bytes    int64
	// stopped is set when the listing had more pages than were read.
	stopped bool
}

func newItemCounter(store *dataStore) *itemCounter {
	return &itemCounter{store: store, counted: map[string]bool{}}
}

func (c *itemCounter) addUnlessDeclared(key, name string, bytes int64) {
	if !c.store.IsDeclared(key) {
		c.add(key, name)
		c.bytes += bytes
	}
}

// add counts an item. The name is empty if it would mean nothing to people.
func (c *itemCounter) add(key, name string) {
	if !c.counted[key] && name != "" && len(c.examples) < maxExamples {
		c.examples = append(c.examples, name)
	}
	c.counted[key] = true
}

// nextToken ends the listing after the first page on which an item was counted, because a bucket can have millions.
func (c *itemCounter) nextToken(token *string) *string {
	if len(c.counted) == 0 || aws.ToString(token) == "" {
		return token
	}
	c.stopped = true
	return nil
}

// finish records the result in the inventory, given how the listing ended.
func (c *itemCounter) finish(err error, missingCode string) {
	if c.store.recordError(err, missingCode) {
		return
	}
	c.store.Count, c.store.Examples = int64(len(c.counted)), c.examples
	if c.stopped {
		c.store.Precision = awsterms.AtLeast
		return
	}
	c.store.Bytes, c.store.Empty = c.bytes, len(c.counted) == 0
}
