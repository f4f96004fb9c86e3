package cli

import (
	"bufio"
	"context"
	"io"
	"net"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"replaceguard/internal/version"
	"replaceguard/tests/fakeaws"
)

const web, otherAccount = "sg-0a1b2c3d", "210987654321"

var inWeb = []string{web}

// serve starts a fake AWS that has the web group and whatever the builders add, and points the environment at it.
func serve(t *testing.T, builders ...func(*fakeaws.World)) *fakeaws.Server {
	world := &fakeaws.World{}
	world.AddGroup(fakeaws.Group{ID: web, Name: "web"})
	for _, build := range builders {
		build(world)
	}
	server := fakeaws.Start(world,
		&fakeaws.World{Region: "eu-west-1", Groups: []fakeaws.Group{{ID: "sg-eeeeeeee"}}},
		&fakeaws.World{Account: otherAccount, AccessKey: "other-key", Groups: []fakeaws.Group{{ID: "sg-22222222"}}})
	t.Cleanup(server.Close)
	server.Setenv(t.Setenv)
	return server
}

func service(w *fakeaws.World) {
	w.AddService(fakeaws.Service{Cluster: "prod", Name: "api", Groups: inWeb, Running: 2})
}

func balancer(w *fakeaws.World) { w.AddBalancer(fakeaws.Balancer{Name: "shop", Groups: inWeb}) }

type outcome struct {
	code     int
	out, err string
}

func runWith(ctx context.Context, stdin io.Reader, args ...string) outcome {
	var out, err strings.Builder
	code := Run(ctx, args, Streams{In: stdin, Out: &out, Err: &err})
	return outcome{code, out.String(), err.String()}
}

func run(t *testing.T, args ...string) outcome {
	return runWith(t.Context(), strings.NewReader(""), args...)
}

func tempFile(t *testing.T, name, text string) string {
	path := filepath.Join(t.TempDir(), name)
	require.NoError(t, os.WriteFile(path, []byte(text), 0o700))
	return path
}

func readFile(t *testing.T, path string) string {
	text, err := os.ReadFile(path)
	require.NoError(t, err)
	return string(text)
}

// assertRefused expects exit code 2 and nothing but one line on standard error.
func assertRefused(t *testing.T, got outcome, cause string) {
	t.Helper()
	assert.Equal(t, 2, got.code)
	assert.Empty(t, got.out)
	assert.Regexp(t, `^replaceguard: [^\n\x1b]+\n$`, got.err)
	assert.Contains(t, got.err, cause)
}

func TestHelpVersionAndCompletion(t *testing.T) {
	for args, want := range map[string]string{
		"--help":                     "destroy-check",
		"holders --help":             "--profile",
		"help destroy-check":         "--policy-pack-config",
		"--version":                  "replaceguard version " + version.Number,
		"version":                    "replaceguard version " + version.Number,
		"completion bash":            "__start_replaceguard",
		"completion zsh":             "#compdef replaceguard",
		"completion fish":            "complete -c replaceguard",
		"completion powershell":      "Register-ArgumentCompleter",
		"__complete hol":             "holders",
		"__complete holders --reg":   "--region",
		"__complete destroy-check -": "--stack",
	} {
		got := run(t, strings.Fields(args)...)
		assert.Zero(t, got.code, args)
		assert.Contains(t, got.out, want, args)
	}
}

func TestNoArgumentsIsBadUsage(t *testing.T) {
	got := run(t)
	assert.Equal(t, outcome{2, "", run(t, "--help").out}, got)
}

