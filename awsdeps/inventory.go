package awsdeps

import (
	"cmp"
	"context"
	"slices"
	"strings"
	"time"

	"replaceguard/internal/awsterms"
	"replaceguard/internal/parallel"
)

// inventory fills in what AWS says about the contents of some resources of one type.
type inventory func(ctx context.Context, c *Client, stores []*dataStore)

// inventories has each inventory under the name that the declaration of a data store gives.
var inventories = map[string]inventory{
	"backup vaults":            forEachStore(vaultInventory),
	"buckets":                  withRecoveryPoints(forEachStore(bucketInventory)),
	"cache clusters":           cacheClusterInventory,
	"cache replication groups": replicationGroupInventory,
	"CodeCommit repositories":  forEachStore(codeRepositoryInventory),
	"EFS file systems":         withRecoveryPoints(efsInventory),
	"FSx file systems":         fsxInventory,
	"Glue databases":           forEachStore(glueDatabaseInventory),
	"hosted zones":             forEachStore(zoneInventory),
	"instances":                instanceInventory,
	"keys":                     forEachStore(keyInventory),
	"log groups":               logGroupInventory,
	"MemoryDB clusters":        memoryDBInventory,
	"queues":                   forEachStore(queueInventory),
	"RDS clusters":             dbClusterInventory,
	"RDS instances":            dbInstanceInventory,
	"Redshift clusters":        redshiftClusterInventory,
	"Redshift namespaces":      namespaceInventory,
	"repositories":             forEachStore(repositoryInventory),
	"secrets":                  forEachStore(secretInventory),
	"tables":                   withRecoveryPoints(tableInventory),
	"Timestream tables":        withRecoveryPoints(noInventory),
	"user pools":               forEachStore(userPoolInventory),
	"volumes":                  volumeInventory,
}

// TakeInventory asks AWS what some resources contain, such as the number of messages in each of three queues. It serves
// the pack's own policy on data, and the name is one that its declarations give.
func (c *Client) TakeInventory(ctx context.Context, name string, asked []*awsterms.Inventory) {
	if len(asked) == 0 {
		return
	}
	stores := make([]*dataStore, len(asked))
	for i, each := range asked {
		stores[i] = &dataStore{Inventory: each}
	}
	inventories[name](withShortWaits(ctx), c, stores)
}

// dataStore is one resource whose inventory is being taken, with what is needed to recognize its backups.
type dataStore struct {
	*awsterms.Inventory
	// sources are the names that its backups give as their source. For an EC2 instance they are the ids of its disks.
	sources []string
	// uniqueID and created tell its backups from those of an earlier resource of the same name. Either can be unknown.
	uniqueID string
	created  time.Time
}

func idsOf(stores []*dataStore) []string {
	var ids []string
	for _, store := range stores {
		ids = append(ids, store.ID)
	}
	return distinct(ids)
}

// forEachStore makes an inventory out of a function that asks about one resource, for a service with no batch call.
func forEachStore(ask func(ctx context.Context, c *Client, store *dataStore)) inventory {
	return func(ctx context.Context, c *Client, stores []*dataStore) {
		parallel.Each(wideFanOut, stores, func(store *dataStore) { ask(ctx, c, store) })
	}
}

// noInventory is for a type whose own service says nothing about its contents, such as a Timestream table.
func noInventory(context.Context, *Client, []*dataStore) {}

// recordError records how a call about the resource ended, and reports whether it failed. Only the codes that the call
// documents for a missing resource count as that, because a 404 with another code can come from a proxy.
func (d *dataStore) recordError(err error, missingCodes ...string) bool {
	if slices.Contains(missingCodes, errorCode(err)) {
		d.Missing = true
	} else {
		d.Err = err
	}
	return err != nil
}

// matchListing calls record for each store with the item of a listing that has the store's id among its own. A store
// that a complete listing lacks is missing. RDS, Redshift and ElastiCache list a name in lower case even if the state
// has capitals, so an id matches in that form too.
func matchListing[T any](
	stores []*dataStore, listed []T, listErr error, ids func(*T) []*string, record func(*dataStore, *T),
) {
	byID := map[string]*T{}
	for i := range listed {
		for _, id := range ids(&listed[i]) {
			if id != nil {
				byID[*id] = &listed[i]
			}
		}
	}
	for _, store := range stores {
		item := cmp.Or(byID[store.ID], byID[strings.ToLower(store.ID)])
		if item == nil {
			store.Err, store.Missing = listErr, listErr == nil
			continue
		}
		record(store, item)
	}
}
