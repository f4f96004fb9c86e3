//go:build !windows

package main

import (
	"fmt"
	"os"
	"syscall"
)

const binaryName = "replaceguard"

// run becomes the binary, which so gets every signal and leaves no launcher behind.
func run(binary string, args []string) (int, error) {
	err := syscall.Exec(binary, append([]string{binary}, args...), os.Environ())
	return 0, fmt.Errorf("starting %s: %w", binary, err)
}
