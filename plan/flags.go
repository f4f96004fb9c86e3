package plan

import (
	"encoding/csv"
	"io"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/shirou/gopsutil/v4/process"
	"github.com/spf13/pflag"
)

// Flags are the options of the running operation that decide what is deleted and in which order.
// The protocol carries none of them. The zero value stands for flags that could not be read.
type Flags struct {
	known bool
	// narrowed is set when some resources may be left out.
	narrowed           bool
	refresh            Answer
	excluded, replaced []*regexp.Regexp
	excludesDependents bool
}

// EngineFlags reads the flags off the command line of the Pulumi CLI that started this process.
func EngineFlags() Flags {
	// A language host and a launcher can stand between the CLI and the pack.
	const farthest = 4
	ancestor := &process.Process{Pid: int32(os.Getppid())}
	for range farthest {
		if name, _ := ancestor.Name(); strings.TrimSuffix(name, ".exe") == "pulumi" {
			args, _ := ancestor.CmdlineSlice()
			dir, _ := ancestor.Cwd()
			return ParseFlags(args, os.Environ(), alwaysRefreshes(dir))
		}
		parent, err := ancestor.Ppid()
		if err != nil {
			break
		}
		ancestor = &process.Process{Pid: parent}
	}
	return Flags{}
}

func alwaysRefreshes(dir string) Answer {
	switch project := projectAt(dir); {
	case project == nil:
		return Maybe
	case project.Options != nil && project.Options.Refresh == "always":
		return Yes
	}
	return No
}

// ParseFlags reads a `pulumi up` or `pulumi preview` command line, and the variables that stand in for its flags.
// byProject says whether the project asks for a refresh.
func ParseFlags(args, environment []string, byProject Answer) Flags {
	set := pflag.NewFlagSet("", pflag.ContinueOnError)
	set.SetOutput(io.Discard)
	set.ParseErrorsAllowlist.UnknownFlags = true
	// These are declared so that their values are not taken for flags.
	for name, short := range map[string]string{"config": "c", "cwd": "C", "message": "m", "parallel": "p", "stack": "s", "verbose": "v"} {
		set.StringP(name, short, "", "")
	}
	targets, replaceTargets := set.StringArrayP("target", "t", nil, ""), set.StringArray("target-replace", nil, "")
	excluded, replaced := set.StringArrayP("exclude", "x", nil, ""), set.StringArray("replace", nil, "")
	set.Bool("target-dependents", false, "")
	excludesDependents := set.Bool("exclude-dependents", false, "")
	refresh := set.StringP("refresh", "r", "", "")
	set.Lookup("refresh").NoOptDefVal = "true"
	names := func(commands ...string) bool {
		return slices.ContainsFunc(args, func(arg string) bool { return slices.Contains(commands, arg) })
	}
	// A stack can be called "preview", so the other commands that load a pack are ruled out too.
	if set.Parse(args) != nil || !names("up", "update", "preview", "pre") || names("destroy", "down", "dn", "refresh", "import", "watch") {
		return Flags{}
	}

	// A later CLI may have more ways to narrow a run.
	narrowsOtherwise := func(arg string) bool {
		name, _, _ := strings.Cut(strings.TrimPrefix(arg, "--"), "=")
		return (strings.HasPrefix(arg, "--target") || strings.HasPrefix(arg, "--exclude")) && set.Lookup(name) == nil
	}
	narrowed := slices.ContainsFunc(slices.Concat(args, applyVariables(set, environment)), narrowsOtherwise)
	flags := Flags{
		known: true, narrowed: narrowed || len(*targets)+len(*replaceTargets)+len(*excluded) > 0, refresh: byProject,
		excluded: urnPatterns(*excluded), replaced: urnPatterns(slices.Concat(*replaced, *replaceTargets)), excludesDependents: *excludesDependents,
	}
	if asked, err := strconv.ParseBool(*refresh); err == nil {
		flags.refresh = map[bool]Answer{true: Yes, false: No}[asked]
	}
	return flags
}

// applyVariables sets each flag that the command line left out from its PULUMI_OPTION_ variable, as the CLI does.
// It returns, as flags, the variables that the set does not have.
func applyVariables(set *pflag.FlagSet, environment []string) (others []string) {
	for _, variable := range environment {
		option, isOption := strings.CutPrefix(variable, "PULUMI_OPTION_")
		name, value, _ := strings.Cut(option, "=")
		name = strings.ReplaceAll(strings.ToLower(name), "_", "-")
		switch flag := set.Lookup(name); {
		case !isOption || value == "":
		case flag == nil:
			others = append(others, "--"+name)
		case !flag.Changed:
			values := []string{value}
			if fields, err := csv.NewReader(strings.NewReader(value)).Read(); err == nil && flag.Value.Type() == "stringArray" {
				values = fields
			}
			for _, each := range values {
				// A value that is no boolean leaves the flag off.
				_ = flag.Value.Set(each)
			}
		}
	}
	return others
}

// urnPatterns compiles URNs in which * stands for one part and ** for any text.
func urnPatterns(globs []string) (patterns []*regexp.Regexp) {
	wildcards := strings.NewReplacer(`\*\*`, `.*`, `\*`, `[^:]*`)
	for _, glob := range globs {
		if pattern, err := regexp.Compile("^" + wildcards.Replace(regexp.QuoteMeta(glob)) + "$"); err == nil {
			patterns = append(patterns, pattern)
		}
	}
	return patterns
}

func matches(patterns []*regexp.Regexp, urn URN) bool {
	return slices.ContainsFunc(patterns, func(pattern *regexp.Regexp) bool { return pattern.MatchString(string(urn)) })
}

// IsUpdate reports whether the command is known to be `up` or `preview`.
func (f Flags) IsUpdate() bool { return f.known }

// Refreshes reports whether the state is refreshed before the update.
func (f Flags) Refreshes() Answer {
	if !f.known {
		return Maybe
	}
	return f.refresh
}

func (f Flags) coversEverything() bool { return f.known && !f.narrowed }
