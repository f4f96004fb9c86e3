package pulumicli

import (
	"bytes"
	"encoding/json"
	"os"
	"path/filepath"

	"gopkg.in/yaml.v3"
)

// Project is the little that the pack needs of Pulumi.yaml. The pack parses the file itself, because Pulumi's own loader
// would add Git and a schema compiler to the binary, and slow down every start.
type Project struct {
	Name, Runtime string
	// AlwaysRefreshes is set by `refresh: always` under `options`.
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
		// Runtime is either a name or an object with a `name` field.
		Runtime any
		Options struct{ Refresh string }
	}
	unmarshal := yaml.Unmarshal
	if filepath.Ext(name) == ".json" {
		unmarshal = json.Unmarshal
	}
	const byteOrderMark = "\ufeff"
	err := unmarshal(bytes.TrimPrefix(text, []byte(byteOrderMark)), &file)
	if err != nil || file.Name == "" {
		return nil
	}
	if detailed, isObject := file.Runtime.(map[string]any); isObject {
		file.Runtime = detailed["name"]
	}
	runtime, _ := file.Runtime.(string)
	return &Project{Name: file.Name, Runtime: runtime, AlwaysRefreshes: file.Options.Refresh == "always"}
}
