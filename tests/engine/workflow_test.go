//go:build unix

package engine_test

import (
	"encoding/json"
	"fmt"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"gopkg.in/yaml.v3"

	"replaceguard/internal/version"
)

type comment struct {
	URL  string            `json:"url"`
	Body string            `json:"body"`
	User map[string]string `json:"user"`
}

// pullRequest stands in for the comments of one pull request on GitHub.
type pullRequest struct {
	lock     sync.Mutex
	comments []*comment
	ghEnv    []string
}

func newPullRequest(t *testing.T) *pullRequest {
	p := &pullRequest{}
	const comments = "/repos/acme/shop/issues/7/comments"
	routes := http.NewServeMux()
	handle := func(pattern string, reply func(r *http.Request) any) {
		routes.HandleFunc(pattern, func(w http.ResponseWriter, r *http.Request) {
			p.lock.Lock()
			defer p.lock.Unlock()
			w.Header().Set("Content-Type", "application/json")
			assert.NoError(t, json.NewEncoder(w).Encode(reply(r)))
		})
	}
	handle("GET "+comments, func(*http.Request) any { return p.comments })
	handle("POST "+comments, func(r *http.Request) any {
		added := p.add("github-actions[bot]", "")
		assert.NoError(t, json.NewDecoder(r.Body).Decode(added))
		return added
	})
	handle("PATCH /repos/acme/shop/issues/comments/{id}", func(r *http.Request) any {
		id, _ := strconv.Atoi(r.PathValue("id"))
		assert.NoError(t, json.NewDecoder(r.Body).Decode(p.comments[id]))
		return p.comments[id]
	})
	p.ghEnv = serveGitHub(t, routes)
	return p
}

// serveGitHub serves a stand-in for GitHub on a Unix socket, and returns the variables that send every request of gh there.
func serveGitHub(t *testing.T, routes http.Handler) []string {
	config := t.TempDir()
	socket := filepath.Join(config, "s")
	listener, err := new(net.ListenConfig).Listen(t.Context(), "unix", socket)
	require.NoError(t, err)
	server := httptest.NewUnstartedServer(routes)
	require.NoError(t, server.Listener.Close())
	server.Listener = listener
	server.Start()
	t.Cleanup(server.Close)
	require.NoError(t, os.WriteFile(filepath.Join(config, "config.yml"), []byte("version: 1\nhttp_unix_socket: "+socket), 0o600))
	return []string{"GH_CONFIG_DIR=" + config, "GH_HOST=github.localhost", "GH_TOKEN=fake", "GH_NO_UPDATE_NOTIFIER=1", "DO_NOT_TRACK=1"}
}

func (p *pullRequest) add(login, body string) *comment {
	url := fmt.Sprint("http://api.github.localhost/repos/acme/shop/issues/comments/", len(p.comments))
	p.comments = append(p.comments, &comment{URL: url, Body: body, User: map[string]string{"login": login}})
	return p.comments[len(p.comments)-1]
}

func (p *pullRequest) bodies() (bodies []string) {
	p.lock.Lock()
	defer p.lock.Unlock()
	for _, c := range p.comments {
		bodies = append(bodies, c.Body)
	}
	return bodies
}

type workflowStep struct {
	Name, Uses, Run, If string
	With                map[string]string
}

type workflowSteps []workflowStep

func stepsOf(t *testing.T, workflow, job string) workflowSteps {
	var parsed struct {
		Jobs map[string]struct{ Steps workflowSteps }
	}
	require.NoError(t, yaml.Unmarshal([]byte(workflow), &parsed))
	return parsed.Jobs[job].Steps
}

// documentedSteps returns the steps of the workflow in docs/ci.md.
func documentedSteps(t *testing.T) workflowSteps {
	_, workflow, _ := strings.Cut(readText(t, "../../docs/ci.md"), "```yaml\n")
	workflow, _, _ = strings.Cut(workflow, "\n```")
	return stepsOf(t, workflow, "pulumi")
}

// index returns the position of the step that has this name, or that uses this action in any version.
func (steps workflowSteps) index(t *testing.T, name string) int {
	i := slices.IndexFunc(steps, func(step workflowStep) bool { return step.Name == name || strings.HasPrefix(step.Uses, name+"@") })
	require.NotEqual(t, -1, i, "the workflow has no step %q", name)
	return i
}

// run runs a step's script in dir as a runner does. An error includes what the script printed.
func (steps workflowSteps) run(t *testing.T, name, dir string, env ...string) error {
	command := exec.CommandContext(t.Context(), "bash", "-e", "-c", steps[steps.index(t, name)].Run)
	command.Dir, command.Env = dir, append([]string{"PATH=" + os.Getenv("PATH"), "HOME=" + dir}, env...)
	if output, err := command.CombinedOutput(); err != nil {
		return fmt.Errorf("%w: %s", err, output)
	}
	return nil
}

func readText(t *testing.T, path string) string {
	text, err := os.ReadFile(path)
	require.NoError(t, err)
	return strings.TrimSpace(string(text))
}

