package sandbox

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"io/fs"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"replaceguard/tests/fakeaws"
)

// NewWalkthrough returns the project in which docs/walkthrough.md starts. It has the resources of a Pulumi YAML program
// and no stack yet, and the pack's folder is first on its PATH. Its fake AWS always has what the stack last deployed,
// whichever command deployed it. Close it after use.
func (t Tools) NewWalkthrough(program, pack string) (*Project, error) {
	p, err := t.NewProject()
	if err != nil {
		return nil, err
	}
	// The project's own Pulumi.yaml has the name and the runtime, so the reader need not see them twice.
	_, resources, _ := strings.Cut(program, "\nresources:\n")
	target, err := url.Parse(p.AWS.URL)
	if err := errors.Join(err, p.WriteProgram("resources:\n"+resources)); err != nil {
		p.Close()
		return nil, err
	}
	p.front = httptest.NewServer(&stateFollower{
		aws: p.AWS, next: httputil.NewSingleHostReverseProxy(target),
		path: filepath.Join(p.Root, ".pulumi", "stacks", Name, Stack+".json"),
	})
	p.Setenv("AWS_ENDPOINT_URL="+p.front.URL, "PATH="+filepath.Dir(pack)+string(os.PathListSeparator)+os.Getenv("PATH"))
	return p, nil
}

// stateFollower fills the fake AWS from the stack's state file before it passes a call on. That is needed because the
// sandbox's provider calls no AWS, so `pulumi up` changes only the state.
type stateFollower struct {
	aws  *fakeaws.Server
	next http.Handler
	path string

	mu sync.Mutex
	// applied is the state that the fake AWS has now.
	applied []byte
}

func (f *stateFollower) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	if err := f.catchUp(); err != nil {
		http.Error(w, err.Error(), http.StatusInternalServerError)
		return
	}
	f.next.ServeHTTP(w, r)
}

func (f *stateFollower) catchUp() error {
	f.mu.Lock()
	defer f.mu.Unlock()
	text, err := os.ReadFile(f.path)
	if errors.Is(err, fs.ErrNotExist) {
		text, err = []byte("{}"), nil
	}
	if err != nil || bytes.Equal(text, f.applied) {
		return err
	}
	var state struct {
		Checkpoint struct {
			Latest struct{ Resources []record }
		}
	}
	if err := json.Unmarshal(text, &state); err != nil {
		return err
	}
	// The fake numbers its ids as it goes, so a fixed order gives the ids that the walkthrough shows.
	records := state.Checkpoint.Latest.Resources
	slices.SortStableFunc(records, func(a, b record) int { return cmp.Compare(a.URN, b.URN) })
	f.aws.Edit(func(world *fakeaws.World) {
		*world = fakeaws.World{}
		for _, r := range records {
			r.addTo(world)
		}
	})
	f.applied = text
	return nil
}
