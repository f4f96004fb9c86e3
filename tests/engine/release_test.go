//go:build unix

package engine_test

import (
	"encoding/json"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// immutableRelease stands in for one release in a GitHub repository that has immutable releases.
type immutableRelease struct {
	lock            sync.Mutex
	exists, isDraft bool
	assets          []string
	refusesUploads  bool
}

func (g *immutableRelease) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	g.lock.Lock()
	defer g.lock.Unlock()
	request, _ := io.ReadAll(r.Body)
	status, reply := g.answer(r, request)
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	_, _ = io.WriteString(w, reply)
}

func (g *immutableRelease) answer(r *http.Request, request []byte) (status int, reply string) {
	const releases = "/repos/acme/guard/releases"
	switch r.Method + " " + r.URL.Path {
	case "POST /graphql":
		// gh asks here whether the tag exists, and for a draft, which the REST API does not find by its tag.
		switch {
		case strings.Contains(string(request), "ref(qualifiedName"):
			return http.StatusOK, `{"data": {"repository": {"ref": {"id": "tag"}}}}`
		case g.exists && g.isDraft:
			return http.StatusOK, `{"data": {"repository": {"release": {"databaseId": 1, "isDraft": true}}}}`
		}
		return http.StatusOK, `{"data": {"repository": {"release": null}}}`
	case "GET " + releases + "/tags/v1.2.3":
		if g.exists && !g.isDraft {
			return http.StatusOK, g.described()
		}
	case "GET " + releases + "/1":
		return http.StatusOK, g.described()
	case "POST " + releases, "PATCH " + releases + "/1":
		var edit struct{ Draft bool }
		if json.Unmarshal(request, &edit) != nil {
			return http.StatusBadRequest, `{"message": "Problems parsing JSON"}`
		}
		g.exists, g.isDraft = true, edit.Draft
		return http.StatusOK, g.described()
	case "POST " + releases + "/1/assets":
		if !g.isDraft || g.refusesUploads {
			return http.StatusUnprocessableEntity, `{"message": "The upload is refused"}`
		}
		g.assets = append(g.assets, r.URL.Query().Get("name"))
		return http.StatusCreated, `{}`
	}
	return http.StatusNotFound, `{"message": "Not Found"}`
}

func (g *immutableRelease) described() string {
	const url = "http://api.github.localhost/repos/acme/guard/releases/1"
	text, _ := json.Marshal(map[string]any{"id": 1, "tag_name": "v1.2.3", "draft": g.isDraft, "url": url, "upload_url": url + "/assets"})
	return string(text)
}

func TestAReleaseIsPublishedAfterItsUploads(t *testing.T) {
	need(t, "gh")
	dir, archives := t.TempDir(), []string{"SHA256SUMS", "replaceguard-1.2.3-linux-amd64.tar.gz"}
	require.NoError(t, os.MkdirAll(filepath.Join(dir, "dist/release"), 0o700))
	for _, name := range archives {
		require.NoError(t, os.WriteFile(filepath.Join(dir, "dist/release", name), []byte(name), 0o600))
	}
	steps := stepsOf(t, readText(t, "../../.github/workflows/release.yml"), "release")
	publish := func(release *immutableRelease) error {
		env := append(serveGitHub(t, release), "GH_REPO=acme/guard", "GITHUB_REF_NAME=v1.2.3")
		return steps.run(t, "Publish the archives", dir, env...)
	}

	for name, release := range map[string]*immutableRelease{"a first run": {}, "a run after one that failed": {exists: true, isDraft: true}} {
		require.NoError(t, publish(release), name)
		release.lock.Lock()
		assert.ElementsMatch(t, archives, release.assets, name)
		assert.False(t, release.isDraft, name)
		release.lock.Unlock()
	}

	failing := &immutableRelease{refusesUploads: true}
	require.ErrorContains(t, publish(failing), "The upload is refused")
	failing.lock.Lock()
	defer failing.lock.Unlock()
	assert.True(t, failing.isDraft, "a release without its archives was published")
}