// runJob runs the workflow's two report steps. Between them the pack writes the report, unless that is "".
func (p *pullRequest) runJob(t *testing.T, stack, report string) {
	temp, steps := t.TempDir(), documentedSteps(t)
	markdown, variables, outputs := filepath.Join(temp, "replaceguard.md"), filepath.Join(temp, "env"), filepath.Join(temp, "output")
	require.NoError(t, os.WriteFile(markdown, []byte("✅ The report of an earlier run"), 0o600))
	run := func(step string, env ...string) {
		runner := []string{
			"RUNNER_TEMP=" + temp, "STACK=" + stack, "GITHUB_REPOSITORY=acme/shop",
			"GITHUB_ENV=" + variables, "GITHUB_OUTPUT=" + outputs, "GITHUB_STEP_SUMMARY=" + filepath.Join(temp, "summary"),
		}
		require.NoError(t, steps.run(t, step, temp, slices.Concat(runner, p.ghEnv, env)...))
	}

	run("Start the report", "PULL_REQUEST=7")
	if report != "" {
		require.NoError(t, os.WriteFile(markdown, []byte(report), 0o600))
	}
	commentURL := strings.TrimPrefix(readText(t, outputs), "comment=")
	run("Show the report", append(strings.Split(readText(t, variables), "\n"), "COMMENT="+commentURL)...)
}

func TestTheWorkflowKeepsOneCommentForEachStack(t *testing.T) {
	need(t, "gh")
	p := newPullRequest(t)
	const quote = "<!-- replaceguard prod -->\nA reviewer pasted this."
	p.add("reviewer", quote)

	p.runJob(t, "prod", "❌ Blocked")
	p.runJob(t, "prod-eu", "✅ Clear")
	p.runJob(t, "prod", "✅ Clear, with `$(false)` as text")
	assert.Equal(t, []string{quote, "<!-- replaceguard prod -->\n✅ Clear, with `$(false)` as text", "<!-- replaceguard prod-eu -->\n✅ Clear"}, p.bodies())

	p.runJob(t, "prod", "")
	require.Len(t, p.bodies(), 3)
	assert.Contains(t, p.bodies()[1], "**Did not finish.** The preview of `prod`")
	assert.NotContains(t, p.bodies()[1], "✅")
	assert.Contains(t, p.bodies()[2], "✅")
}

func TestTheWorkflowDeploysOnlyFromMain(t *testing.T) {
	const guard = "Deploy and destroy only from main"
	steps := documentedSteps(t)
	assert.Empty(t, steps[steps.index(t, guard)].If)
	for _, later := range []string{"aws-actions/configure-aws-credentials", "Deploy", "Destroy"} {
		assert.Less(t, steps.index(t, guard), steps.index(t, later))
	}
	for _, c := range []struct {
		event, ref string
		goesOn     bool
	}{
		{"pull_request", "refs/pull/7/merge", true},
		{"push", "refs/heads/main", true},
		{"workflow_dispatch", "refs/heads/main", true},
		{"workflow_dispatch", "refs/heads/main-2", false},
		{"workflow_dispatch", "refs/tags/main", false},
	} {
		err := steps.run(t, guard, t.TempDir(), "GITHUB_EVENT_NAME="+c.event, "GITHUB_REF="+c.ref)
		assert.Equal(t, c.goesOn, err == nil, "%s on %s: %v", c.event, c.ref, err)
	}
}

func TestTheWorkflowInstallsVersionsThatWork(t *testing.T) {
	steps := documentedSteps(t)
	row := regexp.MustCompile(`\| ([\d.]+) and later \| Everything \|`).FindStringSubmatch(readText(t, "../../docs/ci.md"))
	require.NotNil(t, row, "the table of versions has no row for a CLI with which everything works")
	assert.Equal(t, "^"+row[1]+".0", steps[steps.index(t, "pulumi/actions")].With["pulumi-version"])

	archive := "replaceguard-" + version.Number + "-linux-amd64.tar.gz"
	install := steps[steps.index(t, "Install replaceguard")].Run
	assert.Contains(t, install, "download v"+version.Number+" ")
	assert.Contains(t, install, archive)
	assert.Contains(t, readText(t, "../../README.md"), archive)
}

func TestTheWorkflowRemovesReportsThatPulumiWouldLeave(t *testing.T) {
	s := changedStack(t, deployed)
	start := func() {
		variables := filepath.Join(t.TempDir(), "env")
		require.NoError(t, documentedSteps(t).run(t, "Start the report", s.Root, "RUNNER_TEMP="+s.Root, "GITHUB_ENV="+variables))
		s.Setenv(strings.Split(readText(t, variables), "\n")...)
	}
	asJSON, markdown := filepath.Join(s.Root, "replaceguard.json"), filepath.Join(s.Root, "replaceguard.md")
	start()
	s.expect(preview())

	// Pulumi rejects this file before it starts the pack, so the clear reports of the first preview stay.
	_, err := s.Pulumi(t.Context(), preview("--policy-pack-config", s.file("config.json", `{"all": "advisory",}`))...)
	require.Error(t, err)
	assert.Contains(t, readText(t, asJSON), `"status": "clear"`)
	assert.Contains(t, readText(t, markdown), "**Clear.**")

	start()
	assert.NoFileExists(t, asJSON)
	assert.NoFileExists(t, markdown)
}
