package main

import (
	"errors"
	"fmt"
	"strings"
	"time"

	"replaceguard/tests/fakeaws"
	"replaceguard/tests/sandbox"
)

// A preview prints passed when its pack ran and found nothing, and blocked when replaceguard stopped a delete.
const (
	passed  = "✅"
	blocked = "delete-blocked"
)

// operation is a preview or an update under a pack.
type operation func(project *sandbox.Project, pack, want string, flags ...string) variant

func (b *bench) update(project *sandbox.Project, pack, want string, flags ...string) variant {
	args := append([]string{
		"up",
		"--yes",
		"--skip-preview",
		"--non-interactive",
		"--color=never",
		"--policy-pack",
		pack,
	}, flags...)
	return b.command(project, want, "pulumi", args...)
}

func (b *bench) preview(project *sandbox.Project, pack, want string, flags ...string) variant {
	args := append([]string{"preview", "--non-interactive", "--color=never", "--policy-pack", pack}, flags...)
	return b.command(project, want, "pulumi", args...)
}

// command measures a program. A run that does not print what is wanted, or that skips a check, is an error.
func (b *bench) command(project *sandbox.Project, want, program string, args ...string) variant {
	return func() (sample, error) {
		project.AWS.Reset()
		project.AWS.LimitRates()
		started := time.Now()
		output, err := project.Command(b.ctx, program, args...).CombinedOutput()
		wall := time.Since(started)
		text := string(output)
		// In a large account the scan for idle services is meant to stop at its budget.
		skipped := strings.Contains(text, "not-checked") && !strings.Contains(text, "idleScanSeconds")
		if skipped || !strings.Contains(text, want) {
			tail := text[max(0, len(text)-4000):]
			unexpected := fmt.Errorf("%s %q should print %q and check everything:\n%s", program, args, want, tail)
			return sample{}, errors.Join(unexpected, err)
		}
		measured := countCalls(project.AWS.Calls())
		measured.wall = wall
		return measured, nil
	}
}

func countCalls(calls fakeaws.Calls) sample {
	counted := sample{calls: len(calls), roundTrips: calls.RoundTrips()}
	for _, call := range calls {
		counted.inAWS = max(counted.inAWS, call.End.Sub(calls[0].Start))
		if call.Code == "ThrottlingException" {
			counted.throttled++
		}
		if call.Action == "ecs:ListClusters" && !call.Params.Has("nextToken") {
			counted.ecsScans++
		}
	}
	return counted
}
