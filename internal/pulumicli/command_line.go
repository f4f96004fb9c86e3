package pulumicli

import (
	"encoding/csv"
	"io"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/pflag"
)

// CommandLine has the flags of a `pulumi up` or `pulumi preview`. The zero value stands for another command, or for a
// command line that could not be read. plan.Flags is defined as this type, so an exported field here would become part
// of the public API.
type CommandLine struct {
	known, onlyPreviews, skipsPreview, ignoresProtect, runsProgram bool
	// lacksPackConfig is set when the command is certain to be an update or a preview with no --policy-pack-config.
	lacksPackConfig bool
	// narrowed is set when a flag such as --target may leave some resources out.
	narrowed bool
	// refresh is nil when it is not known whether the state is refreshed.
	refresh            *bool
	excluded, replaced []*regexp.Regexp
	excludesDependents bool
}

// asksToRunProgram matches the variable from which the CLI takes the default of `--run-program`.
var asksToRunProgram = regexp.MustCompile(`^PULUMI_RUN_PROGRAM=(?i:1|true)$`)

// ParseCommandLine reads the CLI's arguments, and the PULUMI_OPTION_* variables that stand in for flags.
// byProject says whether Pulumi.yaml asks for a refresh, and is nil if that is not known.
func ParseCommandLine(args, environment []string, byProject *bool) CommandLine {
	set := newFlagSet()
	skipsPreview := set.BoolP("skip-preview", "f", false, "")
	ignoresProtect := set.Bool("ignore-protect", false, "")
	runsProgram := set.Bool("run-program", slices.ContainsFunc(environment, asksToRunProgram.MatchString), "")
	targets := set.StringArrayP("target", "t", nil, "")
	replaceTargets := set.StringArray("target-replace", nil, "")
	set.Bool("target-dependents", false, "")
	excluded := set.StringArrayP("exclude", "x", nil, "")
	excludesDependents := set.Bool("exclude-dependents", false, "")
	replaced := set.StringArray("replace", nil, "")
	packConfigs := set.StringArray("policy-pack-config", nil, "")
	refresh := set.StringP("refresh", "r", "", "")
	set.Lookup("refresh").NoOptDefVal = "true"
	if set.Parse(args) != nil || !isUpOrPreview(args) {
		return CommandLine{}
	}
	undeclared := applyVariables(set, environment)

	// A later CLI may have more flags that leave resources out.
	isNewNarrowingFlag := func(arg string) bool {
		name, _, _ := strings.Cut(strings.TrimPrefix(arg, "--"), "=")
		return (strings.HasPrefix(arg, "--target") || strings.HasPrefix(arg, "--exclude")) && set.Lookup(name) == nil
	}
	namesResources := len(*targets)+len(*replaceTargets)+len(*excluded) > 0
	line := CommandLine{
		known:              true,
		onlyPreviews:       set.Arg(1) == "preview" || set.Arg(1) == "pre",
		skipsPreview:       *skipsPreview,
		ignoresProtect:     *ignoresProtect,
		runsProgram:        *runsProgram,
		lacksPackConfig:    len(*packConfigs) == 0 && isUpOrPreview([]string{set.Arg(1)}),
		narrowed:           namesResources || slices.ContainsFunc(slices.Concat(args, undeclared), isNewNarrowingFlag),
		refresh:            byProject,
		excluded:           urnPatterns(*excluded),
		replaced:           urnPatterns(slices.Concat(*replaced, *replaceTargets)),
		excludesDependents: *excludesDependents,
	}
	if byFlag, err := strconv.ParseBool(*refresh); err == nil {
		line.refresh = &byFlag
	}
	return line
}

// newFlagSet returns a parser that skips unknown flags. It declares some flags that the pack has no use for, because
// the parser has to know whether they take a value. In `-m --target`, for example, "--target" is only a message.
func newFlagSet() *pflag.FlagSet {
	set := pflag.NewFlagSet("", pflag.ContinueOnError)
	set.SetOutput(io.Discard)
	set.ParseErrorsAllowlist.UnknownFlags = true
	withValue := map[string]string{
		"color": "", "config": "c", "cwd": "C", "message": "m", "parallel": "p", "stack": "s", "verbose": "v",
	}
	for name, short := range withValue {
		set.StringP(name, short, "", "")
	}
	withoutValue := map[string]string{
		"debug": "d", "emoji": "e", "fully-qualify-stack-names": "Q", "json": "j", "non-interactive": "", "yes": "y",
	}
	for name, short := range withoutValue {
		set.BoolP(name, short, false, "")
	}
	return set
}

