// Package export runs `pulumi stack export`.
package export

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"regexp"
	"strings"
	"time"
)

// Read runs the export in dir and streams it to decode. An empty stack means the selected one. Secrets stay ciphertext.
func Read(ctx context.Context, dir, stack string, decode func(io.Reader) error) error {
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	args := []string{"stack", "export", "--non-interactive", "--color=never"}
	if stack != "" {
		args = append(args, "--stack="+stack)
	}
	command := exec.CommandContext(ctx, "pulumi", args...)
	command.Dir = dir
	// A small export is mostly the CLI's start-up, a quarter of which is garbage collection.
	command.Env = append(os.Environ(), "PULUMI_SKIP_UPDATE_CHECK=true", "GOGC=800", "GOMEMLIMIT=512MiB")
	command.WaitDelay = 200 * time.Millisecond
	var stderr bytes.Buffer
	output, stdout := io.Pipe()
	command.Stdout, command.Stderr = stdout, &stderr
	if err := command.Start(); errors.Is(err, exec.ErrNotFound) {
		return errors.New("`pulumi` is not on PATH")
	} else if err != nil {
		return fmt.Errorf("`pulumi stack export` did not start: %w", err)
	}
	exited := make(chan error, 1)
	go func() {
		exited <- command.Wait()
		_ = stdout.Close()
	}()

	decodeErr := decode(output)
	interrupted := context.Cause(ctx)
	stop()
	_ = output.Close()
	exitErr := <-exited
	switch {
	case errors.Is(interrupted, context.DeadlineExceeded) && (decodeErr != nil || exitErr != nil):
		return errors.New("`pulumi stack export` did not finish before the deadline: raise `timeoutSeconds`")
	case interrupted != nil && (decodeErr != nil || exitErr != nil):
		return fmt.Errorf("`pulumi stack export` did not finish: %w", interrupted)
	case command.ProcessState.ExitCode() > 0:
		return fmt.Errorf("`pulumi stack export` failed: %s", complaint(stderr.String(), exitErr))
	case decodeErr != nil:
		return fmt.Errorf("the output of `pulumi stack export` cannot be used: %w", decodeErr)
	}
	return nil
}

// credentials matches what a backend URL or a token can leak into the CLI's error.
var credentials = regexp.MustCompile(`(://)[^/\s]*@|(\?)\S+|pul-\w+`)

func complaint(stderr string, exit error) string {
	for line := range strings.Lines(stderr) {
		if text, isError := strings.CutPrefix(line, "error: "); isError {
			return credentials.ReplaceAllString(strings.TrimSpace(text), "$1$2...")
		}
	}
	return exit.Error()
}
