package awsdeps

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"replaceguard/internal/awsterms"
	"replaceguard/tests/fakeaws"
)

// inventoryCase changes the example of an inventory, which is named "kept" and has no backup here.
type inventoryCase struct {
	inventory, name string
	change          func(w *fakeaws.World, e *storeExample)
	// keys are what the program declares and what the update deletes.
	keys  []string
	fault fakeaws.Fault
	want  string
}

func changeStore(change func(*fakeaws.Store)) func(*fakeaws.World, *storeExample) {
	return func(w *fakeaws.World, e *storeExample) { change(w.Store(e.ARN)) }
}

func withObjects(objects ...fakeaws.Object) func(*fakeaws.World, *storeExample) {
	return func(w *fakeaws.World, _ *storeExample) { w.Buckets["kept"].Objects = objects }
}

func withBackups(backups ...fakeaws.Backup) func(*fakeaws.World, *storeExample) {
	return func(w *fakeaws.World, e *storeExample) {
		for _, backup := range backups {
			backup.Of = e.BackupOf()
			w.AddBackup(backup)
		}
	}
}

var (
	emptied   = changeStore(func(s *fakeaws.Store) { s.Count, s.Bytes, s.Items, s.LastUsed = 0, 0, nil, time.Time{} })
	protected = changeStore(func(s *fakeaws.Store) { s.Protected = true })
	asReplica = changeStore(func(s *fakeaws.Store) { s.Replica = true })
	scheduled = changeStore(func(s *fakeaws.Store) { s.PendingDeletion = true })
	inVault   = withBackups(fakeaws.Backup{Name: "job", Vault: "nightly"})
)

func unusedKey(change func(*fakeaws.Store)) func(*fakeaws.World, *storeExample) {
	return changeStore(func(key *fakeaws.Store) {
		key.LastUsed = time.Time{}
		change(key)
	})
}

