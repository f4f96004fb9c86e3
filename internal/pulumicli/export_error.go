package pulumicli

import (
	"os"
	"regexp"
	"strings"
)

// errorMessage picks from the standard error of a failed export the line to show to the user: the CLI's "error:" line,
// or else the last line that a wrapper script printed. It never quotes a crash report or a shell's trace (the lines
// that begin with "+"), because either can contain a secret.
func errorMessage(stderr string, exit error) string {
	message := exit.Error()
	for line := range strings.Lines(stderr) {
		line = strings.TrimSpace(line)
		if text, isError := strings.CutPrefix(line, "error: "); isError {
			return withoutCredentials(text)
		}
		switch {
		case crash.MatchString(line):
			return exit.Error()
		case line != "" && !strings.HasPrefix(line, "+") && !strings.HasPrefix(line, "warning: "):
			message = line
		}
	}
	return withoutCredentials(message)
}

var (
	crash = regexp.MustCompile(`^(panic: |fatal error: |goroutine \d|The Pulumi CLI encountered a fatal error)`)
	// credentials matches the user and password of a backend URL, a URL's query, and a Pulumi access token. It also
	// matches the quotation in Go's error for a malformed URL, which repeats part of a password that was not escaped.
	credentials    = regexp.MustCompile(`(://).*@|(\?)\S+|pul-\w+|(invalid (?:port|URL escape|character) )"[^"]*"`)
	secretVariable = regexp.MustCompile(`(?i)TOKEN|SECRET|PASSPHRASE|PASSWORD`)
)

func withoutCredentials(text string) string {
	// A value such as "1" or "true" is too short to be a credential, and replacing it would garble the message.
	const minSecretLength = 6
	const maxMessageLength = 400
	for _, variable := range os.Environ() {
		name, value, _ := strings.Cut(variable, "=")
		if len(value) >= minSecretLength && secretVariable.MatchString(name) {
			text = strings.ReplaceAll(text, value, "...")
		}
	}
	text = credentials.ReplaceAllString(text, "$1$2$3...")
	if len(text) > maxMessageLength {
		return strings.ToValidUTF8(text[:maxMessageLength], "") + "..."
	}
	return text
}
