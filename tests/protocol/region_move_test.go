package protocol

import "testing"

// A retained table keeps its name only in its own region, so the table that takes over elsewhere can have that name too.
func TestAMoveToAnotherRegionNeedsNoOtherName(t *testing.T) {
	const otherName = "another `name`"
	table := withData(tableType, "orders").set("region: us-east-1")
	locked := declare(tableType, "orders", "name: orders, region: us-east-1, deletionProtectionEnabled: true")
	replicated := table.set("replicas: [{regionName: " + west + "}]")
	following := withData(tableType, "orders").with("provider: own")
	token := withData(secretType, "token").set("region: us-east-1")
	bucket := withData(bucketType, "files").set("region: us-east-1")
	moved := func(r resource, region string, want []violation) scenario {
		return scenario{before: stack{r}, change: stack{r.replacedBy("region: " + region)}, want: want}
	}
	scenarios{
		"a table":           moved(table, west, warnsOfLoss("orders", "retainOnDelete", "!"+otherName)),
		"a protected table": moved(locked, west, blocks("delete-blocked", "orders", "retainOnDelete", "!"+otherName)),
		"a secret":          moved(token, west, warnsOfLoss("token", "recoveryWindowInDays", "!"+otherName)),
		"a table that follows its provider": {
			before: stack{provider("own", "region: us-east-1"), following},
			change: stack{provider("own", "region: "+west), following.replacedBy("")},
			want:   warnsOfLoss("orders", "retainOnDelete", "!"+otherName),
		},

		"but a table with a replica there does": moved(replicated, west, warnsOfLoss("orders", otherName)),
		"and a bucket, whose name is worldwide": moved(bucket, west, warnsOfLoss("files", "another `bucket`")),
	}.run(t)
}
