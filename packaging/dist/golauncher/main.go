// Command golauncher starts the replaceguard binary for this platform. Pulumi compiles a Go pack on every run,
// so it uses only the standard library of Go 1.18. That build has -trimpath and runs in another folder: the
// launcher cannot find files beside its source, and embeds the binary instead.
package main

import (
	"compress/gzip"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"strings"
)

type bundle struct{ compressed, sha256 string }

// bundled is set by a generated file, on the platforms that the pack was built for.
var bundled bundle

func main() {
	code, err := launch()
	if err != nil {
		fmt.Fprintln(os.Stderr, "replaceguard:", err)
		code = 2
	}
	os.Exit(code)
}

func launch() (int, error) {
	if bundled.compressed == "" {
		return 0, fmt.Errorf("this pack has no binary for %s/%s", runtime.GOOS, runtime.GOARCH)
	}
	binary, err := binaryPath()
	if err != nil {
		return 0, err
	}
	if !runnable(binary) {
		// Windows refuses to replace a binary that a concurrent run has just unpacked and started.
		if err := unpack(binary); err != nil && !runnable(binary) {
			return 0, fmt.Errorf("unpacking the binary: %w", err)
		}
	}
	return run(binary, os.Args[1:])
}

// binaryPath is under Pulumi's home. Pulumi installs its plugins there, so the folder is writable and programs may run from it.
func binaryPath() (string, error) {
	home := os.Getenv("PULUMI_HOME")
	if home == "" {
		user, err := os.UserHomeDir()
		if err != nil {
			return "", fmt.Errorf("set PULUMI_HOME: %w", err)
		}
		home = filepath.Join(user, ".pulumi")
	}
	return filepath.Abs(filepath.Join(home, "replaceguard", bundled.sha256, binaryName))
}

func runnable(binary string) bool {
	info, err := os.Stat(binary)
	return err == nil && (runtime.GOOS == "windows" || info.Mode()&0o100 != 0)
}

// unpack writes a temporary file and then renames it, so that a concurrent run never starts a half-written binary.
func unpack(binary string) error {
	reader, err := gzip.NewReader(strings.NewReader(bundled.compressed))
	if err != nil {
		return err
	}
	if err := os.MkdirAll(filepath.Dir(binary), 0o700); err != nil {
		return err
	}
	partial, err := os.CreateTemp(filepath.Dir(binary), "partial-")
	if err != nil {
		return err
	}
	defer func() { _ = os.Remove(partial.Name()) }()
	_, copyErr := io.Copy(partial, reader)
	for _, err := range []error{copyErr, partial.Chmod(0o700), partial.Close()} {
		if err != nil {
			return err
		}
	}
	return os.Rename(partial.Name(), binary)
}