var inventoryCases = []inventoryCase{
	{inventory: "RDS instances", name: "a protected replica", want: "replica, protected",
		change: func(w *fakeaws.World, _ *storeExample) {
			w.Databases[0].Source, w.Databases[0].Protected = "main", true
		}},
	{inventory: "RDS instances", name: "an identifier for an id", want: "manual snapshot last 2025-06-01",
		change: func(w *fakeaws.World, e *storeExample) {
			e.ID = "Kept"
			w.AddBackup(fakeaws.Backup{Of: e.ARN, Name: "last"})
		}},
	{inventory: "RDS instances", name: "AWS Backup", change: inVault, want: "AWS Backup snapshot job 2025-06-01"},
	{inventory: "RDS clusters", name: "AWS Backup", change: inVault, want: "AWS Backup snapshot job 2025-06-01"},
	{inventory: "RDS clusters", name: "a protected replica", want: "replica, protected",
		change: func(w *fakeaws.World, _ *storeExample) {
			w.DBClusters[0].Source, w.DBClusters[0].Protected = "main", true
		}},
	{inventory: "RDS clusters", name: "a secondary", want: "replica",
		change: func(w *fakeaws.World, _ *storeExample) {
			w.DBClusters = []fakeaws.DBCluster{{Name: "writer", Global: "worldwide"}, {Name: "kept", Global: "worldwide"}}
		}},
	{inventory: "cache replication groups", name: "a secondary", change: asReplica, want: "replica"},
	{inventory: "cache replication groups", name: "a snapshot of a member", want: "manual snapshot last 2025-06-01",
		change: func(w *fakeaws.World, _ *storeExample) {
			w.AddBackup(fakeaws.Backup{Of: w.AddCache(fakeaws.Cache{Name: "second", Group: "kept"}), Name: "last"})
		}},

	{inventory: "tables", name: "a count of zero", change: emptied, want: ""},
	{inventory: "tables", name: "protected", change: protected, want: "protected, about 1200, 3000000 bytes"},
	{inventory: "tables", name: "a recovery point after a backup", want: "about 1200, 3000000 bytes, " + vaultBackup,
		change: withBackups(fakeaws.Backup{Taken: fakeaws.Created}, fakeaws.Backup{Vault: "nightly"})},
	{inventory: "tables", name: "a recovery point of an earlier table", want: "about 1200, 3000000 bytes",
		change: withBackups(fakeaws.Backup{Vault: "nightly", Taken: fakeaws.Created.Add(-time.Hour)})},
	{inventory: "Timestream tables", name: "never backed up", fault: fakeaws.Fault{Code: "ResourceNotFoundException"}},
	{inventory: "Timestream tables", name: "no ARN", want: "backup error: the state has no ARN by which to ask AWS Backup",
		change: func(_ *fakeaws.World, e *storeExample) { e.ARN = "" }},

	{inventory: "buckets", name: "no object", change: withObjects(), want: "empty"},
	{inventory: "buckets", name: "only delete markers", want: "empty",
		change: withObjects(fakeaws.Object{Key: "gone", Version: "marker", Marker: true})},
	{inventory: "buckets", name: "versions under a delete marker", want: "1, (gone), 12 bytes",
		change: withObjects(
			fakeaws.Object{Key: "gone", Version: "marker", Marker: true},
			fakeaws.Object{Key: "gone", Version: "2", Size: 5}, fakeaws.Object{Key: "gone", Version: "1", Size: 7})},
	{inventory: "buckets", name: "only declared objects", want: "empty",
		change: withObjects(fakeaws.Object{Key: "a b+c/é"}), keys: []string{awsterms.ObjectKey("kept/a b+c/é")}},
	{inventory: "buckets", name: "one declared object", want: "1, (second), 1500000 bytes",
		keys: []string{awsterms.ObjectKey("kept/first")}},
	{inventory: "buckets", name: "more objects than examples", want: "4, (a; b; c)",
		change: withObjects(fakeaws.Object{Key: "a"}, fakeaws.Object{Key: "b"}, fakeaws.Object{Key: "c"}, fakeaws.Object{Key: "d"})},
	{inventory: "buckets", name: "another region", want: "2, (first; second), 3000000 bytes",
		change: func(w *fakeaws.World, _ *storeExample) { w.Buckets["kept"].Region = "eu-west-1" }},
	{inventory: "repositories", name: "only declared images", want: "empty",
		keys: []string{awsterms.ImageKey("sha256:first"), awsterms.ImageKey("sha256:second")}},
	{inventory: "repositories", name: "an archived image", want: "1, (archived-old)",
		change: func(w *fakeaws.World, _ *storeExample) { *w.Repositories["kept"] = []string{fakeaws.Archived + "old"} }},
	{inventory: "hosted zones", name: "only its own records", want: "empty",
		change: func(w *fakeaws.World, e *storeExample) { w.Zones[e.ID].Records = nil }},
	{inventory: "hosted zones", name: "a declared record and a delegation", want: "1, (sub.kept NS)",
		keys: []string{awsterms.RecordKey("Z1", "*.kept", "A", "")},
		change: func(w *fakeaws.World, e *storeExample) {
			e.ID = "Z1"
			w.Zones[e.ID] = &fakeaws.Zone{Name: "kept", Records: []fakeaws.Record{{Name: "*.kept", Type: "A"}, {Name: "sub.kept", Type: "NS"}}}
		}},

	{inventory: "instances", name: "terminated", want: "missing",
		change: func(w *fakeaws.World, _ *storeExample) { w.Instances[0].State = "terminated" }},
	{inventory: "instances", name: "a disk that stays, with a snapshot", want: "",
		change: func(w *fakeaws.World, e *storeExample) {
			w.Instances[0].Disks[1].DeleteOnTermination = false
			w.AddBackup(fakeaws.Backup{Of: e.BackupOf()})
		}},
	{inventory: "EFS file systems", name: "a size of zero", change: emptied, want: ""},
	{inventory: "EFS file systems", name: "a destination", change: asReplica, want: "replica, 3000000 bytes"},
	{inventory: "FSx file systems", name: "AWS Backup", change: inVault, want: "AWS Backup recovery point job 2025-06-01"},
	{inventory: "backup vaults", name: "no recovery point", want: "empty"},
	{inventory: "CodeCommit repositories", name: "no branch", change: emptied, want: "empty"},
	{inventory: "Glue databases", name: "only declared tables", want: "empty",
		keys: []string{awsterms.GlueTableKey("Kept", "First"), awsterms.GlueTableKey("kept", "second")}},

	{inventory: "queues", name: "no message", change: emptied, want: "empty"},
	{inventory: "queues", name: "none waiting", want: "about 5",
		change: changeStore(func(s *fakeaws.Store) { s.Count, s.InFlight, s.Delayed = 0, 2, 3 })},
	{inventory: "queues", name: "the older code", fault: fakeaws.Fault{Code: "AWS.SimpleQueueService.NonExistentQueue"}, want: "missing"},
	{inventory: "log groups", name: "a size of zero", change: emptied, want: ""},
	{inventory: "log groups", name: "protected", change: protected, want: "protected, 3000000 bytes"},

	{inventory: "keys", name: "never used", change: emptied, want: "empty"},
	{inventory: "keys", name: "older than the records", change: unusedKey(func(k *fakeaws.Store) { k.Untracked = true })},
	{inventory: "keys", name: "with a public key", change: unusedKey(func(k *fakeaws.Store) { k.Asymmetric = true })},
	{inventory: "keys", name: "in several regions", change: unusedKey(func(k *fakeaws.Store) { k.Replica = true })},
	{inventory: "keys", name: "no dates", fault: fakeaws.Fault{Action: "kms:GetKeyLastUsage", Body: `{"KeyId": "a"}`}},
	{inventory: "keys", name: "pending deletion", change: scheduled, want: "missing",
		fault: fakeaws.Fault{Action: "kms:GetKeyLastUsage", Code: "AccessDeniedException"}},
	{inventory: "secrets", name: "no version", change: emptied, want: "empty"},
	{inventory: "secrets", name: "the current version declared", want: "empty, used 2025-06-01",
		keys: []string{awsterms.SecretVersionKey("second")}},
	{inventory: "secrets", name: "rotated since", want: "used 2025-06-01", keys: []string{awsterms.SecretVersionKey("first")}},
	{inventory: "secrets", name: "a replica", change: asReplica, want: "replica, used 2025-06-01"},
	{inventory: "secrets", name: "scheduled for deletion", change: scheduled, want: "missing"},
	{inventory: "user pools", name: "an estimate of zero", change: emptied, want: ""},
	{inventory: "user pools", name: "protected", change: protected, want: "protected, about 1200"},
}

func TestInventories(t *testing.T) {
	for _, c := range inventoryCases {
		t.Run(c.inventory+"/"+c.name, func(t *testing.T) {
			t.Parallel()
			world := &fakeaws.World{}
			e := addStoreExample(world, c.inventory, "kept")
			world.Backups = nil
			if c.change != nil {
				c.change(world, &e)
			}
			server := serve(t, world)
			server.Inject(c.fault)

			assert.Equal(t, c.want, summary(e.ask(t.Context(), connect(t, server, everything), c.keys...)))
		})
	}
}

func TestACountGoesOnPastPagesOfDeclaredItems(t *testing.T) {
	world := &fakeaws.World{}
	e := addStoreExample(world, "buckets", "kept")
	server := serve(t, world)
	server.SetPageSize(1)

	answer := e.ask(t.Context(), connect(t, server, everything), awsterms.ObjectKey("kept/first"))

	assert.Equal(t, "1, (second), 1500000 bytes, "+vaultBackup, summary(answer))
}
