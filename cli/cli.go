// Package cli is the command line of the replaceguard binary.
//
// The binary has two uses. During `pulumi preview --policy-pack`, Pulumi starts it with the engine's address as an
// argument, and [Run] serves the policies over gRPC. A person starts it with a command, as in
// `replaceguard holders sg-0a1b2c3d` or `replaceguard destroy-check`, and Run prints a report.
package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"os"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"replaceguard/analyzer"
	"replaceguard/internal/results"
	"replaceguard/internal/safetext"
	"replaceguard/internal/version"
)

// Streams are the standard input, output and error.
type Streams struct {
	In       io.Reader
	Out, Err io.Writer
}

// exitTrouble is the exit code for bad usage, and for a check that could not be completed.
const exitTrouble = 2

var exitCodes = map[results.Status]int{
	results.Clear:      0,
	results.Held:       1,
	results.Blocked:    1,
	results.NotChecked: exitTrouble,
}

// Run runs the command that args ask for and returns the exit code.
func Run(ctx context.Context, args []string, streams Streams) int {
	verdict := results.Clear
	var err error
	if isEngineLaunch(args) {
		err = serveEngine(ctx, streams)
	} else {
		err = runCommand(ctx, args, streams, &verdict)
	}
	if err != nil {
		_, _ = fmt.Fprintln(streams.Err, "replaceguard: "+oneLine(err))
		return exitTrouble
	}
	return exitCodes[verdict]
}

func runCommand(ctx context.Context, args []string, streams Streams, verdict *results.Status) error {
	destroy := newDestroyCheck(streams)
	root := newRoot(streams, destroy, verdict)
	// Cobra would read os.Args if it were given nil.
	root.SetArgs(append([]string{}, args...))
	if command, _, _ := root.Find(args); command == nil || command.Name() != "destroy-check" {
		return root.ExecuteContext(ctx)
	}
	var opened []*os.File
	if stdin, isFile := streams.In.(*os.File); isFile {
		opened = append(opened, stdin)
	}
	err := destroy.files.SpareInputs("", args, opened...)
	if err == nil {
		err = root.ExecuteContext(ctx)
	}
	if err != nil {
		// Even an unknown flag must not leave the reports of an earlier run as the last word.
		destroy.markUnfinished()
	}
	return err
}

// oneLine returns the text of an error as it is fit to show.
func oneLine(err error) string { return safetext.Line(strings.Join(strings.Fields(err.Error()), " ")) }

func serveEngine(ctx context.Context, streams Streams) error {
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	// A launcher, such as the Node.js package, cannot pass SIGKILL on to this process.
	// It keeps a pipe to standard input open instead, and that pipe closes when the launcher dies.
	if os.Getenv("REPLACEGUARD_EXIT_ON_EOF") != "" {
		go func() {
			defer stop()
			_, _ = io.Copy(io.Discard, streams.In)
		}()
	}
	return analyzer.Serve(ctx, streams.Out, analyzer.ExportState)
}

// isEngineLaunch reports whether Pulumi has started the binary. Pulumi passes the engine's address, such as
// 127.0.0.1:50051, and may put logging or tracing flags before it.
func isEngineLaunch(args []string) bool {
	isCommand := func(arg string) bool { return arg == "holders" || arg == "destroy-check" || arg == "doctor" }
	if len(args) == 0 || slices.ContainsFunc(args, isCommand) {
		return false
	}
	if strings.HasPrefix(args[0], "-") {
		return slices.ContainsFunc(args, isAddress)
	}
	return isAddress(args[0])
}

func isAddress(arg string) bool {
	_, port, err := net.SplitHostPort(arg)
	if err != nil || strings.HasPrefix(arg, "-") {
		return false
	}
	_, err = strconv.ParseUint(port, 10, 16)
	return err == nil
}

// newRoot returns the root command. The command that runs stores its result in verdict, which decides the exit code.
func newRoot(streams Streams, destroy *destroyCheck, verdict *results.Status) *cobra.Command {
	root := &cobra.Command{
		Use:   "replaceguard",
		Short: "Find the Pulumi updates that AWS will refuse, or that destroy data",
		Long: "replaceguard finds the Pulumi updates that AWS will refuse, or that destroy data. It only reads from AWS.\n\n" +
			"To check an update, run it as a policy pack:\n\n  pulumi preview --policy-pack PATH/TO/replaceguard\n\n" +
			"Exit codes: 0 clear, 1 held or blocked, 2 could not check or bad usage.",
		Version:       version.Number,
		SilenceUsage:  true,
		SilenceErrors: true,
		RunE: func(command *cobra.Command, _ []string) error {
			*verdict = results.NotChecked
			command.SetOut(streams.Err)
			return command.Help()
		},
	}
	root.SetIn(streams.In)
	root.SetOut(streams.Out)
	root.SetErr(streams.Err)
	root.AddCommand(holdersCommand(streams, verdict), destroy.command(verdict), doctorCommand(streams, verdict), versionCommand())
	return root
}

var errInterrupted = errors.New("interrupted")

func writeJSON[T holdersReport | doctorReport | results.Report](out io.Writer, report T) error {
	text, err := results.JSON(report)
	if err == nil {
		_, err = out.Write(text)
	}
	return err
}

func versionCommand() *cobra.Command {
	return &cobra.Command{
		Use: "version", Short: "Print the version", Args: cobra.NoArgs, ValidArgsFunction: cobra.NoFileCompletions,
		RunE: func(command *cobra.Command, _ []string) error {
			_, err := fmt.Fprintln(command.OutOrStdout(), "replaceguard version", version.Number)
			return err
		},
	}
}
