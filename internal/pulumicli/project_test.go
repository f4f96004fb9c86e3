package pulumicli

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/pulumi/pulumi/sdk/v3/go/common/workspace"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestFindProjectAgreesWithPulumi(t *testing.T) {
	const plain = "name: shop\nruntime: go\n"
	for name, files := range map[string]map[string]string{
		"plain":                  {"Pulumi.yaml": plain},
		"as Windows saves it":    {"Pulumi.yaml": "\ufeffname: shop\r\nruntime: go\r\noptions:\r\n  refresh: always\r\n"},
		"a runtime with options": {"Pulumi.yml": "name: shop\nruntime: {name: python, options: {virtualenv: venv}}\noptions: {refresh: always}"},
		"anchors and comments":   {"Pulumi.yaml": "---\n# The shop.\ndescription: &own nodejs\nname: *own\nruntime: *own"},
		"a YAML program":         {"Pulumi.yaml": "name: shop\nruntime: yaml\nresources: {web: {type: 'aws:ec2:Vpc', options: {refresh: [1]}}}"},
		"JSON with tabs":         {"Pulumi.json": "{\n\t\"name\": \"shop\",\n\t\"runtime\": {\n\t\t\"name\": \"dotnet\"\n\t}\n}"},
		"JSON that is not YAML":  {"Pulumi.json": `{"name": "shop", "runtime": "go", "description": "a\/b \ud83d\ude00"}`},
		"JSON with a BOM":        {"Pulumi.json": "\ufeff" + `{"name": "shop", "runtime": "go"}`},
		"JSON before YAML":       {"Pulumi.json": `{"name": "first", "runtime": "java"}`, "Pulumi.yaml": plain},
		"the nearest":            {"Pulumi.yaml": plain, "src/Pulumi.yml": "name: inner\nruntime: nodejs"},
		"a broken nearest":       {"Pulumi.yaml": plain, "src/Pulumi.yaml": "name: ["},
		"no name":                {"Pulumi.yaml": "runtime: go"},
		"empty":                  {"Pulumi.yaml": ""},
	} {
		t.Run(name, func(t *testing.T) {
			root := t.TempDir()
			dir := filepath.Join(root, "src", "deep")
			require.NoError(t, os.MkdirAll(dir, 0o700))
			for path, text := range files {
				require.NoError(t, os.WriteFile(filepath.Join(root, path), []byte(text), 0o600))
			}
			path, err := workspace.DetectProjectPathFrom(dir)
			require.NoError(t, err)
			var want *Project
			if loaded, err := workspace.LoadProject(path); err == nil {
				want = &Project{loaded.Name.String(), loaded.Runtime.Name(), loaded.Options != nil && loaded.Options.Refresh == "always"}
			}
			assert.Equal(t, want, FindProject(dir))
		})
	}
}
