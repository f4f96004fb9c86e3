package awsdeps

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"replaceguard/internal/awsterms"
	"replaceguard/tests/fakeaws"
	"replaceguard/tests/kindexamples"
)

func TestEachLookupFindsEveryHolderOfItsExample(t *testing.T) {
	for _, example := range kindexamples.All() {
		if example.EveryHolder == nil {
			continue
		}
		// The fake numbers its ids in order of creation, so each new world gives the resource the same id.
		id := example.EveryHolder.Add(newWorld())
		add := func(w *fakeaws.World) { example.EveryHolder.Add(w) }
		want := strings.Join(example.EveryHolder.Want, "\n")
		testHolders(t, LookupFor(example.Noun), id, []holderCase{{example.Noun, add, want}})
	}
}

func bucketOf(objects int) *fakeaws.World {
	w := newWorld()
	bucket := w.AddBucket("files")
	for i := range objects {
		bucket.Objects = append(bucket.Objects, fakeaws.Object{Key: fmt.Sprintf("%05d", i)})
	}
	return w
}

func TestAListingStopsAtTheFirstPageThatSettlesIt(t *testing.T) {
	for _, c := range []struct {
		name                string
		own, pages, holders int
		more                bool
	}{
		{"none is expected", 0, 1, sampleSize, true},
		{"the first stranger is on the third page", 1500, 3, 1500 + sampleSize, true},
		{"all are expected", 5000, 6, 5000, false},
	} {
		t.Run(c.name, func(t *testing.T) {
			server := serve(t, bucketOf(5000))
			hint := Hint{IsExpected: func(h Holder) bool { return h.Name < fmt.Sprintf("%05d", c.own) }}

			usage := connect(t, server, everything).HoldersWithHints(t.Context(), bucketHolders, map[string]Hint{"files": hint})["files"]

			assert.Len(t, server.Calls().Of("s3:ListBucketVersions"), c.pages)
			assert.Len(t, usage.Holders, c.holders)
			assert.Equal(t, c.more, usage.Truncated)
		})
	}
}

func TestABucketsVersions(t *testing.T) {
	holding := func(objects ...fakeaws.Object) func(*fakeaws.World) {
		return func(w *fakeaws.World) { w.AddBucket("files").Objects = objects }
	}
	testHolders(t, bucketHolders, "files", []holderCase{
		{"empty", holding(), ""},
		{"two versions", holding(fakeaws.Object{Key: "a", Version: "2"}, fakeaws.Object{Key: "a", Version: "1"}), "firm versioned object a"},
		{
			"only a marker", holding(fakeaws.Object{Key: "a", Version: "marker", Marker: true}),
			"firm versioned object a [deleted, but its versions or delete markers remain]",
		},
		{"in another region", func(w *fakeaws.World) {
			*w.AddBucket("files") = fakeaws.Bucket{Region: "eu-west-1", Objects: []fakeaws.Object{{Key: "a"}}}
		}, "firm object a"},
	})
}

func TestOnlyTheDenialOfANewerActionneedsNewerIAMPolicy(t *testing.T) {
	for _, c := range []struct {
		action, code string
		want         bool
	}{
		{"ec2:DescribeRouteTables", "UnauthorizedOperation", true}, {"ec2:DescribeSubnets", "UnauthorizedOperation", false},
		{"ec2:DescribeRouteTables", "OptInRequired", false},
	} {
		server := serve(t, busyWorld())
		server.Inject(fakeaws.Fault{Action: c.action, Code: c.code})
		assert.Equal(t, c.want, usageOf(t, server, vpcHolders, "vpc-shop").Gaps[0].NeedsNewerIAMPolicy, c)
	}
}

func TestAClearedSortIsNotAskedFor(t *testing.T) {
	server := serve(t, busyWorld())
	connect(t, server, everything).HoldersWithHints(t.Context(), roleHolders, map[string]Hint{"app": {IgnoredTypes: []HolderType{awsterms.AttachedPolicy}}})
	assert.Equal(t, []string{"iam:ListRolePolicies", "sts:GetCallerIdentity"}, server.Calls().Actions())
}

func TestAnArchivedImageMayHoldItsRepository(t *testing.T) {
	testHolders(t, repositoryHolders, "images", []holderCase{
		{"alone", func(w *fakeaws.World) { *w.AddRepository("images") = []string{fakeaws.Archived + "v1"} }, "loose image archived-v1"},
		{"beside an active one", func(w *fakeaws.World) { *w.AddRepository("images") = []string{fakeaws.Archived + "v1", "v2"} }, "firm image v2"},
	})
}
