package pulumicli

import (
	"context"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/shirou/gopsutil/v4/process"
)

func newExportCommand(ctx context.Context, dir, stack string) *exec.Cmd {
	args := []string{"stack", "export", "--non-interactive", "--color=never"}
	if stack != "" {
		args = append(args, "--stack="+stack)
	}
	return newCommand(ctx, dir, args...)
}

// newCommand returns a command of the Pulumi CLI that ends, with all that it has started, when the context does.
func newCommand(ctx context.Context, dir string, args ...string) *exec.Cmd {
	program := "pulumi"
	// PULUMI_OPTION_* variables stand in for flags, and some would change the export, as --show-secrets and --file do.
	// Only the variables that choose the stack are kept, so that `destroy-check` sees the stack that `destroy` would.
	keptOptions := []string{"STACK", "CWD"}
	if cli, found := FindProcess(); found {
		// The CLI that started the pack has already changed to its --cwd.
		keptOptions = []string{"STACK"}
		// The `pulumi` on PATH may be another version, or a wrapper, so the running CLI's executable is preferred. If
		// the process that was found is itself a wrapper script, its executable is a shell and is of no use.
		if strings.TrimSuffix(filepath.Base(cli.Executable), ".exe") == program {
			program = cli.Executable
		}
	}
	command := exec.CommandContext(ctx, program, args...)
	command.Dir = dir
	command.Env = slices.DeleteFunc(os.Environ(), func(variable string) bool {
		name, _, _ := strings.Cut(variable, "=")
		flag, isFlag := strings.CutPrefix(name, "PULUMI_OPTION_")
		return isFlag && !slices.Contains(keptOptions, flag)
	})
	// A small export spends most of its time starting the CLI, and a quarter of that time collecting garbage.
	command.Env = append(command.Env, "PULUMI_SKIP_UPDATE_CHECK=true", "GOGC=800", "GOMEMLIMIT=512MiB")
	command.WaitDelay = 200 * time.Millisecond
	command.Cancel = func() error {
		// The descendants are killed one by one. Killing a process group would be simpler, but in a group of its own a
		// wrapper script could not ask for a password at the terminal.
		started := descendants(&process.Process{Pid: int32(command.Process.Pid)})
		err := command.Process.Kill()
		for _, child := range started {
			_ = child.Kill()
		}
		return err
	}
	return command
}

func descendants(parent *process.Process) (all []*process.Process) {
	children, _ := parent.Children()
	for _, child := range children {
		all = append(all, child)
		all = append(all, descendants(child)...)
	}
	return all
}
