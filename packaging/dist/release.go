package dist

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"time"

	"replaceguard/internal/version"
)

// packed is the modification time of every file in an archive. It is fixed so that the same binary always gives the same
// archive, and 1980 is the earliest year that a zip file can store.
var packed = time.Date(1980, time.January, 1, 0, 0, 0, 0, time.UTC)

// Release writes an archive of each platform's binary, and a file of their checksums, to the folder out/release.
// It replaces what was there, and returns the folder.
func Release(out string, binaries map[Platform]string) (string, error) {
	release := files{}
	for platform, path := range binaries {
		binary, err := os.ReadFile(path)
		if err != nil {
			return "", err
		}
		name, archive := fmt.Sprintf("replaceguard-%s-%s-%s", version.Number, platform.OS, platform.Arch), bytes.Buffer{}
		if platform.OS == "windows" {
			name, err = name+".zip", writeZip(&archive, binary)
		} else {
			name, err = name+".tar.gz", writeTarball(&archive, binary)
		}
		if err != nil {
			return "", err
		}
		release[name] = archive.Bytes()
	}
	var sums []byte
	for _, name := range slices.Sorted(maps.Keys(release)) {
		sums = fmt.Appendf(sums, "%x  %s\n", sha256.Sum256(release[name]), name)
	}
	release["SHA256SUMS"] = sums
	dir := filepath.Join(out, "release")
	if err := os.RemoveAll(dir); err != nil {
		return "", err
	}
	return dir, release.writeTo(dir)
}

func writeTarball(out *bytes.Buffer, binary []byte) error {
	compressed := gzip.NewWriter(out)
	archive := tar.NewWriter(compressed)
	if err := archive.WriteHeader(&tar.Header{Name: "replaceguard", Mode: 0o755, Size: int64(len(binary)), ModTime: packed}); err != nil {
		return err
	}
	_, err := archive.Write(binary)
	return errors.Join(err, archive.Close(), compressed.Close())
}

func writeZip(out *bytes.Buffer, binary []byte) error {
	archive := zip.NewWriter(out)
	header := &zip.FileHeader{Name: "replaceguard.exe", Method: zip.Deflate, Modified: packed}
	header.SetMode(0o755)
	entry, err := archive.CreateHeader(header)
	if err != nil {
		return err
	}
	_, err = entry.Write(binary)
	return errors.Join(err, archive.Close())
}
