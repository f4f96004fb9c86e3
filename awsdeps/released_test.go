package awsdeps_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"replaceguard/awsdeps"
	"replaceguard/policies"
	"replaceguard/tests/fakeaws"
)

func TestTheReleasedLookups(t *testing.T) {
	partner := &fakeaws.World{Account: "210987654321"}
	web := partner.AddGroup(fakeaws.Group{Name: "web"})
	db := partner.AddGroup(fakeaws.Group{Name: "db", Ingress: []fakeaws.Rule{{From: 22, To: 22, Source: web}}})
	partner.AddBucket("files").Objects = []fakeaws.Object{{Key: "a.txt"}}
	role := partner.AddRole(fakeaws.Role{Name: "reader"})
	server := fakeaws.Start(&fakeaws.World{}, partner)
	defer server.Close()
	server.Setenv(t.Setenv)
	server.Inject(fakeaws.Fault{Action: "ec2:DescribeSecurityGroupReferences", Code: "AccessDenied"})
	client, err := awsdeps.Connect(t.Context(), awsdeps.Settings{Roles: []awsdeps.Role{{ARN: role}}}, awsdeps.Options{})
	require.NoError(t, err)
	ssh := awsdeps.NewPermission(awsdeps.Ingress, "6", 22, 22, web)

	usage := client.Holders(t.Context(), awsdeps.SecurityGroupHolders, []string{web})[web]
	require.Len(t, usage.Holders, 1)
	assert.Equal(t, awsdeps.SecurityGroupRule, usage.Holders[0].Type)
	assert.Equal(t, &ssh, usage.Holders[0].Rule)
	assert.Contains(t, usage.Holders[0].ConsoleURL(client.Region), db)
	assert.Equal(t, partner.Account, usage.Owner)
	assert.Equal(t, awsdeps.DanglersUnseen, usage.Gaps[0].Effect)

	permissions, err := client.Permissions(t.Context(), []string{db})
	require.NoError(t, err)
	assert.Equal(t, map[string][]awsdeps.Permission{db: {ssh}}, permissions)

	occupants, err := awsdeps.SecurityGroupNames(t.Context(), client, []string{fakeaws.DefaultVPC})
	require.NoError(t, err)
	assert.Len(t, occupants, 2)

	buckets := policies.Kinds()[slices.IndexFunc(policies.Kinds(), func(kind *policies.Kind) bool { return kind.Noun == "S3 bucket" })]
	assert.Equal(t, "a.txt", client.Holders(t.Context(), buckets.Lookup, []string{"files"})["files"].Holders[0].Name)
}
