package awsdeps

import (
	"context"
	"fmt"
	"maps"
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"replaceguard/internal/awsterms"
	"replaceguard/tests/fakeaws"
	"replaceguard/tests/kindexamples"
)

// storeExample is the example of a data store, once it is in a world.
type storeExample struct {
	kindexamples.DataStore
	kindexamples.Stored
}

// addStoreExample adds the first example that uses an inventory.
func addStoreExample(w *fakeaws.World, inventory, name string) storeExample {
	all := kindexamples.DataStores()
	example := all[slices.IndexFunc(all, func(d kindexamples.DataStore) bool { return d.Inventory == inventory })]
	return storeExample{example, example.Add(w, name)}
}

// addStoreExamples adds an example for every inventory, each behind another that fills a page. The RDS cluster is the
// writer of a global cluster, because only such a cluster makes its inventory call every action.
func addStoreExamples(w *fakeaws.World) (examples []storeExample) {
	for _, inventory := range slices.Sorted(maps.Keys(inventories)) {
		addStoreExample(w, inventory, "filler")
		examples = append(examples, addStoreExample(w, inventory, "kept"))
	}
	w.DBClusters[len(w.DBClusters)-1].Global = "worldwide"
	return examples
}

// question returns an inventory to take. The keys are those that the program declares, and the ids of the backups that
// the update deletes.
func (e storeExample) question(keys ...string) *awsterms.Inventory {
	isListed := func(key string) bool { return slices.Contains(keys, key) }
	return &awsterms.Inventory{ID: e.ID, ARN: e.ARN, IsDeclared: isListed, IsDeleted: isListed}
}

func (e storeExample) ask(ctx context.Context, client *Client, keys ...string) *awsterms.Inventory {
	asked := e.question(keys...)
	client.TakeInventory(ctx, e.Inventory, []*awsterms.Inventory{asked})
	return asked
}

// summary gives what an inventory says, as in "about 1200, 3000000 bytes, on-demand backup kept-backup 2025-06-01".
func summary(i *awsterms.Inventory) string {
	var parts []string
	add := func(applies bool, text string) {
		if applies {
			parts = append(parts, text)
		}
	}
	add(i.Missing, "missing")
	add(i.Empty, "empty")
	add(i.Replica != nil && *i.Replica, "replica")
	add(i.Protected != nil && *i.Protected, "protected")
	precision := map[awsterms.Precision]string{awsterms.About: "about ", awsterms.AtLeast: "at least "}[i.Precision]
	add(i.Count != 0, fmt.Sprint(precision, i.Count))
	add(i.Examples != nil, "("+strings.Join(i.Examples, "; ")+")")
	add(i.Bytes != 0, fmt.Sprint(i.Bytes, " bytes"))
	add(!i.LastUsed.IsZero(), "used "+i.LastUsed.UTC().Format(time.DateOnly))
	if b := i.NewestBackup; b != nil {
		add(true, strings.TrimSpace(b.Type+" "+b.Name)+" "+b.Taken.UTC().Format(time.DateOnly))
	}
	if i.Err != nil {
		add(true, "error: "+Explain(i.Err))
	}
	if i.BackupErr != nil {
		add(true, "backup error: "+Explain(i.BackupErr))
	}
	return strings.Join(parts, ", ")
}

const (
	manualBackup = "manual snapshot kept-backup 2025-06-01"
	vaultBackup  = "AWS Backup recovery point 2025-06-01"
)

