package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"os/signal"

	"replaceguard/tests/sandbox"
)

// shell runs bash in the sandbox until the user leaves it, and then deletes the sandbox.
func shell(pack string) error {
	// Ctrl-C is meant for a command in the shell, and must not end the fake AWS.
	signal.Notify(make(chan os.Signal, 1), os.Interrupt)
	ctx := context.Background()
	tools, err := sandbox.NewTools(ctx)
	if err != nil {
		return err
	}
	defer tools.Remove()
	project, err := tools.NewWalkthrough(deployed, pack)
	if err != nil {
		return err
	}
	defer project.Close()

	fmt.Printf("This shell has a Pulumi project and a fake AWS. Follow docs/walkthrough.md, and type `exit` to delete both.\n"+
		"The project is in %s\n", project.Dir)
	project.Setenv("PS1=(sandbox) $ ", "HISTFILE="+os.DevNull)
	// The user's startup files are left out, because they could set real AWS credentials or a real Pulumi backend.
	bash := project.Command(ctx, "bash", "--norc", "--noprofile")
	bash.Stdin, bash.Stdout, bash.Stderr = os.Stdin, os.Stdout, os.Stderr
	err = bash.Run()
	// A shell exits with the status of its last command, which may be a preview that was blocked on purpose.
	if _, exited := errors.AsType[*exec.ExitError](err); exited {
		return nil
	}
	return err
}
