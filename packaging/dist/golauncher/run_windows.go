package main

import (
	"errors"
	"os"
	"os/exec"
	"os/signal"
)

const binaryName = "replaceguard.exe"

// run waits for the binary, because Windows has no exec.
func run(binary string, args []string) (int, error) {
	// The console sends an interrupt to the binary as well, which then exits.
	signal.Notify(make(chan os.Signal, 1), os.Interrupt)
	command := exec.Command(binary, args...)
	command.Stdout, command.Stderr = os.Stdout, os.Stderr
	if len(args) > 0 && args[0] == "destroy-check" {
		// destroy-check can read a stack's state from standard input.
		command.Stdin = os.Stdin
	} else {
		// Pulumi ends a pack by killing the launcher. That closes this pipe, which tells the binary to exit.
		command.Env = append(os.Environ(), "REPLACEGUARD_EXIT_ON_EOF=1")
		if _, err := command.StdinPipe(); err != nil {
			return 0, err
		}
	}
	err := command.Run()
	var exit *exec.ExitError
	if errors.As(err, &exit) {
		return exit.ExitCode(), nil
	}
	return 0, err
}
