package plan

import (
	"replaceguard/internal/pulumicli"
)

// Flags are the options of the running operation that decide what is deleted and in which order.
// The analyzer protocol carries none of them. The zero value stands for flags that could not be read.
type Flags pulumicli.CommandLine

// EngineFlags reads the flags off the command line of the Pulumi CLI that started this process.
func EngineFlags() Flags {
	cli, found := pulumicli.FindProcess()
	if !found {
		return Flags{}
	}
	return ParseFlags(cli.Args, cli.Environment, alwaysRefreshes(cli.Dir))
}

func alwaysRefreshes(dir string) Answer {
	project := pulumicli.FindProject(dir)
	switch {
	case project == nil:
		return Maybe
	case project.AlwaysRefreshes:
		return Yes
	}
	return No
}

// ParseFlags reads a `pulumi up` or `pulumi preview` command line, and the variables that stand in for its flags.
// byProject says whether Pulumi.yaml has `refresh: always`, which applies unless a flag overrides it.
func ParseFlags(args, environment []string, byProject Answer) Flags {
	var refreshes *bool
	if byProject != Maybe {
		refreshes = new(byProject == Yes)
	}
	return Flags(pulumicli.ParseCommandLine(args, environment, refreshes))
}

func (f Flags) line() pulumicli.CommandLine { return pulumicli.CommandLine(f) }

// IsUpdate reports whether the command is known to be `up` or `preview`.
func (f Flags) IsUpdate() bool { return f.line().Known() }

// Refreshes reports whether the state is refreshed before the update.
func (f Flags) Refreshes() Answer {
	refreshes, known := f.line().Refreshes()
	switch {
	case !known:
		return Maybe
	case refreshes:
		return Yes
	}
	return No
}
