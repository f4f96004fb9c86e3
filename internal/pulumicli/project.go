package pulumicli

import (
	"bytes"
	"encoding/json"
	"os"
	"path/filepath"

	"gopkg.in/yaml.v3"
)

// Project is a Pulumi project.
type Project struct {
	Name, Runtime   string
	AlwaysRefreshes bool
}

// projectFileNames are in the order in which Pulumi looks for them.
var projectFileNames = []string{"Pulumi.json", "Pulumi.yaml", "Pulumi.yml"}

// FindProject returns the project that a directory lies in, or nil if none can be loaded.
func FindProject(dir string) *Project {
	absolute, err := filepath.Abs(dir)
	if dir == "" || err != nil {
		return nil
	}
	for _, name := range projectFileNames {
		if text, err := os.ReadFile(filepath.Join(absolute, name)); err == nil {
			return parseProject(name, text)
		}
	}
	if parent := filepath.Dir(absolute); parent != absolute {
		return FindProject(parent)
	}
	return nil
}

func parseProject(name string, text []byte) *Project {
	var file struct {
		Name string
		// Runtime is a name, or an object that has one.
		Runtime any
		Options struct{ Refresh string }
	}
	unmarshal := yaml.Unmarshal
	if filepath.Ext(name) == ".json" {
		unmarshal = json.Unmarshal
	}
	if unmarshal(bytes.TrimPrefix(text, []byte("\ufeff")), &file) != nil || file.Name == "" {
		return nil
	}
	if detailed, isObject := file.Runtime.(map[string]any); isObject {
		file.Runtime = detailed["name"]
	}
	runtime, _ := file.Runtime.(string)
	return &Project{Name: file.Name, Runtime: runtime, AlwaysRefreshes: file.Options.Refresh == "always"}
}
