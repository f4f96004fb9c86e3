package awsdeps

import (
	"cmp"
	"slices"
	"time"

	"github.com/aws/aws-sdk-go-v2/aws"

	"replaceguard/internal/awsterms"
	"replaceguard/internal/parallel"
)

// manualSnapshot is what most database services call a snapshot that stays until someone deletes it.
const manualSnapshot = "manual snapshot"

// backupCopy is a complete snapshot or backup that AWS keeps after its source is deleted. The fields are pointers, as
// the SDK gives them, and any of them can be nil.
type backupCopy struct {
	typ       string
	name, arn *string
	taken     *time.Time
	// source and sourceUniqueID are compared with the sources and the uniqueID of a dataStore.
	source, sourceUniqueID *string
	// vault is the name of the AWS Backup vault that the copy is in, and is deleted with.
	vault *string
}

// describeWithBackups describes some stores and lists backups at the same time, and then gives each store its newest.
func describeWithBackups(stores []*dataStore, describe func(), listBackups func() ([]backupCopy, error)) {
	var copies []backupCopy
	var err error
	parallel.Do(describe, func() { copies, err = listBackups() })
	recordBackups(stores, copies, err)
}

// recordBackups gives each store the newest of the copies that were made of it.
func recordBackups(stores []*dataStore, copies []backupCopy, listErr error) {
	bySource := map[string][]backupCopy{}
	for _, each := range copies {
		source := aws.ToString(each.source)
		bySource[source] = append(bySource[source], each)
	}
	for _, store := range stores {
		store.BackupErr = cmp.Or(store.BackupErr, listErr)
		if store.sources == nil {
			// The backups of a resource that AWS did not describe cannot be recognized.
			store.BackupErr = cmp.Or(store.BackupErr, store.Err)
		}
		for _, source := range distinct(store.sources) {
			for _, each := range bySource[source] {
				store.considerBackup(each)
			}
		}
	}
}

// considerBackup makes a copy the store's NewestBackup if it survives the update and is the newest so far.
func (d *dataStore) considerBackup(backup backupCopy) {
	if backup.taken == nil || d.isOfEarlierResource(backup) {
		return
	}
	isDeleted := func(id *string) bool { return id != nil && d.IsDeleted(*id) }
	if slices.ContainsFunc([]*string{backup.name, backup.arn, backup.vault}, isDeleted) {
		return
	}
	if d.NewestBackup == nil || backup.taken.After(d.NewestBackup.Taken) {
		d.NewestBackup = &awsterms.Backup{Type: backup.typ, Name: aws.ToString(backup.name), Taken: *backup.taken}
	}
}

// isOfEarlierResource reports whether a copy was made of a deleted resource that had the same name, as the final
// snapshot of a replaced database was.
func (d *dataStore) isOfEarlierResource(backup backupCopy) bool {
	if d.uniqueID != "" && backup.sourceUniqueID != nil {
		return *backup.sourceUniqueID != d.uniqueID
	}
	return backup.taken.Before(d.created)
}

// sourcesOf returns the distinct sources of all the stores.
func sourcesOf(stores []*dataStore) []string {
	var sources []string
	for _, store := range stores {
		sources = append(sources, store.sources...)
	}
	return distinct(sources)
}
