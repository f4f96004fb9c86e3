package pulumicli

import (
	"context"
	"os"
	"os/exec"
	"strings"

	"github.com/blang/semver"
	"github.com/shirou/gopsutil/v4/process"
)

// Process is a running Pulumi CLI.
type Process struct {
	Args, Environment []string
	Dir, Executable   string
}

// FindProcess returns the nearest ancestor of this process that is named `pulumi`. It finds nothing when the CLI has
// been renamed or is embedded in another program.
func FindProcess() (Process, bool) {
	// A language host and a launcher can stand between the CLI and the pack.
	const maxAncestors = 4
	ancestor := &process.Process{Pid: int32(os.Getppid())}
	for range maxAncestors {
		name, _ := ancestor.Name()
		if strings.TrimSuffix(name, ".exe") == "pulumi" {
			found := Process{Environment: os.Environ()}
			found.Args, _ = ancestor.CmdlineSlice()
			found.Dir, _ = ancestor.Cwd()
			found.Executable, _ = ancestor.Exe()
			return found, true
		}
		parent, err := ancestor.Ppid()
		if err != nil {
			break
		}
		ancestor = &process.Process{Pid: parent}
	}
	return Process{}, false
}

// Version runs `pulumi version` with the process's own executable, because another version may be on PATH.
func (p Process) Version(ctx context.Context) (semver.Version, error) {
	command := exec.CommandContext(ctx, p.Executable, "version")
	command.Env = append(os.Environ(), "PULUMI_SKIP_UPDATE_CHECK=true")
	output, err := command.Output()
	if err != nil {
		return semver.Version{}, err
	}
	return semver.ParseTolerant(string(output))
}
