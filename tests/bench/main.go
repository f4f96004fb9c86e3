// Command bench measures the pack under the real Pulumi CLI against the targets in docs/maintainers/benchmarks.md.
package main

import (
	"context"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"

	"replaceguard/tests/sandbox"
)

// bench is one run of the benchmarks.
type bench struct {
	ctx   context.Context
	tools sandbox.Tools
	// runs is for commands that take a second or so, and longRuns for the rest.
	runs, longRuns int
}

var benchmarks = []struct {
	name string
	run  func(*bench) error
}{
	{"quiet-50", func(b *bench) error { return b.quiet("a preview", b.preview, 50, b.runs, 1.10) }},
	{"quiet-2000", func(b *bench) error { return b.quiet("a preview", b.preview, 2000, b.longRuns, 1.10) }},
	{"update-50", func(b *bench) error { return b.quiet("an update", b.update, 50, b.runs, 1.15) }},
	{"update-2000", func(b *bench) error { return b.quiet("an update", b.update, 2000, b.longRuns, 1.10) }},
	{"update-node", (*bench).nodeUpdate},
	{"replace", (*bench).replacingPreview},
	{"names", (*bench).firstDeployment},
	{"data-loss", (*bench).dataLoss},
	{"deny", (*bench).rulesOnDeletes},
	{"published", (*bench).publishedPreview},
	{"calls", (*bench).blockedGroupCalls},
	{"ecs", (*bench).serviceSearch},
	{"holders", (*bench).holdersRoundTrips},
	{"teardown", (*bench).teardown},
	{"doctor", (*bench).doctor},
	{"resources", (*bench).resourceGrowth},
	{"interfaces", (*bench).interfaceGrowth},
	{"growth-rules", newRules.growth},
	{"growth-chain", chainOfHolders.growth},
	{"growth-subnets", newSubnets.growth},
	{"growth-fixed", newNames.growth},
	{"growth-scripts", bucketsUnderScripts.growth},
	{"growth-secrets", secretBuckets.growth},
}

func main() {
	var b bench
	flag.IntVar(&b.runs, "runs", 21, "runs of each short command")
	flag.IntVar(&b.longRuns, "long-runs", 5, "runs of each long command")
	only := flag.String("only", "", "run only the benchmarks whose name matches this `regexp`")
	flag.Parse()
	if err := b.run(*only); err != nil {
		fmt.Fprintln(os.Stderr, "bench:", err)
		os.Exit(1)
	}
}

func (b *bench) run(only string) error {
	selected, err := regexp.Compile(only)
	if err != nil {
		return err
	}
	if min(b.runs, b.longRuns) < 1 {
		return fmt.Errorf("a median needs at least one run, not %d", min(b.runs, b.longRuns))
	}
	var stop context.CancelFunc
	b.ctx, stop = signal.NotifyContext(context.Background(), os.Interrupt)
	defer stop()
	if err := findCLI(b.ctx); err != nil {
		return err
	}
	if b.tools, err = sandbox.NewTools(b.ctx, "replaceguard", "replaceguard/tests/bench/emptypack"); err != nil {
		return err
	}
	defer b.tools.Remove()

	fmt.Printf("%s/%s, %d cores, %s\n", runtime.GOOS, runtime.GOARCH, runtime.NumCPU(), runtime.Version())
	for _, benchmark := range benchmarks {
		if !selected.MatchString(benchmark.name) {
			continue
		}
		fmt.Printf("\n%s: ", benchmark.name)
		if err := benchmark.run(b); err != nil {
			return fmt.Errorf("%s: %w", benchmark.name, err)
		}
	}
	return nil
}

// findCLI puts the pinned CLI on PATH, unless `pulumi` is already there.
func findCLI(ctx context.Context) error {
	if sandbox.Missing("pulumi") == "" {
		return nil
	}
	pinned := exec.CommandContext(ctx, "tests/tools/pinned-pulumi")
	pinned.Stderr = os.Stderr
	path, err := pinned.Output()
	if err != nil {
		return err
	}
	return os.Setenv("PATH", filepath.Dir(strings.TrimSpace(string(path)))+string(os.PathListSeparator)+os.Getenv("PATH"))
}

func (b *bench) pack() string { return b.tools.Path("replaceguard") }
