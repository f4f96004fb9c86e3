package sandbox

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
)

// Tools is a folder of programs built from this module.
type Tools struct{ Dir string }

// NewTools builds the sandbox's plugins, and any further packages, in a new temporary folder.
func NewTools(ctx context.Context, packages ...string) (Tools, error) {
	dir, err := os.MkdirTemp("", "replaceguard-tools-")
	if err != nil {
		return Tools{}, err
	}
	tools := Tools{dir}
	args := append([]string{"build", "-ldflags=-s -w", "-o", dir, "replaceguard/tests/sandbox/plugins"}, packages...)
	if output, err := exec.CommandContext(ctx, "go", args...).CombinedOutput(); err != nil {
		tools.Remove()
		return Tools{}, fmt.Errorf("go build: %w\n%s", err, output)
	}
	return tools, nil
}

// Path returns the program built from the package whose import path ends in name.
func (t Tools) Path(name string) string { return filepath.Join(t.Dir, name) }

// Remove deletes the folder.
func (t Tools) Remove() { _ = os.RemoveAll(t.Dir) }

// Missing returns the first of the programs that is not on PATH, if any.
func Missing(programs ...string) string {
	for _, program := range programs {
		if _, err := exec.LookPath(program); err != nil {
			return program
		}
	}
	return ""
}

// install links the plugins into a Pulumi home, with whichever real language hosts are on PATH.
func (t Tools) install(home string) error {
	links := map[string]string{
		"resource-aws-v7.0.0/pulumi-resource-aws": t.Path("plugins"),
		// @pulumi/aws asks for the provider of its own version.
		"resource-aws-v7.48.0/pulumi-resource-aws":        t.Path("plugins"),
		"language-sandbox-v1.0.0/pulumi-language-sandbox": t.Path("plugins"),
	}
	for _, language := range []string{"go", "nodejs"} {
		if host, err := exec.LookPath("pulumi-language-" + language); err == nil {
			links["language-"+language+"-v1.0.0/pulumi-language-"+language] = host
		}
	}
	for name, target := range links {
		link := filepath.Join(home, "plugins", name)
		if err := os.MkdirAll(filepath.Dir(link), 0o750); err != nil {
			return err
		}
		if err := os.Symlink(target, link); err != nil {
			return err
		}
	}
	return nil
}
