package pulumicli

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os/exec"

	"github.com/blang/semver"
)

// The versions of the Pulumi CLI from which the pack works better.
var (
	// OldestCLI is the first Pulumi CLI that sends a pack the stack's config.
	OldestCLI = semver.Version{Major: 3, Minor: 174}
	// FirstCLIWithDryRun is the first Pulumi CLI that tells a pack whether a run is a preview.
	FirstCLIWithDryRun = semver.Version{Major: 3, Minor: 198}
	// FirstCLIWithBinaryPacks is the first Pulumi CLI whose --policy-pack takes a binary, and not only a folder.
	FirstCLIWithBinaryPacks = semver.Version{Major: 3, Minor: 255}
)

// ListStacks returns the names of the stacks of the project in the working directory.
func ListStacks(ctx context.Context) ([]string, error) {
	output, err := outputOf(ctx, "stack ls", "stack", "ls", "--json", "--non-interactive", "--color=never")
	if err != nil {
		return nil, err
	}
	var stacks []struct{ Name string }
	if json.Unmarshal(output, &stacks) != nil {
		return nil, errors.New("the output of `pulumi stack ls --json` is not a list of stacks")
	}
	var names []string
	for _, stack := range stacks {
		// An empty name would stand for the selected stack.
		if stack.Name == "" {
			return nil, errors.New("the output of `pulumi stack ls --json` has a stack with no name")
		}
		names = append(names, stack.Name)
	}
	return names, nil
}

// InstalledVersion returns the version of the CLI that an export would run.
func InstalledVersion(ctx context.Context) (semver.Version, error) {
	output, err := outputOf(ctx, "version", "version")
	if err != nil {
		return semver.Version{}, err
	}
	version, err := semver.ParseTolerant(string(output))
	if err != nil {
		return version, errors.New("`pulumi version` printed no version number")
	}
	return version, nil
}

var errNotOnPath = errors.New("`pulumi` is not on PATH")

// outputOf runs a short command of the CLI. Its errors call the command by name.
func outputOf(ctx context.Context, name string, args ...string) ([]byte, error) {
	output, err := newCommand(ctx, ".", args...).Output()
	exit, hasExited := errors.AsType[*exec.ExitError](err)
	switch {
	case err == nil:
		return output, nil
	case errors.Is(err, exec.ErrNotFound):
		return nil, errNotOnPath
	case ctx.Err() != nil:
		return nil, fmt.Errorf("`pulumi %s` did not finish before the deadline: raise `timeoutSeconds`", name)
	case hasExited:
		return nil, fmt.Errorf("`pulumi %s` failed: %s", name, errorMessage(string(exit.Stderr), err))
	}
	return nil, fmt.Errorf("`pulumi %s` did not start: %w", name, err)
}
