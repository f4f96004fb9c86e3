//go:build unix

// Package engine_test runs the pack under the real Pulumi CLI. A test skips when a program that it needs is not on PATH,
// unless REPLACEGUARD_TEST_NO_SKIP is set, as it is in CI. Then the test fails.
package engine_test

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"replaceguard/packaging/dist"
	"replaceguard/tests/fakeaws"
	"replaceguard/tests/sandbox"
)

var (
	tools    sandbox.Tools
	checkout string
	// The demo's program: as deployed, with a change that AWS would refuse, and with that change made safely.
	deployed, doomed, fixed string
)

const webURN = "urn:pulumi:dev::shop::aws:ec2/securityGroup:SecurityGroup::web"

func TestMain(m *testing.M) {
	if sandbox.Missing("pulumi") == "" {
		if err := setUp(); err != nil {
			fmt.Println(err)
			os.Exit(1)
		}
		defer tools.Remove()
	}
	m.Run()
}

func setUp() (err error) {
	if checkout, err = filepath.Abs("../.."); err != nil {
		return err
	}
	program, err := os.ReadFile(filepath.Join(checkout, "examples/demo/Pulumi.yaml"))
	if err != nil {
		return err
	}
	deployed = string(program)
	doomed = strings.Replace(deployed, "description: Web traffic", "description: Public web traffic", 1)
	fixed = strings.Replace(doomed, "name: web", "", 1)
	tools, err = sandbox.NewTools(context.Background(), "replaceguard", "replaceguard/tests/engine/languagehost")
	if err != nil {
		return err
	}
	return addLanguageHosts()
}

// addLanguageHosts puts the stand-ins for Pulumi's Go and Node hosts last on PATH, so that an installed host comes first.
func addLanguageHosts() error {
	folder := tools.Path("hosts")
	return errors.Join(
		os.Mkdir(folder, 0o700),
		os.Symlink(tools.Path("languagehost"), filepath.Join(folder, "pulumi-language-go")),
		os.Symlink(tools.Path("languagehost"), filepath.Join(folder, "pulumi-language-nodejs")),
		os.Setenv("PATH", os.Getenv("PATH")+string(os.PathListSeparator)+folder),
	)
}

func need(t *testing.T, programs ...string) {
	t.Helper()
	missing := sandbox.Missing(append([]string{"pulumi"}, programs...)...)
	if missing == "" {
		return
	}
	if os.Getenv("REPLACEGUARD_TEST_NO_SKIP") != "" {
		t.Fatalf("%s is not on PATH, and REPLACEGUARD_TEST_NO_SKIP is set", missing)
	}
	t.Skipf("%s is not on PATH", missing)
}

// assembled lays out the packs as `make dist` does, for this platform only. It copies the checkout's .gitignore,
// because `pulumi policy publish` leaves out whatever that matches.
var assembled = sync.OnceValues(func() (dist.Packs, error) {
	ignore, err := os.ReadFile(filepath.Join(checkout, ".gitignore"))
	if err != nil {
		return dist.Packs{}, err
	}
	if err := os.WriteFile(tools.Path(".gitignore"), ignore, 0o600); err != nil {
		return dist.Packs{}, err
	}
	return dist.Assemble(tools.Path("dist"), map[dist.Platform]string{{OS: runtime.GOOS, Arch: runtime.GOARCH}: pack()})
})

func pack() string { return tools.Path("replaceguard") }

// stack is a sandbox whose failures end the test.
type stack struct {
	*sandbox.Project
	t *testing.T
}

func newStack(t *testing.T) stack {
	t.Helper()
	need(t)
	project, err := tools.NewProject()
	require.NoError(t, err)
	t.Cleanup(project.Close)
	return stack{project, t}
}

// changedStack has the demo deployed, and the given program ready to preview.
func changedStack(t *testing.T, program string) stack {
	t.Helper()
	s := newStack(t)
	s.deploy(program)
	return s
}

func (s stack) deploy(next string) {
	s.t.Helper()
	require.NoError(s.t, s.Deploy(s.t.Context(), deployed))
	s.write(next)
}

func (s stack) write(program string) {
	s.t.Helper()
	require.NoError(s.t, s.WriteProgram(program))
}

// holdGroupFromOutside gives the demo's group to the load balancer "legacy".
func (s stack) holdGroupFromOutside() {
	s.AWS.Edit(func(world *fakeaws.World) {
		world.AddBalancer(fakeaws.Balancer{Name: "legacy", Groups: []string{world.Groups[0].ID}})
	})
}

func (s stack) file(name, content string) string {
	s.t.Helper()
	path := filepath.Join(s.Root, name)
	require.NoError(s.t, os.MkdirAll(filepath.Dir(path), 0o700))
	require.NoError(s.t, os.WriteFile(path, []byte(content), 0o700))
	return path
}

func (s stack) must(args ...string) string {
	s.t.Helper()
	output, err := s.Pulumi(s.t.Context(), args...)
	require.NoError(s.t, err)
	return output
}

var violation = regexp.MustCompile(`\[(advisory|mandatory)\](?: \[severity: \w+\])? +([a-z-]+)`)

// expect runs pulumi and wants exactly these violations, each as "LEVEL POLICY". Only a mandatory one may fail the run.
func (s stack) expect(args []string, want ...string) string {
	s.t.Helper()
	output, err := s.Pulumi(s.t.Context(), args...)
	var got []string
	for _, match := range violation.FindAllStringSubmatch(output, -1) {
		got = append(got, match[1]+" "+match[2])
	}
	assert.Contains(s.t, output, "replaceguard@v", "the pack did not run")
	assert.ElementsMatch(s.t, want, got, output)
	assert.Equal(s.t, strings.Contains(strings.Join(want, " "), "mandatory"), err != nil, output)
	return output
}

func preview(more ...string) []string {
	return append([]string{"preview", "--policy-pack", pack()}, more...)
}

func example(name string) string { return filepath.Join(checkout, "examples/config", name+".json") }

const (
	blocked    = "mandatory delete-blocked"
	warned     = "advisory delete-blocked"
	notChecked = "advisory not-checked"
	fixedName  = "advisory fixed-name"
)
