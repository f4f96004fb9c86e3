package pulumicli

import (
	"os"
	"regexp"
	"strings"
)

// errorMessage is the CLI's error, or else a wrapper's last words. A crash or a shell's trace can show any value, so neither is quoted.
func errorMessage(stderr string, exit error) string {
	said := exit.Error()
	for line := range strings.Lines(stderr) {
		line = strings.TrimSpace(line)
		if text, isError := strings.CutPrefix(line, "error: "); isError {
			return withoutCredentials(text)
		}
		switch {
		case crash.MatchString(line):
			return exit.Error()
		case line != "" && !strings.HasPrefix(line, "+") && !strings.HasPrefix(line, "warning: "):
			said = line
		}
	}
	return withoutCredentials(said)
}

var (
	crash = regexp.MustCompile(`^(panic: |fatal error: |goroutine \d|The Pulumi CLI encountered a fatal error)`)
	// credentials matches what a backend URL or a token can leak. A password may have any character, and Go's
	// errorMessage about one that is not escaped repeats a piece of it.
	credentials    = regexp.MustCompile(`(://).*@|(\?)\S+|pul-\w+|(invalid (?:port|URL escape|character) )"[^"]*"`)
	secretVariable = regexp.MustCompile(`(?i)TOKEN|SECRET|PASSPHRASE|PASSWORD`)
)

func withoutCredentials(text string) string {
	const shortest, longest = 6, 400
	for _, variable := range os.Environ() {
		if name, value, _ := strings.Cut(variable, "="); len(value) >= shortest && secretVariable.MatchString(name) {
			text = strings.ReplaceAll(text, value, "...")
		}
	}
	if text = credentials.ReplaceAllString(text, "$1$2$3..."); len(text) > longest {
		return strings.ToValidUTF8(text[:longest], "") + "..."
	}
	return text
}
