//go:build unix

package dist_test

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/pulumi/pulumi/sdk/v3/go/common/workspace"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"replaceguard/internal/version"
	"replaceguard/packaging/dist"
)

func TestParsePlatforms(t *testing.T) {
	all, err := dist.ParsePlatforms(" ")
	require.NoError(t, err)
	assert.Len(t, all, 6)

	some, err := dist.ParsePlatforms("linux/amd64,darwin/arm64 linux/amd64")
	require.NoError(t, err)
	assert.Equal(t, []dist.Platform{{OS: "linux", Arch: "amd64"}, {OS: "darwin", Arch: "arm64"}}, some)

	_, err = dist.ParsePlatforms("linux")
	assert.ErrorContains(t, err, `"linux" is not one of [darwin/amd64`)
}

func TestPacksCarryTheVersion(t *testing.T) {
	packs := assemble(t, t.TempDir(), here)
	for runtime, dir := range map[string]string{"go": packs.Go, "nodejs": packs.Node} {
		project, err := workspace.LoadPolicyPack(filepath.Join(dir, "PulumiPolicy.yaml"))
		require.NoError(t, err)
		assert.Equal(t, runtime, project.Runtime.Name())
		assert.Equal(t, version.Number, project.Version)
	}
}

func TestAssembleDropsThePlatformsOfAnEarlierBuild(t *testing.T) {
	out := t.TempDir()
	assemble(t, out, dist.Platform{OS: "windows", Arch: "arm64"})
	assemble(t, out, here)
	stale, err := filepath.Glob(filepath.Join(out, "*", "platforms", "*windows*"))
	require.NoError(t, err)
	assert.Empty(t, stale)
}

func TestTheGoLauncherCompilesForWindows(t *testing.T) {
	packs := assemble(t, t.TempDir(), dist.Platform{OS: "windows", Arch: "amd64"})
	goTool(t, packs.Go, []string{"GOOS=windows", "GOARCH=amd64", "CGO_ENABLED=0"}, "vet")
}

func TestAssembleFailsWhenAGitignoreWouldEmptyTheUpload(t *testing.T) {
	ignore, err := os.ReadFile("../../.gitignore")
	require.NoError(t, err)
	checkout := t.TempDir()
	out, ignoreFile := filepath.Join(checkout, "dist"), filepath.Join(checkout, ".gitignore")
	require.NoError(t, os.WriteFile(ignoreFile, ignore, 0o600))
	assemble(t, out, here)

	require.NoError(t, os.WriteFile(ignoreFile, []byte("*.gz\n"), 0o600))
	_, err = dist.Assemble(out, map[dist.Platform]string{here: ignoreFile})
	assert.ErrorContains(t, err, "would keep platforms/replaceguard-")
}
