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
		// It can read a state from standard input.
		command.Stdin = os.Stdin
	} else {
		// A killed launcher can pass nothing on, but its end of this pipe closes.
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
