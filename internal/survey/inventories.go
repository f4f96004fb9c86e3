package survey

import (
	"context"
	"errors"
	"maps"
	"sync"
	"time"

	"replaceguard/awsdeps"
	"replaceguard/internal/awsterms"
	"replaceguard/internal/model"
	"replaceguard/internal/parallel"
	"replaceguard/plan"
)

// inventoryShare is the part of a run's time that the inventories may take: one in four. They only add detail, and use
// services that a runner in a private network may not reach, so they must leave the rest of the time to other checks.
const inventoryShare = 4

const tooSlow = "AWS did not answer in a quarter of `timeoutSeconds`"

// Inventories asks AWS what each of the resources contains. A call that fails is not recorded as not checked, because
// the finding about the resource stands without the answer, and says why there is none.
func (r *Run) Inventories(stores []model.Stored) []*model.Contents {
	var all, asked []*model.Contents
	for _, stored := range stores {
		contents := &model.Contents{Stored: stored}
		all = append(all, contents)
		switch {
		case stored.Store.Inventory == "":
		case r.surveyor.inventoryTimedOut.Load():
			// An update asks once for each resource, and must not wait that long each time.
			contents.NoAnswer = tooSlow
		default:
			// This text stays only if the inventory panics.
			contents.NoAnswer = "a bug in replaceguard"
			asked = append(asked, contents)
		}
	}
	taker := inventoryTaker{r, sync.OnceValue(r.declaredItems), sync.OnceValue(r.deletedIDs)}
	batchKey := func(c *model.Contents) (Access, string) { return r.accessToOld(c.Change), c.Store.Inventory }
	InBatches(r, asked, batchKey, taker.take)
	return all
}

type inventoryTaker struct {
	*Run
	declared, deleted func() map[string]bool
}

func (t inventoryTaker) take(ctx context.Context, batch Batch[*model.Contents]) {
	if batch.Err != nil {
		for _, contents := range batch.Items {
			contents.NoAnswer = batch.Err.Error()
		}
		return
	}
	if deadline, limited := ctx.Deadline(); limited {
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(ctx, time.Until(deadline)/inventoryShare)
		defer cancel()
	}
	inventories := make([]*awsterms.Inventory, len(batch.Items))
	for i, contents := range batch.Items {
		inventories[i] = &awsterms.Inventory{
			ID: contents.Old.ID, ARN: contents.Old.Property("arn").Text(),
			IsDeclared: func(key string) bool { return t.declared()[key] },
			IsDeleted:  func(id string) bool { return t.deleted()[id] },
		}
	}
	var account string
	var accountErr error
	parallel.Do(
		func() { batch.Client.TakeInventory(ctx, batch.Items[0].Store.Inventory, inventories) },
		func() { account, accountErr = batch.Client.Account(ctx) },
	)
	for i, contents := range batch.Items {
		contents.NoAnswer = t.whyNotBelieved(contents.Stored, inventories[i], account, accountErr)
		if contents.NoAnswer == "" {
			contents.Inventory = *inventories[i]
			contents.NoBackups = t.explain(inventories[i].BackupErr)
		}
	}
}

// whyNotBelieved says why an inventory tells nothing about the resource, or returns "". Another account can have an
// empty queue of the same name, or none at all, so an answer that would silence the finding needs the right account.
func (t inventoryTaker) whyNotBelieved(s model.Stored, answer *awsterms.Inventory, asked string, askErr error) string {
	wanted := t.index().locationOf(s.Resource).Account
	switch {
	case s.Store.NameIsWorldwide:
	case asked != "" && wanted != "" && asked != wanted:
		return otherAccount(asked, wanted)
	case answer.Err != nil:
	case (answer.Missing || answer.Empty) && wanted != "" && askErr != nil:
		return t.explain(askErr)
	case answer.Missing && wanted == "":
		return "it was not found: it was deleted by hand, or the credentials are for another account"
	}
	return t.explain(answer.Err)
}

func (t inventoryTaker) explain(err error) string {
	switch {
	case err == nil:
		return ""
	case errors.Is(err, context.DeadlineExceeded):
		t.surveyor.inventoryTimedOut.Store(true)
		return tooSlow
	}
	return awsdeps.Explain(err)
}

// declaredItems returns the keys of the items that the state's resources declare, such as S3 objects.
func (r *Run) declaredItems() map[string]bool {
	declarers := map[string]func(*plan.Record) []string{}
	for _, store := range r.Catalog.DataStores {
		maps.Copy(declarers, store.DeclaredBy)
	}
	declared := map[string]bool{}
	for _, change := range r.Changes {
		if keysOf := declarers[change.Type]; keysOf != nil && change.Owned() {
			for _, key := range keysOf(change.Old) {
				declared[key] = true
			}
		}
	}
	return declared
}

// deletedIDs returns the ids of what the update deletes. A snapshot that the program declares can be among them.
func (r *Run) deletedIDs() map[string]bool {
	deleted := map[string]bool{}
	for _, change := range r.Changes {
		if change.Removes() && change.Owned() && !r.LeavesInPlace(r.Of(change)) {
			deleted[change.Old.ID] = true
		}
	}
	return deleted
}
