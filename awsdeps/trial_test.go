package awsdeps

import (
	"maps"
	"net"
	"net/http"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"replaceguard/internal/awsterms"
	"replaceguard/tests/fakeaws"
)

// tryAll tries every action, and returns the trials that did not end as allowed.
func tryAll(t *testing.T, client *Client, samples map[string]string, needed ...string) map[string]awsterms.Trial {
	var trials []*awsterms.Trial
	for _, action := range Actions() {
		trials = append(trials, &awsterms.Trial{Action: string(action), Needed: slices.Contains(needed, string(action))})
	}
	client.Try(t.Context(), trials, samples)
	others := map[string]awsterms.Trial{}
	for _, trial := range trials {
		if trial.Result != awsterms.Allowed {
			others[trial.Action] = *trial
		}
	}
	return others
}

// withSamples returns a world that has a resource for each action that a made-up one cannot decide.
func withSamples() (*fakeaws.World, map[string]string) {
	world, samples := &fakeaws.World{}, map[string]string{}
	inventories := map[string]string{"S3 bucket": "buckets", "KMS key": "keys", "queue": "queues", "backup vault": "backup vaults"}
	for noun, inventory := range inventories {
		samples[noun] = addStoreExample(world, inventory, "real").ID
	}
	return world, samples
}

func TestEachTrialCallsItsOwnActionOnce(t *testing.T) {
	world, samples := withSamples()
	server := serve(t, world)

	assert.Empty(t, tryAll(t, connect(t, server, everything), samples))

	assert.Len(t, server.Calls(), len(Actions())+1)
	for _, action := range Actions() {
		assert.Len(t, server.Calls().Of(string(action)), 1, action)
	}
}

func TestATrialFindsExactlyTheActionThatIsDenied(t *testing.T) {
	world, samples := withSamples()
	server := serve(t, world)
	// Each action is denied in one of two runs, and allowed in the other.
	for half := range 2 {
		server.Reset()
		var denied []string
		for i, action := range Actions() {
			if i%2 == half {
				denied = append(denied, string(action))
				server.Inject(fakeaws.Fault{Action: string(action), Code: "AccessDenied", Status: http.StatusForbidden})
			}
		}
		others := tryAll(t, connect(t, server, everything), samples)
		assert.Equal(t, denied, slices.Sorted(maps.Keys(others)))
		for _, trial := range others {
			assert.Equal(t, awsterms.Denied, trial.Result, trial.Action)
		}
	}
}

func TestAMadeUpResourceDoesNotDecideWhereAWSLooksForItFirst(t *testing.T) {
	server := serve(t, &fakeaws.World{})
	server.Inject(fakeaws.Fault{
		Action: string(listPointsOfVault), Code: "AccessDeniedException", Message: "Insufficient privileges to perform this action.",
	})

	others := tryAll(t, connect(t, server, everything), nil)

	assert.Equal(t, []string{
		"backup:ListRecoveryPointsByBackupVault", "kms:DescribeKey", "kms:GetKeyLastUsage", "s3:GetBucketVersioning",
		"s3:ListBucketVersions", "sqs:GetQueueAttributes",
	}, slices.Sorted(maps.Keys(others)))
	for _, trial := range others {
		assert.Equal(t, awsterms.Undecided, trial.Result, trial.Action)
		assert.Contains(t, trial.Cause, "the stack has none", trial.Action)
	}
	gone := tryAll(t, connect(t, server, everything), map[string]string{"S3 bucket": "deleted-by-hand"})
	assert.Contains(t, gone["s3:ListBucketVersions"].Cause, "pulumi refresh")
}

func TestNoOtherAnswerCountsAsAllowed(t *testing.T) {
	for name, fault := range map[string]fakeaws.Fault{
		"a login page":    {Body: "<html>Sign in</html>"},
		"a proxy refuses": {Body: " ", Status: http.StatusForbidden},
		"a server's 404":  {Code: "NotFound", Status: http.StatusNotFound},
		"not subscribed":  {Code: "OptInRequired"},
		"a bad request":   {Code: "ValidationException"},
		"throttled":       {Code: "Throttling"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			server := serve(t, &fakeaws.World{})
			client := connect(t, server, everything)
			_, err := client.Account(t.Context())
			require.NoError(t, err)
			server.Inject(fault)

			others := tryAll(t, client, nil)

			assert.Len(t, others, len(Actions()))
			for _, trial := range others {
				assert.NotEqual(t, awsterms.Denied, trial.Result, trial.Action)
				assert.NotContains(t, trial.Cause, fakeaws.AccessKey)
			}
		})
	}
}

func TestAServiceWithNoCustomEndpointIsTriedOnlyIfTheStackNeedsIt(t *testing.T) {
	// The environment's endpoint is the empty fake of TestMain, which stands for the real AWS here.
	server := serve(t, &fakeaws.World{})
	client, err := Connect(t.Context(), Settings{Endpoints: map[string]string{"sts": server.URL, "elbv2": server.URL}}, everything)
	require.NoError(t, err)

	others := tryAll(t, client, nil, "lambda:ListFunctions", "backup:ListRecoveryPointsByResource")

	for _, action := range Actions() {
		isTried := strings.HasPrefix(string(action), "elasticloadbalancing:") || action == listFunctions
		assert.Equal(t, isTried, others[string(action)].Result != awsterms.NotTried, action)
	}
}

func TestAServiceThatTheRegionLacksIsUndecided(t *testing.T) {
	result, cause := (&trialCall{}).judge(listBranches, &net.DNSError{IsNotFound: true})
	assert.Equal(t, awsterms.Undecided, result, cause)
	result, cause = (&trialCall{}).judge(listBranches, &net.DNSError{IsTemporary: true})
	assert.Equal(t, awsterms.Failed, result, cause)
}
