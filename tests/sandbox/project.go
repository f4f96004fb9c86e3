// Package sandbox runs the real Pulumi CLI on a throwaway project, with no account, network or plugin download.
// Its plugins stand in for the AWS provider and for Pulumi's YAML host.
package sandbox

import (
	"context"
	"errors"
	"fmt"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"replaceguard/tests/fakeaws"
)

// The names of a sandbox's project and stack.
const (
	Name  = "shop"
	Stack = "dev"
)

// Project is a Pulumi project with its own home, file backend and fake AWS.
type Project struct {
	// Root is the folder with the home, the backend and Dir. Dir has the project's own files.
	Root, Dir string
	AWS       *fakeaws.Server
	// CLI is the program that the Pulumi method runs.
	CLI string
	env []string
	// front is the server that commands reach in place of AWS, in a project from NewWalkthrough.
	front *httptest.Server
}

// NewProject returns a project that has no stack yet. Close it after use.
func (t Tools) NewProject() (*Project, error) {
	root, err := os.MkdirTemp(t.Dir, "sandbox-")
	if err != nil {
		return nil, err
	}
	p := &Project{Root: root, Dir: filepath.Join(root, Name), CLI: "pulumi", AWS: fakeaws.Start(&fakeaws.World{})}
	home := filepath.Join(root, "home")
	p.env = slices.DeleteFunc(os.Environ(), func(pair string) bool {
		return strings.HasPrefix(pair, "PULUMI_") || strings.HasPrefix(pair, "AWS_")
	})
	p.Setenv(p.AWS.Env()...)
	p.Setenv("PWD="+p.Dir, "PULUMI_HOME="+home, "PULUMI_BACKEND_URL=file://"+root, "PULUMI_CONFIG_PASSPHRASE=sandbox",
		"PULUMI_SKIP_UPDATE_CHECK=true", "PULUMI_DISABLE_AUTOMATIC_PLUGIN_ACQUISITION=true", "PULUMI_IGNORE_AMBIENT_PLUGINS=true",
		"PULUMI_SKIP_CHECKPOINTS=true")
	if err := errors.Join(t.install(home), os.Mkdir(p.Dir, 0o750), p.WriteProject("")); err != nil {
		p.Close()
		return nil, err
	}
	return p, nil
}

// Close stops the fake AWS and deletes the project.
func (p *Project) Close() {
	p.AWS.Close()
	if p.front != nil {
		p.front.Close()
	}
	_ = os.RemoveAll(p.Root)
}

// Setenv sets NAME=value pairs for later commands.
func (p *Project) Setenv(pairs ...string) { p.env = append(p.env, pairs...) }

// WriteProject writes Pulumi.yaml and ends it with the lines in more.
func (p *Project) WriteProject(more string) error {
	text := "name: " + Name + "\nruntime: sandbox\nconfig: {aws:region: " + fakeaws.Region + "}\n" + more
	return os.WriteFile(filepath.Join(p.Dir, "Pulumi.yaml"), []byte(text), 0o600)
}

// WriteProgram replaces the program, which is Pulumi YAML.
func (p *Project) WriteProgram(program string) error {
	return os.WriteFile(filepath.Join(p.Dir, "Main.yaml"), []byte(program), 0o600)
}

// Command prepares a program to run in the project's folder and environment.
func (p *Project) Command(ctx context.Context, program string, args ...string) *exec.Cmd {
	command := exec.CommandContext(ctx, program, args...)
	command.Dir, command.Env, command.WaitDelay = p.Dir, slices.Clone(p.env), 10*time.Second
	return command
}

// Pulumi runs the CLI and returns all that it printed. An error includes that output.
func (p *Project) Pulumi(ctx context.Context, args ...string) (string, error) {
	output, err := p.Command(ctx, p.CLI, append([]string{"--non-interactive", "--color=never"}, args...)...).CombinedOutput()
	if err != nil {
		err = fmt.Errorf("pulumi %s: %w\n%s", strings.Join(args, " "), err, output)
	}
	return string(output), err
}
