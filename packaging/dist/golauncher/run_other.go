//go:build !windows

package main

import (
	"fmt"
	"os"
	"syscall"
)

const binaryName = "replaceguard"

// run replaces the launcher's process with the binary, so that Pulumi's signals reach the binary directly.
func run(binary string, args []string) (int, error) {
	err := syscall.Exec(binary, append([]string{binary}, args...), os.Environ())
	return 0, fmt.Errorf("starting %s: %w", binary, err)
}
