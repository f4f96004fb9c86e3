//go:build unix

package dist_test

import (
	"bufio"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"replaceguard/packaging/dist"
)

var here = dist.Platform{OS: runtime.GOOS, Arch: runtime.GOARCH}

// script stands in for the binary. It exits as EXIT says, or else waits as the pack does.
const script = `#!/bin/sh
trap 'exit 41' INT
trap 'exit 42' TERM
echo "started $*"
[ "$1" != destroy-check ] || cat
[ -z "$EXIT" ] || exit "$EXIT"
[ -z "$REPLACEGUARD_EXIT_ON_EOF" ] || { read -r _; exit; }
while :; do sleep 0.05; done
`

// launcher returns a new command for a pack's launcher, which has its own Pulumi home.
type launcher func(env ...string) *exec.Cmd

func assemble(t *testing.T, out string, platforms ...dist.Platform) dist.Packs {
	t.Helper()
	binary := filepath.Join(t.TempDir(), "binary")
	require.NoError(t, os.WriteFile(binary, []byte(script), 0o600))
	binaries := map[dist.Platform]string{}
	for _, platform := range platforms {
		binaries[platform] = binary
	}
	packs, err := dist.Assemble(out, binaries)
	require.NoError(t, err)
	return packs
}

func goTool(t *testing.T, dir string, env []string, args ...string) {
	t.Helper()
	command := exec.CommandContext(t.Context(), "go", args...)
	command.Dir, command.Env = dir, append(os.Environ(), env...)
	output, err := command.CombinedOutput()
	require.NoError(t, err, string(output))
}

func eachLauncher(t *testing.T, platform dist.Platform, test func(t *testing.T, launch launcher, home string)) {
	t.Helper()
	packs := assemble(t, t.TempDir(), platform)
	run := func(t *testing.T, args ...string) {
		t.Helper()
		home := t.TempDir()
		test(t, func(env ...string) *exec.Cmd {
			command := exec.CommandContext(t.Context(), args[0], args[1:]...)
			command.Env = append(append(os.Environ(), "PULUMI_HOME="+home), env...)
			return command
		}, home)
	}
	t.Run("go", func(t *testing.T) {
		compiled := filepath.Join(t.TempDir(), "launcher")
		goTool(t, packs.Go, nil, "build", "-o", compiled)
		run(t, compiled, "127.0.0.1:0")
	})
	t.Run("nodejs", func(t *testing.T) {
		if _, err := exec.LookPath("node"); err != nil {
			t.Skip("node is not on PATH")
		}
		run(t, "node", packs.Node)
	})
}

func assertRuns(t *testing.T, command *exec.Cmd, code int) {
	t.Helper()
	output, _ := command.CombinedOutput()
	assert.Equal(t, "started 127.0.0.1:0\n", string(output))
	assert.Equal(t, code, command.ProcessState.ExitCode())
}

// start returns once the binary runs. The channel closes when no process holds the launcher's output any more.
func start(t *testing.T, command *exec.Cmd) <-chan struct{} {
	t.Helper()
	output, input, err := os.Pipe()
	require.NoError(t, err)
	t.Cleanup(func() { _ = output.Close() })
	command.Stdout = input
	require.NoError(t, command.Start())
	require.NoError(t, input.Close())
	_, err = bufio.NewReader(output).ReadString('\n')
	require.NoError(t, err)
	gone := make(chan struct{})
	go func() {
		_, _ = io.Copy(io.Discard, output)
		close(gone)
	}()
	return gone
}

func TestLaunchersPassOnExitCodes(t *testing.T) {
	eachLauncher(t, here, func(t *testing.T, launch launcher, _ string) {
		assertRuns(t, launch("EXIT=0"), 0)
		assertRuns(t, launch("EXIT=7"), 7)
	})
}

func TestLaunchersPassOnCommandsAndTheirInput(t *testing.T) {
	eachLauncher(t, here, func(t *testing.T, launch launcher, _ string) {
		for args, input := range map[string]string{"--help": "", "holders web --json": "", "destroy-check --file -": "a state"} {
			command := launch("EXIT=1")
			command.Args = append(slices.DeleteFunc(command.Args, func(arg string) bool { return arg == "127.0.0.1:0" }), strings.Fields(args)...)
			command.Stdin = strings.NewReader(input)
			output, _ := command.CombinedOutput()
			assert.Equal(t, "started "+args+"\n"+input, string(output))
			assert.Equal(t, 1, command.ProcessState.ExitCode())
		}
	})
}

func TestTheNodeLauncherServesWhenAShimLoadsIt(t *testing.T) {
	if _, err := exec.LookPath("node"); err != nil {
		t.Skip("node is not on PATH")
	}
	command := exec.CommandContext(t.Context(), "node", "-e", "require(process.argv[1])", assemble(t, t.TempDir(), here).Node, "holders")
	command.Env = append(os.Environ(), "PULUMI_HOME="+t.TempDir(), "EXIT=0")
	assertRuns(t, command, 0)
}

func TestLaunchersPassOnSignalsAndLeaveNoProcess(t *testing.T) {
	const killed = -1
	eachLauncher(t, here, func(t *testing.T, launch launcher, _ string) {
		for signal, code := range map[syscall.Signal]int{syscall.SIGINT: 41, syscall.SIGTERM: 42, syscall.SIGKILL: killed} {
			command := launch()
			gone := start(t, command)
			require.NoError(t, command.Process.Signal(signal))
			_ = command.Wait()
			assert.Equal(t, code, command.ProcessState.ExitCode(), signal)
			select {
			case <-gone:
			case <-time.After(time.Minute):
				t.Fatalf("the binary outlived its launcher after %v", signal)
			}
		}
	})
}

func TestLaunchersNameAnUnsupportedPlatform(t *testing.T) {
	eachLauncher(t, dist.Platform{OS: "windows", Arch: "arm64"}, func(t *testing.T, launch launcher, _ string) {
		command := launch()
		output, _ := command.CombinedOutput()
		assert.Equal(t, "replaceguard: this pack has no binary for "+here.String()+"\n", string(output))
		assert.Equal(t, 2, command.ProcessState.ExitCode())
	})
}

func TestLaunchersUnpackOnceAndMendALostExecutableBit(t *testing.T) {
	eachLauncher(t, here, func(t *testing.T, launch launcher, home string) {
		var concurrent sync.WaitGroup
		for range 4 {
			concurrent.Go(func() { assertRuns(t, launch("EXIT=0"), 0) })
		}
		concurrent.Wait()
		unpacked, err := filepath.Glob(filepath.Join(home, "replaceguard", "*", "*"))
		require.NoError(t, err)
		require.Len(t, unpacked, 1)

		marked := strings.Replace(script, `exit "$EXIT"`, "exit 9", 1)
		require.NoError(t, os.WriteFile(unpacked[0], []byte(marked), 0o600))
		assertRuns(t, launch("EXIT=0"), 9)

		require.NoError(t, os.Chmod(unpacked[0], 0o600))
		assertRuns(t, launch("EXIT=0"), 0)
	})
}

func TestLaunchersNameAHomeThatCannotBeWritten(t *testing.T) {
	eachLauncher(t, here, func(t *testing.T, launch launcher, home string) {
		require.NoError(t, os.WriteFile(filepath.Join(home, "replaceguard"), nil, 0o600))
		command := launch("EXIT=0")
		output, _ := command.CombinedOutput()
		assert.Regexp(t, "^replaceguard: .*"+home+".*\n$", string(output))
		assert.Equal(t, 2, command.ProcessState.ExitCode())
	})
}
