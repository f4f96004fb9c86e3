//go:build unix

package dist_test

import (
	"archive/zip"
	"crypto/sha256"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"replaceguard/internal/version"
	"replaceguard/packaging/dist"
)

func release(t *testing.T, out string, built time.Time, platforms ...dist.Platform) (dir, sums string) {
	binary := filepath.Join(t.TempDir(), "binary")
	require.NoError(t, os.WriteFile(binary, []byte(script), 0o600))
	require.NoError(t, os.Chtimes(binary, built, built))
	binaries := map[dist.Platform]string{}
	for _, platform := range platforms {
		binaries[platform] = binary
	}
	dir, err := dist.Release(out, binaries)
	require.NoError(t, err)
	text, err := os.ReadFile(filepath.Join(dir, "SHA256SUMS"))
	require.NoError(t, err)
	return dir, string(text)
}

func TestAReleaseHasReadyBinariesAndTheirChecksums(t *testing.T) {
	linux, windows, out := dist.Platform{OS: "linux", Arch: "arm64"}, dist.Platform{OS: "windows", Arch: "amd64"}, t.TempDir()
	tarball, zipped := "replaceguard-"+version.Number+"-linux-arm64.tar.gz", "replaceguard-"+version.Number+"-windows-amd64.zip"
	release(t, out, time.Now(), dist.Platform{OS: "darwin", Arch: "arm64"})

	dir, sums := release(t, out, time.Now(), windows, linux)

	entries, err := os.ReadDir(dir)
	require.NoError(t, err)
	assert.Len(t, entries, 3)
	want := ""
	for _, name := range []string{tarball, zipped} {
		archive, err := os.ReadFile(filepath.Join(dir, name))
		require.NoError(t, err)
		want += fmt.Sprintf("%x  %s\n", sha256.Sum256(archive), name)
	}
	assert.Equal(t, want, sums)
	_, again := release(t, t.TempDir(), time.Unix(1e9, 0), linux, windows)
	assert.Equal(t, sums, again)

	unpack := exec.CommandContext(t.Context(), "sh", "-c", `tar -xzf "$0" && EXIT=0 ./replaceguard version`, filepath.Join(dir, tarball))
	unpack.Dir = t.TempDir()
	output, err := unpack.CombinedOutput()
	require.NoError(t, err, string(output))
	assert.Equal(t, "started version\n", string(output))

	archive, err := zip.OpenReader(filepath.Join(dir, zipped))
	require.NoError(t, err)
	defer func() { assert.NoError(t, archive.Close()) }()
	binary, err := fs.ReadFile(archive, "replaceguard.exe")
	require.NoError(t, err)
	assert.Equal(t, script, string(binary))
}
