package dist

import (
	"archive/tar"
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/pulumi/pulumi/sdk/v3/go/common/util/archive"
)

// checkUpload archives a Go pack as `pulumi policy publish` does, and fails if a file is left out. Pulumi silently drops
// whatever a .gitignore in any parent folder matches, and an incomplete pack fails every deployment that requires it.
func checkUpload(dir string) error {
	absolute, err := filepath.Abs(dir)
	if err != nil {
		return err
	}
	upload, err := archive.TGZ(absolute, "", true)
	if err != nil {
		return err
	}
	uploaded, err := namesIn(upload)
	if err != nil {
		return err
	}
	return fs.WalkDir(os.DirFS(dir), ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() && !uploaded[name] {
			return fmt.Errorf("a .gitignore above %s would keep %s out of the upload: copy the folder elsewhere to publish it", dir, name)
		}
		return err
	})
}

func namesIn(upload []byte) (map[string]bool, error) {
	unzipped, err := gzip.NewReader(bytes.NewReader(upload))
	if err != nil {
		return nil, err
	}
	names := map[string]bool{}
	for entries := tar.NewReader(unzipped); ; {
		header, err := entries.Next()
		if errors.Is(err, io.EOF) {
			return names, nil
		} else if err != nil {
			return nil, err
		}
		names[header.Name] = true
	}
}
