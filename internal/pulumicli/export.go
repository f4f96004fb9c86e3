package pulumicli

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"os/exec"
)

// Export runs `pulumi stack export` in dir, and streams its output to decode. An empty stack name means the selected
// stack. Secrets stay encrypted.
func Export(ctx context.Context, dir, stack string, decode func(io.Reader) error) error {
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	command := newExportCommand(ctx, dir, stack)
	var stderr bytes.Buffer
	output, stdout := io.Pipe()
	command.Stdout, command.Stderr = stdout, &stderr
	err := command.Start()
	if errors.Is(err, exec.ErrNotFound) {
		return errNotOnPath
	}
	if err != nil {
		return fmt.Errorf("`pulumi stack export` did not start: %w", err)
	}
	exited := make(chan error, 1)
	go func() {
		exited <- command.Wait()
		_ = stdout.Close()
	}()

	text := bufio.NewReader(output)
	first, _ := text.Peek(1)
	hasBanner := len(first) > 0 && first[0] != '{'
	decodeErr := decode(text)
	interrupted := context.Cause(ctx)
	stop()
	_ = output.Close()
	exitErr := <-exited
	failed := decodeErr != nil || exitErr != nil
	switch {
	case failed && errors.Is(interrupted, context.DeadlineExceeded):
		return errors.New("`pulumi stack export` did not finish before the deadline: raise `timeoutSeconds`")
	case failed && interrupted != nil:
		return fmt.Errorf("`pulumi stack export` did not finish: %w", interrupted)
	case decodeErr != nil && hasBanner:
		return fmt.Errorf("the output of `pulumi stack export` begins with other text than the state: "+
			"if %s is a wrapper, have it print to standard error", command.Path)
	case command.ProcessState.ExitCode() > 0:
		return fmt.Errorf("`pulumi stack export` failed: %s", errorMessage(stderr.String(), exitErr))
	case decodeErr != nil:
		return fmt.Errorf("the output of `pulumi stack export` cannot be used: %w", decodeErr)
	}
	return nil
}
