package plan

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestProjectDir(t *testing.T) {
	root := t.TempDir()
	at := func(dir string) string { return filepath.Join(root, dir) }
	for _, dir := range []string{"shop/src", "blog", "broken", "pack"} {
		require.NoError(t, os.MkdirAll(at(dir), 0o700))
	}
	for dir, text := range map[string]string{"shop": "name: shop\nruntime: go\n", "blog": "name: blog\nruntime: go\n", "broken": "name: [shop"} {
		require.NoError(t, os.WriteFile(at(dir+"/Pulumi.yaml"), []byte(text), 0o600))
	}
	for name, c := range map[string]struct{ cwd, pwd, backend, want string }{
		"in the project":                  {"shop", "blog", "", "."},
		"below the project":               {"shop/src", "blog", "", "."},
		"in the pack, as under Node":      {"pack", "shop", "", at("shop")},
		"the backend is given":            {"pack", "blog", "file://state", "."},
		"started in another project":      {"pack", "blog", "", ""},
		"a project that cannot be loaded": {"broken", "broken", "", ""},
	} {
		t.Run(name, func(t *testing.T) {
			t.Chdir(at(c.cwd))
			t.Setenv("PWD", at(c.pwd))
			t.Setenv("PULUMI_BACKEND_URL", c.backend)

			dir, err := ProjectDir("shop")

			assert.Equal(t, c.want, dir)
			if c.want == "" {
				assert.ErrorContains(t, err, "set PULUMI_BACKEND_URL")
			} else {
				assert.NoError(t, err)
			}
		})
	}
}
