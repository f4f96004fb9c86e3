package awsdeps

import (
	"context"
	"net/http"
	"net/http/httptest"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"replaceguard/tests/fakeaws"
)

// redirecting starts a server that redirects a request to itself some times, and then to the target.
func redirecting(t *testing.T, times int32, target string) (url string, requests *atomic.Int32) {
	requests = &atomic.Int32{}
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		location := r.URL.RequestURI()
		if requests.Add(1) > times {
			location = target + location
		}
		http.Redirect(w, r, location, http.StatusTemporaryRedirect)
	}))
	t.Cleanup(server.Close)
	return server.URL, requests
}

// The tests ask S3, because the SDK follows a redirect only for a request that has no body.

func TestEndlessRedirectsStopAndAreNamed(t *testing.T) {
	// The deadline only ends a test that has already failed.
	ctx, cancel := context.WithTimeout(t.Context(), 20*time.Second)
	defer cancel()
	url, requests := redirecting(t, 0, "")
	client, err := Connect(ctx, settingsFor(url), everything)
	require.NoError(t, err)

	usage := client.Holders(ctx, bucketHolders, []string{"files"})["files"]

	assert.Equal(t, "s3:ListBucketVersions was redirected 10 times: check the endpoints and any proxy", causes(usage))
	assert.EqualValues(t, 10, requests.Load())
}

func TestAFewRedirectsAreFollowed(t *testing.T) {
	world := &fakeaws.World{}
	world.AddBucket("files")
	url, _ := redirecting(t, 3, serve(t, world).URL)
	client, err := Connect(t.Context(), settingsFor(url), everything)
	require.NoError(t, err)

	usage := client.Holders(t.Context(), bucketHolders, []string{"files"})["files"]

	assert.Empty(t, usage.Gaps)
	assert.True(t, usage.Found)
}
