// Package projectfile reads the little that the pack needs of Pulumi.yaml.
// Pulumi's own loader would bring Git and a schema compiler into the binary and into every start.
package projectfile

import (
	"cmp"
	"os"
	"path/filepath"

	"gopkg.in/yaml.v3"
)

// Project is a Pulumi project.
type Project struct {
	Name, Runtime   string
	AlwaysRefreshes bool
}

// names are in the order in which Pulumi looks for them.
var names = []string{"Pulumi.json", "Pulumi.yaml", "Pulumi.yml"}

// At returns the project that a directory lies in, or nil if none can be loaded.
func At(dir string) *Project {
	absolute, err := filepath.Abs(dir)
	if dir == "" || err != nil {
		return nil
	}
	for _, name := range names {
		if text, err := os.ReadFile(filepath.Join(absolute, name)); err == nil {
			return parse(text)
		}
	}
	if parent := filepath.Dir(absolute); parent != absolute {
		return At(parent)
	}
	return nil
}

func parse(text []byte) *Project {
	var file struct {
		Name    string
		Runtime yaml.Node
		Options struct{ Refresh string }
	}
	if yaml.Unmarshal(text, &file) != nil || file.Name == "" {
		return nil
	}
	// The runtime is a name, or an object that has one.
	var plain string
	var detailed struct{ Name string }
	_, _ = file.Runtime.Decode(&plain), file.Runtime.Decode(&detailed)
	return &Project{Name: file.Name, Runtime: cmp.Or(detailed.Name, plain), AlwaysRefreshes: file.Options.Refresh == "always"}
}
