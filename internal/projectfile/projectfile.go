// Package projectfile reads Pulumi.yaml.
package projectfile

import (
	"path/filepath"

	"github.com/pulumi/pulumi/sdk/v3/go/common/workspace"
)

// At returns the project that a directory lies in, or nil if none can be loaded.
func At(dir string) *workspace.Project {
	if dir == "" {
		return nil
	}
	dir, err := filepath.Abs(dir)
	if err != nil {
		return nil
	}
	path, err := workspace.DetectProjectPathFrom(dir)
	if err != nil || path == "" {
		return nil
	}
	project, err := workspace.LoadProject(path)
	if err != nil {
		return nil
	}
	return project
}
