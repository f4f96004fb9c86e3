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

// CommandLine is a `pulumi up` or `pulumi preview` command line. The zero value is one that could not be read, or another command.
// The fields are unexported because plan.Flags is this type under its released name.
type CommandLine struct {
	known, onlyPreviews, skipsPreview bool
	// narrowed is set when some resources may be left out.
	narrowed bool
	// refresh is nil when it is not known.
	refresh            *bool
	excluded, replaced []*regexp.Regexp
	excludesDependents bool
}

// ParseCommandLine reads the arguments, and the variables that stand in for flags. byProject says whether the project asks for a refresh.
func ParseCommandLine(args, environment []string, byProject *bool) CommandLine {
	set := pflag.NewFlagSet("", pflag.ContinueOnError)
	set.SetOutput(io.Discard)
	set.ParseErrorsAllowlist.UnknownFlags = true
	// These are declared so that their values are not taken for flags.
	for name, short := range map[string]string{"color": "", "config": "c", "cwd": "C", "message": "m", "parallel": "p", "stack": "s", "verbose": "v"} {
		set.StringP(name, short, "", "")
	}
	// And these so that what follows them is not taken for their value.
	for name, short := range map[string]string{"debug": "d", "emoji": "e", "fully-qualify-stack-names": "Q", "json": "j", "non-interactive": "", "yes": "y"} {
		set.BoolP(name, short, false, "")
	}
	skipsPreview := set.BoolP("skip-preview", "f", false, "")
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
		return CommandLine{}
	}

	// A later CLI may have more ways to narrow a run.
	narrowsOtherwise := func(arg string) bool {
		name, _, _ := strings.Cut(strings.TrimPrefix(arg, "--"), "=")
		return (strings.HasPrefix(arg, "--target") || strings.HasPrefix(arg, "--exclude")) && set.Lookup(name) == nil
	}
	narrowed := slices.ContainsFunc(slices.Concat(args, applyVariables(set, environment)), narrowsOtherwise)
	line := CommandLine{
		known: true, narrowed: narrowed || len(*targets)+len(*replaceTargets)+len(*excluded) > 0, refresh: byProject,
		excluded: urnPatterns(*excluded), replaced: urnPatterns(slices.Concat(*replaced, *replaceTargets)), excludesDependents: *excludesDependents,
		onlyPreviews: set.Arg(1) == "preview" || set.Arg(1) == "pre", skipsPreview: *skipsPreview,
	}
	if asked, err := strconv.ParseBool(*refresh); err == nil {
		line.refresh = &asked
	}
	return line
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

func matches(patterns []*regexp.Regexp, urn string) bool {
	return slices.ContainsFunc(patterns, func(pattern *regexp.Regexp) bool { return pattern.MatchString(urn) })
}

// Known is false for the zero value.
func (l CommandLine) Known() bool { return l.known }

// OnlyPreviews reports `pulumi preview`.
func (l CommandLine) OnlyPreviews() bool { return l.onlyPreviews }

// SkipsPreview reports `--skip-preview`.
func (l CommandLine) SkipsPreview() bool { return l.skipsPreview }

// CoversEverything reports that no flag can leave a resource out.
func (l CommandLine) CoversEverything() bool { return l.known && !l.narrowed }

// Refreshes reports whether the state is refreshed first, if that is known.
func (l CommandLine) Refreshes() (refreshes, known bool) {
	return l.refresh != nil && *l.refresh, l.refresh != nil
}

// Replaces reports whether `--replace` or `--target-replace` names a URN.
func (l CommandLine) Replaces(urn string) bool { return matches(l.replaced, urn) }

// Excludes reports whether `--exclude` names a URN.
func (l CommandLine) Excludes(urn string) bool { return matches(l.excluded, urn) }

// ExcludesAny reports `--exclude`.
func (l CommandLine) ExcludesAny() bool { return len(l.excluded) > 0 }

// ExcludesDependents reports `--exclude-dependents`.
func (l CommandLine) ExcludesDependents() bool { return l.excludesDependents }
