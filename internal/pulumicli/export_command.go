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
	program := "pulumi"
	// PULUMI_OPTION_* stand for flags, such as --show-secrets or --file. A command follows those that choose the stack, as `pulumi destroy` would.
	followed := []string{"STACK", "CWD"}
	if cli, found := FindProcess(); found {
		// The CLI has already moved to its --cwd.
		followed = []string{"STACK"}
		// The one on PATH may be another version, or a wrapper. For a wrapper that runs, the executable is its shell.
		if strings.TrimSuffix(filepath.Base(cli.Executable), ".exe") == program {
			program = cli.Executable
		}
	}
	command := exec.CommandContext(ctx, program, args...)
	command.Dir = dir
	command.Env = slices.DeleteFunc(os.Environ(), func(variable string) bool {
		name, _, _ := strings.Cut(variable, "=")
		flag, isFlag := strings.CutPrefix(name, "PULUMI_OPTION_")
		return isFlag && !slices.Contains(followed, flag)
	})
	// A small export is mostly the CLI's start-up, a quarter of which is garbage collection.
	command.Env = append(command.Env, "PULUMI_SKIP_UPDATE_CHECK=true", "GOGC=800", "GOMEMLIMIT=512MiB")
	command.WaitDelay = 200 * time.Millisecond
	command.Cancel = func() error {
		// A process group of its own would keep a wrapper from asking for a password at the terminal.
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
		all = append(append(all, child), descendants(child)...)
	}
	return all
}