// isUpOrPreview also rules out the other commands by name, because "preview" can be a flag's value, as in
// `pulumi destroy --stack preview`.
func isUpOrPreview(args []string) bool {
	hasAny := func(commands ...string) bool {
		return slices.ContainsFunc(args, func(arg string) bool { return slices.Contains(commands, arg) })
	}
	return hasAny("up", "update", "preview", "pre") && !hasAny("destroy", "down", "dn", "refresh", "import", "watch")
}

// applyVariables sets each flag that the command line left out from its PULUMI_OPTION_ variable, as the CLI does.
// It returns the variables for which the set declares no flag, each spelled as a flag.
func applyVariables(set *pflag.FlagSet, environment []string) (undeclared []string) {
	for _, variable := range environment {
		option, isOption := strings.CutPrefix(variable, "PULUMI_OPTION_")
		name, value, _ := strings.Cut(option, "=")
		if !isOption || value == "" {
			continue
		}
		name = strings.ReplaceAll(strings.ToLower(name), "_", "-")
		flag := set.Lookup(name)
		if flag == nil {
			undeclared = append(undeclared, "--"+name)
		} else if !flag.Changed {
			setFromVariable(flag, value)
		}
	}
	return undeclared
}

// setFromVariable gives a flag the value of its variable. A flag that can be repeated takes a comma-separated list.
func setFromVariable(flag *pflag.Flag, value string) {
	values := []string{value}
	if flag.Value.Type() == "stringArray" {
		if fields, err := csv.NewReader(strings.NewReader(value)).Read(); err == nil {
			values = fields
		}
	}
	for _, each := range values {
		// Only a boolean flag can refuse a value, and the flag then stays off.
		_ = flag.Value.Set(each)
	}
}

// urnPatterns compiles URNs in which * stands for one part and ** for any text.
func urnPatterns(globs []string) (patterns []*regexp.Regexp) {
	wildcards := strings.NewReplacer(`\*\*`, `.*`, `\*`, `[^:]*`)
	for _, glob := range globs {
		pattern, err := regexp.Compile("^" + wildcards.Replace(regexp.QuoteMeta(glob)) + "$")
		if err == nil {
			patterns = append(patterns, pattern)
		}
	}
	return patterns
}

func matches(patterns []*regexp.Regexp, urn string) bool {
	return slices.ContainsFunc(patterns, func(pattern *regexp.Regexp) bool { return pattern.MatchString(urn) })
}

// Known reports whether the command line was read, and is that of `pulumi up` or `pulumi preview`.
func (l CommandLine) Known() bool { return l.known }

// OnlyPreviews reports whether the command is `pulumi preview`.
func (l CommandLine) OnlyPreviews() bool { return l.onlyPreviews }

// SkipsPreview reports whether `--skip-preview` is given.
func (l CommandLine) SkipsPreview() bool { return l.skipsPreview }

// LacksPackConfig reports whether it is certain that the command reads no configuration file for a policy pack.
func (l CommandLine) LacksPackConfig() bool { return l.lacksPackConfig }

// IgnoresProtect reports whether `--ignore-protect` is given.
func (l CommandLine) IgnoresProtect() bool { return l.ignoresProtect }

// RunsProgram reports whether `--run-program` is given. A refresh then reads each resource when the program registers it.
func (l CommandLine) RunsProgram() bool { return l.runsProgram }

// CoversEverything reports whether it is certain that no flag, such as `--target`, leaves a resource out.
func (l CommandLine) CoversEverything() bool { return l.known && !l.narrowed }

// Refreshes reports whether the state is refreshed first, if that is known.
func (l CommandLine) Refreshes() (refreshes, known bool) {
	return l.refresh != nil && *l.refresh, l.refresh != nil
}

// Replaces reports whether `--replace` or `--target-replace` names a URN.
func (l CommandLine) Replaces(urn string) bool { return matches(l.replaced, urn) }

// Excludes reports whether `--exclude` names a URN.
func (l CommandLine) Excludes(urn string) bool { return matches(l.excluded, urn) }

// ExcludesAny reports whether `--exclude` is given.
func (l CommandLine) ExcludesAny() bool { return len(l.excluded) > 0 }

// ExcludesDependents reports whether `--exclude-dependents` is given.
func (l CommandLine) ExcludesDependents() bool { return l.excludesDependents }