func TestTheInventoryOfEachExample(t *testing.T) {
	want := map[string]string{
		"backup vaults":            "2",
		"buckets":                  "2, (first; second), 3000000 bytes, " + vaultBackup,
		"cache clusters":           manualBackup,
		"cache replication groups": manualBackup,
		"CodeCommit repositories":  "2, (first; second)",
		"EFS file systems":         "3000000 bytes, " + vaultBackup,
		"FSx file systems":         "user-initiated backup kept-backup 2025-06-01",
		"Glue databases":           "2, (first; second)",
		"hosted zones":             "2, (first.kept A; second.kept A)",
		"instances":                "1, snapshot kept-backup 2025-06-01",
		"keys":                     "used 2025-06-01",
		"log groups":               "3000000 bytes",
		"MemoryDB clusters":        manualBackup,
		"queues":                   "about 1200",
		"RDS clusters":             manualBackup,
		"RDS instances":            manualBackup,
		"Redshift clusters":        manualBackup,
		"Redshift namespaces":      manualBackup,
		"repositories":             "2, (first; second)",
		"secrets":                  "used 2025-06-01",
		"tables":                   "about 1200, 3000000 bytes, on-demand backup kept-backup 2025-06-01",
		"Timestream tables":        vaultBackup,
		"user pools":               "about 1200",
		"volumes":                  "snapshot kept-backup 2025-06-01",
	}
	// A count ends with the first page that has an item, so only these answers depend on the size of a page.
	wantFromSmallPages := map[string]string{
		"backup vaults":           "at least 1",
		"buckets":                 "at least 1, (first), " + vaultBackup,
		"CodeCommit repositories": "at least 1, (first)",
		"Glue databases":          "at least 1, (first)",
		"hosted zones":            "at least 1, (first.kept A)",
		"repositories":            "at least 1, (first)",
	}
	world := &fakeaws.World{}
	examples := addStoreExamples(world)
	server := serve(t, world)
	answers := func() map[string]string {
		client, got := connect(t, server, everything), map[string]string{}
		for _, e := range examples {
			got[e.Inventory] = summary(e.ask(t.Context(), client))
		}
		return got
	}

	assert.Equal(t, want, answers())

	server.Inject(fakeaws.Fault{Page: 1, EmptyPage: true})
	assert.Equal(t, want, answers(), "after an empty first page")

	server.Reset()
	server.SetPageSize(1)
	maps.Copy(want, wantFromSmallPages)
	assert.Equal(t, want, answers(), "with one item a page")
}

func TestEveryExampleNamesAnInventoryOrNone(t *testing.T) {
	for _, example := range kindexamples.DataStores() {
		if example.Inventory != "" {
			assert.Contains(t, inventories, example.Inventory, example.Token)
		}
	}
}

func TestAStoreThatAWSLacksIsMissing(t *testing.T) {
	world := &fakeaws.World{}
	for inventory := range inventories {
		addStoreExample(world, inventory, "another")
	}
	client := connect(t, serve(t, world), everything)
	// A world of another account generates other ids.
	for _, e := range addStoreExamples(&fakeaws.World{Account: otherAccount}) {
		want := "missing"
		if e.Inventory == "Timestream tables" {
			want = ""
		}
		assert.Equal(t, want, summary(e.ask(t.Context(), client)), e.Inventory)
	}
}

func TestTheNewestBackupIsOneThatSurvives(t *testing.T) {
	month := func(n int) time.Time { return fakeaws.BackupTaken.AddDate(0, n, 0) }
	for inventory := range inventories {
		world := &fakeaws.World{}
		e := addStoreExample(world, inventory, "kept")
		if e.Backup == kindexamples.NoBackup {
			continue
		}
		t.Run(inventory, func(t *testing.T) {
			t.Parallel()
			another := addStoreExample(world, inventory, "another")
			world.Backups = nil
			add := func(b fakeaws.Backup, of storeExample) {
				b.Of = of.BackupOf()
				if e.Backup == kindexamples.RecoveryPoint {
					// A recovery point is deleted with its vault, so each gets a vault of its own name.
					b.Vault = b.Name
				}
				world.AddBackup(b)
			}
			add(fakeaws.Backup{Name: "older", Taken: month(-1)}, e)
			add(fakeaws.Backup{Name: "newest", Taken: month(0)}, e)
			add(fakeaws.Backup{Name: "oldest", Taken: month(-2)}, e)
			add(fakeaws.Backup{Name: "unfinished", Taken: month(1), Unfinished: true}, e)
			add(fakeaws.Backup{Name: "unrelated", Taken: month(2)}, another)
			if e.Backup == kindexamples.OwnBackup && inventory != "volumes" && inventory != "instances" {
				add(fakeaws.Backup{Name: "automatic", Taken: month(3), Automatic: true}, e)
			}
			// Nothing tells these backups from those of an earlier resource with the same name or ARN.
			if inventory != "MemoryDB clusters" && e.Backup != kindexamples.RecoveryPoint {
				add(fakeaws.Backup{Name: "earlier", Taken: fakeaws.Created.Add(-time.Hour)}, e)
			}
			client := connect(t, serve(t, world), everything)
			taken := func(deleted ...string) time.Time {
				answer := e.ask(t.Context(), client, deleted...)
				require.NoError(t, answer.BackupErr)
				if answer.NewestBackup == nil {
					return time.Time{}
				}
				return answer.NewestBackup.Taken.UTC()
			}

			assert.Equal(t, month(0), taken())
			assert.Equal(t, month(-1), taken("newest"))
			assert.Zero(t, taken("newest", "older", "oldest"))
		})
	}
}

