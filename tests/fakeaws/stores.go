package fakeaws

import (
	"cmp"
	"slices"
	"strings"
	"time"
)

var (
	// Created is when every resource was created. A Backup from before then is of an earlier resource of the same name.
	Created = time.Date(2025, time.January, 1, 0, 0, 0, 0, time.UTC)
	// BackupTaken is when a Backup was taken, unless it says otherwise.
	BackupTaken = time.Date(2025, time.June, 1, 0, 0, 0, 0, time.UTC)
)

// StoreType is a type of resource that the fake keeps as a Store. Each is declared in the file of its service.
type StoreType struct {
	service string
	// resource comes before the id in the last part of an ARN, as "table/" does.
	resource string
	// idPrefix is set if AWS generates the id, as "vol" is for vol-0abc. Otherwise the id is the name.
	idPrefix string
	// identify replaces the usual id or ARN, for a type that has another form.
	identify func(w *World, store *Store)
}

// Store is a resource that holds data, such as a queue. Each type uses only the fields that its service reports.
type Store struct {
	// ID is the id that the AWS provider gives the resource, such as the URL of a queue.
	ID, ARN, Name string
	// Count is the number of a table's items, of a queue's waiting messages, or of a pool's users.
	Count int64
	// InFlight and Delayed are a queue's other messages.
	InFlight, Delayed int64
	// Bytes is the size of a table, a log group or an EFS file system.
	Bytes int64
	// GiB is the size of a volume.
	GiB int
	// Items are the branches of a repository, the tables of a Glue database, the members of a replication group, or the
	// versions of a secret, of which the last is the current one.
	Items              []string
	Protected, Replica bool
	// PendingDeletion is set for a key or a secret that is waiting out its recovery window.
	PendingDeletion bool
	// DeletedAt is when such a secret was deleted. Zero stands for long ago.
	DeletedAt time.Time
	// LastUsed is when a key or a secret was last used. It is zero for never.
	LastUsed time.Time
	// Untracked is set for a key that is older than KMS's records of use.
	Untracked bool
	// Asymmetric is set for a key that has a public half.
	Asymmetric bool

	typ *StoreType
}

// AddStore returns the store of that type and name. It adds an empty one if there is none.
func (w *World) AddStore(typ *StoreType, name string) *Store {
	for _, store := range w.Stores {
		if store.typ == typ && store.Name == name {
			return store
		}
	}
	store := &Store{ID: name, Name: name, typ: typ}
	if typ.idPrefix != "" {
		store.ID = w.id("", typ.idPrefix)
	}
	store.ARN = w.arn(typ.service, typ.resource+store.ID)
	if typ.identify != nil {
		typ.identify(w, store)
	}
	w.Stores = append(w.Stores, store)
	return store
}

// Store returns the store that has an ARN, or nil.
func (w *World) Store(arn string) *Store {
	return findStore(w.Stores, func(store *Store) bool { return store.ARN == arn })
}

// storeCalled returns the store of a type that has the text as its id or as its name, or nil.
func (w *World) storeCalled(typ *StoreType, text string) *Store {
	return findStore(w.Stores, func(store *Store) bool {
		return store.typ == typ && (store.ID == text || store.Name == text)
	})
}

func findStore(stores []*Store, wanted func(*Store) bool) *Store {
	i := slices.IndexFunc(stores, wanted)
	if i < 0 {
		return nil
	}
	return stores[i]
}

func (w *World) storesOf(typ *StoreType) (stores []Store) {
	for _, store := range w.Stores {
		if store.typ == typ {
			stores = append(stores, *store)
		}
	}
	return stores
}

// Backup is a snapshot, a backup or a recovery point. By default it is manual and complete.
type Backup struct {
	// Of is the ARN of the resource that it is a copy of.
	Of   string
	Name string
	// Vault is set if AWS Backup took it, and is the name of the vault that it is in.
	Vault string
	Taken time.Time
	// Automatic is set for one that the resource's own service took, and deletes with the resource.
	Automatic  bool
	Unfinished bool
}

// AddBackup returns the backup's name, which it generates if that is empty.
func (w *World) AddBackup(backup Backup) string {
	backup.Name, backup.Taken = w.id(backup.Name, "snap"), cmp.Or(backup.Taken, BackupTaken)
	w.Backups = append(w.Backups, backup)
	return backup.Name
}

// backupsOf returns the backups of one type of resource, given what comes before the id in its ARNs. In each of them,
// Of is only that id.
func (w *World) backupsOf(service, resource string) (backups []Backup) {
	for _, backup := range w.Backups {
		id, isOfType := strings.CutPrefix(backup.Of, w.arn(service, resource))
		if isOfType {
			backup.Of = id
			backups = append(backups, backup)
		}
	}
	return backups
}

// uniqueSource returns a name for the resource that a backup is of, which an earlier resource does not share.
func (b Backup) uniqueSource() string {
	return choose(b.Taken.Before(Created), b.Of+"-earlier", b.Of)
}

func (b Backup) status() string { return choose(b.Unfinished, "creating", "available") }

func (b Backup) origin() string { return choose(b.Automatic, "automated", "manual") }

func choose[T any](condition bool, ifTrue, ifFalse T) T {
	if condition {
		return ifTrue
	}
	return ifFalse
}
