package cli

import (
	"fmt"
	"io"
	"os"

	"golang.org/x/term"

	"replaceguard/internal/results"
)

func isTerminal(w io.Writer) bool {
	file, isFile := w.(*os.File)
	return isFile && term.IsTerminal(int(file.Fd())) && os.Getenv("TERM") != "dumb"
}

// progress shows a line on a terminal, and returns the function that erases it.
func progress(w io.Writer, text string) (erase func()) {
	if !isTerminal(w) {
		return func() {}
	}
	_, _ = fmt.Fprint(w, text)
	return func() { _, _ = fmt.Fprint(w, "\r\x1b[K") }
}

// palette colours text, or does nothing when it is false.
type palette bool

func paletteFor(w io.Writer) palette { return palette(isTerminal(w) && os.Getenv("NO_COLOR") == "") }

// These are the parameters of ANSI escape sequences.
const (
	faint   = "2"
	green   = "32"
	yellow  = "33"
	boldRed = "1;31"
)

var statusColours = map[results.Status]string{
	results.Clear:      green,
	results.Held:       boldRed,
	results.Blocked:    boldRed,
	results.NotChecked: yellow,
}

func (p palette) paint(code, text string) string {
	if !p {
		return text
	}
	return "\x1b[" + code + "m" + text + "\x1b[0m"
}

func (p palette) verdict(status results.Status, text string) string {
	return p.paint(statusColours[status], text)
}