func TestOddRepliesNeverMakeAStoreEmptyOrMissing(t *testing.T) {
	notFound := func(code string) fakeaws.Fault { return fakeaws.Fault{Code: code, Status: http.StatusNotFound} }
	body := func(text string) fakeaws.Fault { return fakeaws.Fault{Body: text} }
	const truncated = "<IsTruncated>true</IsTruncated>"
	for _, c := range []struct {
		inventory, action string
		fault             fakeaws.Fault
	}{
		{"buckets", "s3:ListBucketVersions", notFound("NoSuchKey")},
		{"buckets", "s3:ListBucketVersions", body("<ListBucketResult><Name>kept</Name><IsTruncated>false</IsTruncated></ListBucketResult>")},
		{"buckets", "s3:ListBucketVersions", body("<ListVersionsResult>" + truncated + "</ListVersionsResult>")},
		{"hosted zones", "route53:ListResourceRecordSets", body("<ListResourceRecordSetsResponse/>")},
		{"hosted zones", "route53:ListResourceRecordSets", body("<ListResourceRecordSetsResponse>" + truncated + "</ListResourceRecordSetsResponse>")},
		{"queues", "sqs:GetQueueAttributes", body(`{"Attributes": {"ApproximateNumberOfMessages": "0"}}`)},
		{"queues", "sqs:GetQueueAttributes", body(`{"Attributes": {}}`)},
		{"secrets", "secretsmanager:DescribeSecret", body(`{"Description": "sign in"}`)},
		{"keys", "kms:DescribeKey", body(`{"KeyMetadata": null}`)},
		{"keys", "kms:GetKeyLastUsage", notFound("NotFoundException")},
		{"tables", "dynamodb:DescribeTable", body(`{"Table": null}`)},
		{"user pools", "cognito-idp:DescribeUserPool", body(`{"UserPool": null}`)},
	} {
		world := &fakeaws.World{}
		e := addStoreExample(world, c.inventory, "kept")
		server := serve(t, world)
		c.fault.Action = c.action
		server.Inject(c.fault)

		answer := e.ask(t.Context(), connect(t, server, everything))

		assert.False(t, answer.Empty || answer.Missing, "%+v", c.fault)
		assert.ErrorContains(t, answer.Err, c.action, "%+v", c.fault)
	}
}

func TestAHundredStoresStayWithinTheRateLimits(t *testing.T) {
	for inventory := range inventories {
		t.Run(inventory, func(t *testing.T) {
			t.Parallel()
			world := &fakeaws.World{}
			var asked []*awsterms.Inventory
			for i := range 100 {
				asked = append(asked, addStoreExample(world, inventory, fmt.Sprint("store", i)).question())
			}
			server := serve(t, world)
			server.LimitRates()

			connect(t, server, everything).TakeInventory(t.Context(), inventory, asked)

			for _, answer := range asked {
				assert.NotEmpty(t, summary(answer))
				assert.False(t, answer.Empty || answer.Missing)
				for _, err := range []error{answer.Err, answer.BackupErr} {
					if err != nil {
						assert.ErrorContains(t, err, "was skipped for some resources, to stay within AWS's rate limit")
					}
				}
			}
			if inventory == "keys" {
				assert.Less(t, len(server.Calls().Of("kms:GetKeyLastUsage")), len(asked))
			}
			for action, calls := range map[string]int{"dynamodb:ListBackups": 1, "logs:DescribeLogGroups": 2} {
				assert.LessOrEqual(t, len(server.Calls().Of(action)), calls, action)
			}
		})
	}
}

func TestAWSBackupIsNotAskedPastAnEmulator(t *testing.T) {
	world := &fakeaws.World{}
	e := addStoreExample(world, "EFS file systems", "kept")
	settings := settingsFor(serve(t, world).URL)
	delete(settings.Endpoints, "backup")
	client, err := Connect(t.Context(), settings, everything)
	require.NoError(t, err)

	assert.Equal(t, "3000000 bytes, backup error: the provider's `endpoints` has no entry for `backup`",
		summary(e.ask(t.Context(), client)))
}
