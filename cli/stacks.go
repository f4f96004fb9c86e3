package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"
	"text/tabwriter"
	"time"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"replaceguard/internal/parallel"
	"replaceguard/internal/pulumicli"
	"replaceguard/plan"
)

// stackFlags are the flags that destroy-check and doctor share.
type stackFlags struct {
	stacks           []string
	all, asJSON      bool
	file, configFile string
}

func (f *stackFlags) addTo(command *cobra.Command) {
	flags := command.Flags()
	flags.StringArrayVarP(&f.stacks, "stack", "s", nil, "stack to export with the Pulumi CLI; repeat the flag for several")
	flags.BoolVar(&f.all, "all", false, "every stack of the project in the current directory")
	flags.StringVarP(&f.file, "file", "f", "", "stack export or checkpoint file, or - for standard input")
	flags.StringVar(&f.configFile, "policy-pack-config", "", "the pack's configuration file")
	flags.BoolVar(&f.asJSON, "json", false, "print JSON")
	command.MarkFlagsMutuallyExclusive("stack", "file", "all")
	for _, name := range []string{"file", "policy-pack-config"} {
		flag := flags.Lookup(name)
		flag.Value = givenOnce{flag.Value, flag}
	}
}

// givenOnce refuses a second value. The flag package would drop the first, and the user would take both files for checked.
type givenOnce struct {
	pflag.Value
	flag *pflag.Flag
}

func (v givenOnce) Set(value string) error {
	if v.flag.Changed {
		return errors.New("the flag can be given only once")
	}
	return v.Value.Set(value)
}

// refuseEmpty keeps an unset variable in `--stack "$STACK"` from standing for the selected stack.
func (f *stackFlags) refuseEmpty(command *cobra.Command) error {
	if slices.Contains(f.stacks, "") {
		return errors.New("--stack is empty")
	}
	for _, name := range []string{"file", "policy-pack-config"} {
		if given := command.Flag(name); given.Changed && given.Value.String() == "" {
			return fmt.Errorf("--%s is empty", name)
		}
	}
	return nil
}

// asksForSeveral decides the shape of the output. It goes by the flags, so that a script gets the same shape from
// --all when the project is down to one stack.
func (f *stackFlags) asksForSeveral() bool { return f.all || len(f.stacks) > 1 }

// names returns the stacks to check. An empty name stands for the selected stack, or for the one in --file.
func (f *stackFlags) names(ctx context.Context, timeout time.Duration) ([]string, error) {
	if !f.all && len(f.stacks) == 0 {
		return []string{""}, nil
	}
	if !f.all {
		var distinct []string
		for _, name := range f.stacks {
			if !slices.Contains(distinct, name) {
				distinct = append(distinct, name)
			}
		}
		return distinct, nil
	}
	ctx, cancel := context.WithTimeout(ctx, timeout)
	defer cancel()
	names, err := pulumicli.ListStacks(ctx)
	if err == nil && len(names) == 0 {
		err = errors.New("the project has no stacks")
	}
	return names, err
}

// forEachStack runs check for a few stacks at a time, and returns the results in the order of the names. More at once
// would share the rate limits of an account.
func forEachStack[Result any](names []string, check func(name string) Result) []Result {
	const stacksAtOnce = 4
	results := make([]Result, len(names))
	parallel.Each(stacksAtOnce, names, func(name string) { results[slices.Index(names, name)] = check(name) })
	return results
}

// withState reads the state of a stack and passes it to use, whose context ends at the stack's own deadline.
func (f *stackFlags) withState(
	ctx context.Context, stack string, timeout time.Duration, stdin io.Reader, use func(context.Context, *plan.State),
) (err error) {
	var state *plan.State
	if f.file != "" {
		state, err = readState(ctx, f.file, stdin)
	}
	// The deadline starts after a file is read, because a `pulumi stack export` that feeds standard input can be slow.
	ctx, cancel := context.WithTimeout(ctx, timeout)
	defer cancel()
	if f.file == "" {
		state, err = plan.Export(ctx, ".", stack)
	}
	if err == nil {
		use(ctx, state)
	}
	return err
}

func readState(ctx context.Context, file string, stdin io.Reader) (*plan.State, error) {
	name := "standard input"
	input := stdin
	if file != "-" {
		opened, err := os.Open(file)
		if err != nil {
			return nil, err
		}
		defer func() { _ = opened.Close() }()
		name = file
		input = opened
	}
	// A read of standard input cannot be cancelled, and Ctrl-C must not wait for it.
	var state *plan.State
	done := make(chan error, 1)
	go func() {
		var err error
		state, err = plan.Decode(input)
		done <- err
	}()
	select {
	case <-ctx.Done():
		return nil, ctx.Err()
	case err := <-done:
		if err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
		return state, nil
	}
}

// writeTable writes indented rows with aligned columns.
func writeTable(out *strings.Builder, rows [][]string) {
	var text strings.Builder
	columns := tabwriter.NewWriter(&text, 0, 0, 3, ' ', 0)
	for _, row := range rows {
		_, _ = fmt.Fprintln(columns, "  "+strings.Join(row, "\t"))
	}
	_ = columns.Flush()
	for line := range strings.Lines(text.String()) {
		out.WriteString(strings.TrimRight(line, " \n") + "\n")
	}
}
