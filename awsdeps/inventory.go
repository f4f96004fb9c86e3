package awsdeps

import (
	"context"

	"replaceguard/internal/awsterms"
)

// inventory fills in what AWS says about the contents of some resources of one type.
type inventory func(ctx context.Context, c *Client, asked []*awsterms.Inventory)

// inventories has each inventory under the name that the declaration of a data store gives.
var inventories = map[string]inventory{}

// TakeInventory asks AWS what some resources contain, such as the number of messages in each of three queues. It serves
// the pack's own policy on data, and the name is one that its declarations give.
func (c *Client) TakeInventory(ctx context.Context, name string, asked []*awsterms.Inventory) {
	inventories[name](ctx, c, asked)
}
