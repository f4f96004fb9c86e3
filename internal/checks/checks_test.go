package checks_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"

	"replaceguard/internal/checks"
	"replaceguard/internal/kinds"
	"replaceguard/policies"
)

const (
	queue = "aws:sqs/queue:Queue"
	group = "aws:ec2/securityGroup:SecurityGroup"
)

func TestEveryPolicyIsACheckOrAppliesToAnyType(t *testing.T) {
	var want, got []string
	for _, policy := range policies.All() {
		if policy.Name != "change-denied" && policy.Name != "not-checked" {
			want = append(want, policy.Name)
		}
	}
	for _, check := range checks.All() {
		got = append(got, check.Policy)
	}
	assert.Equal(t, want, got)
}

func TestOf(t *testing.T) {
	for token, want := range map[string][]string{
		queue: {"name-collision", "silent-delete", "data-loss"},
		group: {
			"name-collision", "delete-blocked", "update-rejected", "delete-before-replace", "fixed-name", "pending-delete",
			"slow-delete", "dangling-reference", "rules-rejected", "rules-never-settle",
		},
		"aws:iam/user:User": {
			"name-collision", "delete-blocked", "update-rejected", "delete-before-replace", "fixed-name", "pending-delete",
		},
		"aws:ebs/volume:Volume":                     {"update-rejected", "data-loss"},
		"aws:s3/bucketPolicy:BucketPolicy":          {"silent-delete"},
		"aws:ecs/taskDefinition:TaskDefinition":     nil,
		"gcp:sql/databaseInstance:DatabaseInstance": nil,
	} {
		assert.Equal(t, want, checks.Of(kinds.Catalog(), token), token)
	}
}

func TestSomeChecksOnlyWarn(t *testing.T) {
	for policy, token := range map[string]string{
		"name-collision":        "aws:lambda/eventSourceMapping:EventSourceMapping",
		"data-loss":             "aws:s3/bucketVersioning:BucketVersioning",
		"delete-before-replace": "aws:iam/role:Role",
	} {
		i := slices.IndexFunc(checks.All(), func(check checks.Check) bool { return check.Policy == policy })
		assert.Equal(t, checks.OnlyWarns, checks.All()[i].For(kinds.Catalog(), token), token)
	}
}

func TestOfFollowsTheConfiguration(t *testing.T) {
	const database = "gcp:sql/databaseInstance:DatabaseInstance"
	assert.Empty(t, checks.Of(kinds.Catalog().Without([]string{"queue"}), queue))
	assert.Equal(t, []string{"data-loss"}, checks.Of(kinds.Catalog().WithExtraTypes([]string{database}), database))
}

func TestAnOlderTokenIsCheckedLikeTheCurrentOne(t *testing.T) {
	catalog := kinds.Catalog()
	types := checks.Types(catalog)
	assert.Contains(t, types, checks.Type{Token: "aws:s3/bucket:Bucket", OlderTokens: []string{"aws:s3/bucketV2:BucketV2"}})
	for _, checked := range types {
		for _, older := range checked.OlderTokens {
			assert.Equal(t, checks.Of(catalog, checked.Token), checks.Of(catalog, older), older)
		}
	}
}
