// Command generate writes the pages of docs/ that come from the declarations, such as kinds.md.
// Run it from the repository's root, as `make docs` does.
package main

import (
	"fmt"
	"os"
	"path/filepath"
)

func main() {
	if err := writePages(); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func writePages() error {
	pages, err := generatedPages()
	if err != nil {
		return err
	}
	for path, text := range pages {
		if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
			return err
		}
		if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
			return err
		}
	}
	return nil
}