func TestBadUsageGetsOneLineAndMakesNoCall(t *testing.T) {
	server := serve(t)
	for args, cause := range map[string]string{
		"holder":                     `unknown command "holder" for "replaceguard" Did you mean this? holders`,
		"--nope":                     "unknown flag: --nope",
		"holders":                    "requires at least 1 arg",
		"holders web sg-":            `"sg-" is not an EC2 id`,
		"version now":                `unknown command "now"`,
		"holders " + web + " sg-123": `"sg-123" is not`,
		"holders sg-*":               `"sg-*" is not`,
		"holders \x1b[31m":           `"\x1b[31m" is not`,
		"holders arn:aws:sqs:us-east-1:123456789012:queue":     "nor the ARN of a kind",
		"holders 127.0.0.1:80":                                 `"127.0.0.1:80" is not`,
		"holders --timeout 0 " + web:                           "--timeout must be positive",
		"holders --idle-scan -1s " + web:                       "must not be negative",
		"holders --timeout 5 " + web:                           "missing unit",
		"destroy-check prod":                                   `unknown command "prod"`,
		"destroy-check -s a -f b":                              "none of the others can be",
		"destroy-check -f a -f b":                              "can be given only once",
		"destroy-check --all -s a":                             "none of the others can be",
		"destroy-check --data maybe":                           "--data takes keep or delete",
		"destroy-check -s a --stack=":                          "--stack is empty",
		"doctor --policy-pack-config a --policy-pack-config b": "can be given only once",
		"doctor --stack=":                                      "--stack is empty",
		"doctor prod":                                          `unknown command "prod"`,
		"destroy-check --stack=":                               "--stack is empty",
		"destroy-check --json -f gone":                         "open gone",
		"destroy-check -f testdata":                            "testdata",
		"destroy-check -f -":                                   "standard input: it is empty",
		"destroy-check -f " + configFile:                       configFile + ": it is not a stack export",
	} {
		t.Run(args, func(t *testing.T) { assertRefused(t, run(t, strings.Split(args, " ")...), cause) })
	}
	assert.Empty(t, server.Calls())
}

// launch runs the pack as the engine does, checks that it listens on the port that it prints, and returns its exit code.
func launch(ctx context.Context, t *testing.T, stdin io.Reader, args ...string) <-chan int {
	reader, writer := io.Pipe()
	exited := make(chan int, 1)
	go func() {
		exited <- Run(ctx, args, Streams{In: stdin, Out: writer, Err: writer})
		_ = writer.Close()
	}()
	port, err := bufio.NewReader(reader).ReadString('\n')
	require.NoError(t, err)
	require.Regexp(t, `^\d+\n$`, port)
	connection, err := net.Dial("tcp", "127.0.0.1:"+strings.TrimSpace(port))
	require.NoError(t, err)
	defer func() { assert.NoError(t, connection.Close()) }()
	// Only a server that is still serving sends its HTTP/2 settings.
	_, err = connection.Read(make([]byte, 1))
	require.NoError(t, err)
	return exited
}

func TestEngineLaunch(t *testing.T) {
	for _, args := range []string{
		"127.0.0.1:0", "127.0.0.1:0 .", "[::1]:0", "--logtostderr -v=9 127.0.0.1:0", "--tracing file:trace 127.0.0.1:0 . -stack=dev",
	} {
		t.Run(args, func(t *testing.T) {
			ctx, interrupt := context.WithCancel(t.Context())
			exited := launch(ctx, t, strings.NewReader(""), strings.Fields(args)...)
			interrupt()
			assert.Zero(t, <-exited)
		})
	}
}

func TestThePackEndsWithItsLauncher(t *testing.T) {
	t.Setenv("REPLACEGUARD_EXIT_ON_EOF", "1")
	stdin, launcher := io.Pipe()
	exited := launch(t.Context(), t, stdin, "127.0.0.1:0")
	require.NoError(t, launcher.Close())
	assert.Zero(t, <-exited)
}

func TestInterruptEndsAWait(t *testing.T) {
	for _, args := range [][]string{{"holders", web}, {"destroy-check", "-f", stackFile}} {
		ctx, interrupt := context.WithCancel(t.Context())
		serve(t).Inject(
			fakeaws.Fault{Action: "ec2:DescribeSecurityGroups", Before: func(*fakeaws.World) { interrupt() }},
			fakeaws.Fault{Hang: true})
		assertRefused(t, runWith(ctx, nil, args...), "interrupted")
	}
	ctx, interrupt := context.WithCancel(t.Context())
	interrupt()
	silent, writer := io.Pipe()
	assertRefused(t, runWith(ctx, silent, "destroy-check", "-f", "-"), "interrupted")
	require.NoError(t, writer.Close())
}
