//go:build unix

package engine_test

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

var pinWalkthrough = flag.Bool("pin", false, "write what the commands print into docs/walkthrough.md")

// TestTheWalkthrough follows docs/walkthrough.md in the sandbox that `make demo-shell` opens. To add a step, add a code
// block to the page. The block's language says what the test does with it:
//
//   - console: each line that starts with "$ " is run, with `pulumi` and `replaceguard` on PATH. The lines after it must
//     be all that the command prints, apart from blank lines and spacing. A line "..." stands for any lines, and "..."
//     within a line for any text. A command that fails must be followed by "$ echo $?" and its status.
//   - diff: the edit is made to Main.yaml, which must have the lines before the edit exactly once.
//   - sh: the commands are for the reader's own machine or stack, and are not run.
//
// After a change of wording, `go test ./tests/engine -run Walkthrough -pin` corrects the output on the page.
func TestTheWalkthrough(t *testing.T) {
	need(t, "bash")
	path := filepath.Join(checkout, "docs/walkthrough.md")
	page, err := os.ReadFile(path)
	require.NoError(t, err)
	project, err := tools.NewWalkthrough(deployed, pack())
	require.NoError(t, err)
	t.Cleanup(project.Close)
	s := stack{project, t}

	blocks := 0
	followed := codeBlock.ReplaceAllStringFunc(string(page), func(block string) string {
		blocks++
		parts := codeBlock.FindStringSubmatch(block)
		switch language, text := parts[1], parts[2]; language {
		case "console":
			return "```console\n" + s.replay(text) + "```"
		case "diff":
			s.applyDiff(text)
		default:
			require.Equal(t, "sh", language, "the test cannot check this block:\n%s", text)
		}
		return block
	})
	require.Positive(t, blocks)
	require.Equal(t, strings.Count(string(page), "```")/2, blocks, "the test does not see a code block that is indented")
	if *pinWalkthrough {
		require.NoError(t, os.WriteFile(path, []byte(followed), 0o600))
	}
}

var (
	codeBlock = regexp.MustCompile("(?ms)^```(\\w*)\n(.*?)^```$")
	prompt    = regexp.MustCompile(`(?m)^\$ `)
)

// replay runs the commands of a console block, and compares what each prints with what the block shows. It returns the
// block, which is corrected under -pin.
func (s stack) replay(block string) (replayed string) {
	s.t.Helper()
	const unannounced = "a command failed, and the page does not say so:\n%s"
	steps := prompt.Split(block, -1)
	require.Empty(s.t, steps[0], "a console block must start with a command")
	status, output := 0, ""
	for _, step := range steps[1:] {
		command, shown, _ := strings.Cut(step, "\n")
		if command != "echo $?" {
			require.Zero(s.t, status, unannounced, output)
		}
		// Each command has a shell of its own, which first takes on the status of the command before it.
		bash := s.Command(s.t.Context(), "bash", "-c", fmt.Sprintf("(exit %d); %s", status, command))
		printed, err := bash.CombinedOutput()
		require.NotNil(s.t, bash.ProcessState, err)
		status, output = bash.ProcessState.ExitCode(), string(printed)
		if *pinWalkthrough && !isShownAs(shown, output) {
			shown = corrected(shown, output)
		}
		require.True(s.t, isShownAs(shown, output), "$ %s\nThe page shows:\n%s\nThe command printed:\n%s", command, shown, output)
		replayed += "$ " + command + "\n" + shown
	}
	require.Zero(s.t, status, unannounced, output)
	return replayed
}

const anyLines = "...\n"

func isShownAs(shown, output string) bool {
	var pattern strings.Builder
	for line := range strings.Lines(withoutSpacing(shown)) {
		if line == anyLines {
			pattern.WriteString(`(.*\n)*`)
		} else {
			pattern.WriteString(strings.ReplaceAll(regexp.QuoteMeta(line), `\.\.\.`, ".*"))
		}
	}
	return regexp.MustCompile("^" + pattern.String() + "$").MatchString(withoutSpacing(output))
}

// corrected returns the output as the page should show it. It keeps a first line "...", and each line of the page that
// still fits. A new line comes as it was printed, so a random id in it has to be replaced with "..." by hand.
func corrected(shown, output string) (text string) {
	old := slices.Collect(strings.Lines(shown))
	printed := slices.Collect(strings.Lines(strings.TrimRight(output, "\n") + "\n"))
	if len(old) > 1 && old[0] == anyLines {
		// `pulumi up` prints its headings twice, and the page shows those of the update, which come last.
		for i, line := range slices.Backward(printed) {
			if isShownAs(old[1], line) {
				text, printed = anyLines, printed[i:]
				break
			}
		}
	}
	for _, line := range printed {
		fits := func(candidate string) bool { return candidate != anyLines && isShownAs(candidate, line) }
		if i := slices.IndexFunc(old, fits); i >= 0 {
			line = old[i]
		}
		text += line
	}
	return text
}

// withoutSpacing drops blank lines and indentation, and leaves one space between words.
func withoutSpacing(text string) string {
	var result strings.Builder
	for line := range strings.Lines(text) {
		if words := strings.Fields(line); len(words) > 0 {
			result.WriteString(strings.Join(words, " ") + "\n")
		}
	}
	return result.String()
}

func (s stack) applyDiff(diff string) {
	s.t.Helper()
	before, after := "\n", "\n"
	for line := range strings.Lines(diff) {
		require.Contains(s.t, " +-", line[:1], "this line of a diff has no mark: %q", line)
		if line[0] != '+' {
			before += line[1:]
		}
		if line[0] != '-' {
			after += line[1:]
		}
	}
	program, err := os.ReadFile(filepath.Join(s.Dir, "Main.yaml"))
	require.NoError(s.t, err)
	require.Equal(s.t, 1, strings.Count(string(program), before), "this edit:\n%s\ndoes not fit the program:\n%s", diff, program)
	s.write(strings.Replace(string(program), before, after, 1))
}

func TestThePageMayLeaveOutOnlyWhatItMarks(t *testing.T) {
	const output = "Policies:\n\n    table (orders-4f1c9ab)   is lost\nDone.\n"
	for shown, want := range map[string]bool{
		"Policies:\ntable (orders-...) is lost\nDone.": true,
		"...\nDone.":       true,
		"Policies:\nDone.": false,
		"Policies:\n...\ntable (jobs-...) is lost\n...": false,
		"Policies:...Done.":                             false,
		"":                                              false,
	} {
		assert.Equal(t, want, isShownAs(shown, output), shown)
	}
}
